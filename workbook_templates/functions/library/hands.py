"""How often each hand comes. The counts are the core's, put in as tables."""

from pokersheets.core.cards.games import HOLDEM, Game, read_game
from pokersheets.core.cards.hands.categories import _LABELS, BEST_FIRST, ROYAL_FLUSH
from pokersheets.core.cards.hands.frequencies import HAND_SIZES, all_hands, counts_by_label
from pokersheets.udfs.reference import literal

# The accepted names of games, without spaces or punctuation. The core says which game each is.
_GAME_NAMES = """holdem texasholdem texas nlh nlhe omaha omahahigh omahahi omahaalta plo plo4 plo5 plo6 omahahilo
    omahaaltabaja omaha8 plo8 bigo shortdeck shortdeckholdem 6+ barajacorta shortdecktrips barajacortatrio"""
_GAMES: dict[str, Game] = {name: read_game(name) or HOLDEM for name in _GAME_NAMES.split()}
_RANKINGS = list(dict.fromkeys(game.ranking for game in _GAMES.values()))
_CATEGORIES = [*(category.label for category in BEST_FIRST), ROYAL_FLUSH]
_DEALS = [(size, ranking) for ranking in _RANKINGS for size in HAND_SIZES]


def _column(values: list[object]) -> str:
    return literal([[value] for value in values])


def _without(marks: dict[str, str], text: str) -> str:
    for mark, plain in marks.items():
        text = f'SUBSTITUTE({text}, "{mark}", "{plain}")'
    return text


def parts() -> dict[str, str]:
    """This module's `PARTS`. They are built on demand, because counting the hands takes a moment."""
    counts = [[counts_by_label(*deal)[label] for deal in _DEALS] for label in _CATEGORIES]
    orders = [
        [_CATEGORIES.index(one.order[-at].label) + 1 for one in _RANKINGS] for at in range(1, len(BEST_FIRST) + 1)
    ]
    plain = _without(dict(zip("áéíóú-_", "aeiou  ", strict=True)), "LOWER(words)")
    bare = _without(dict.fromkeys(" '’/", ""), '_PLAIN(_DEFAULT(game, "holdem"))')
    return {
        "PLAIN": f"LAMBDA(words, IF(ISTEXT(words), TRIM({plain}), #VALUE!))",
        # The row of the table of counts. The name may be a plural.
        "CATEGORY": f"""LAMBDA(category, LET(
            spellings, {_column([*_LABELS])},
            words, _PLAIN(category),
            found, IFERROR(XMATCH(words, spellings),
                IFERROR(XMATCH(words, spellings & "s"), XMATCH(words, spellings & "es"))),
            IFERROR(INDEX({_column([_CATEGORIES.index(label) + 1 for label in _LABELS.values()])}, found, 1),
                #VALUE!)))""",
        "GAME": f"LAMBDA(game, IFERROR(XMATCH({bare}, {_column([*_GAMES])}), #VALUE!))",
        # Which deck and order of hands the game has.
        "RANKING": f"""LAMBDA(game,
            INDEX({_column([_RANKINGS.index(game.ranking) + 1 for game in _GAMES.values()])}, _GAME(game), 1))""",
        # The column of the table of counts. Omaha has one for five cards only.
        "DEALT": f"""LAMBDA(cards, game, LET(
            most, INDEX({_column([5 if game.plays_exactly_two else 7 for game in _GAMES.values()])}, _GAME(game), 1),
            {len(HAND_SIZES)} * (_RANKING(game) - 1) + _WHOLE(_DEFAULT(cards, 5), 5, most) - 4))""",
        "HANDS": f"LAMBDA(category, dealt, INDEX({literal(counts)}, category, dealt))",
        "ALL_HANDS": f"LAMBDA(dealt, INDEX({_column([all_hands(*deal) for deal in _DEALS])}, dealt, 1))",
        "NTH_BEST": f"LAMBDA(place, ranking, INDEX({literal(orders)}, place, ranking))",
    }


FUNCTIONS = {
    "HAND_COUNT": "_HANDS(_CATEGORY(category), _DEALT(cards, game))",
    "HAND_PROB": "_HAND_COUNT(category, cards, game) / _ALL_HANDS(_DEALT(cards, game))",
    "HAND_TABLE": f"""LET(
        dealt, _DEALT(_ONE(cards), _ONE(game)),
        total, _ALL_HANDS(dealt),
        IF(total > 0, LET(
            order, MAP(SEQUENCE({len(BEST_FIRST)}), LAMBDA(place, _NTH_BEST(place, _RANKING(_ONE(game))))),
            labels, MAP(order, LAMBDA(category, INDEX({_column([*_CATEGORIES])}, category, 1))),
            counts, MAP(order, LAMBDA(category, _HANDS(category, dealt))),
            HSTACK(labels, counts, counts / total, (total - counts) / counts)), #NUM!))""",
}
