"""Labels that come with a pasted table and stand where a name would. The file readers and the sheet share this rule.

A text is such a label when all its words are listed here or are numbers, and at least one is a key word.
"""

import unicodedata
from enum import Enum

MOST_WORDS = 6
# An underscore is not among them, so that the screen name ToTaL_4417 is one word.
WORD_BREAKS = ":().,-*=/#+%$€£\u00a0"
# Each of these counts as one word. Its words do not count apart, since All In or Play may be a nickname.
PHRASES = ("in play", "en juego", "all players", "all chips", "players left", "buy in", "add on", "re buy", "re entr")


class Label(Enum):
    """Each kind's key words. The first kind that has one of a text's words is its kind."""

    AVERAGE = "average avg promedio media medio"
    PRIZE_POOL = "pool prizepool bolsa bote"
    FACT = (
        "blinds ciegas level nivel entry entries entrants reentry reentries rebuy rebuys addon addons buyin entradas "
        "inscripciones inscritos recompras starting inicial iniciales remaining restantes playersleft"
    )
    TOTAL = "total totals totales subtotal subtotals subtotales sum suma todos allplayers allchips inplay enjuego"


FILLER_WORDS = (
    "grand general sub chip chips count counts stack stacks size prize prizes payout payouts money player players "
    "table in of counted blind left fichas puntos premios jugadores mesa de del en la los gran "
    "big small grande pequeña ciega number número"
)
# A file's layout can show that Big Blind is a player. A sheet cannot, so there these are key words too.
DOUBTFUL_WORDS = "players jugadores chips fichas blind ciega"


def label_kind(name: str) -> Label | None:
    """What a text is, if it is not a player's name.

    >>> [label_kind(name) for name in ("Grand Total", "Stack medio:", "ToTaL_4417", "Sum Wei")] == [
    ...     Label.TOTAL, Label.AVERAGE, None, None]
    True
    """
    words = _known_words(name)
    return next((kind for kind in Label if words.intersection(kind.value.split())), None)


def may_be_label(name: str) -> bool:
    return bool(label_kind(name) or _known_words(name).intersection(DOUBTFUL_WORDS.split()))


def _known_words(name: str) -> set[str]:
    """Its words, if all are listed or are numbers."""
    spaced = unicodedata.normalize("NFKC", name[:100]).lower().translate(dict.fromkeys(map(ord, WORD_BREAKS), " "))
    for phrase in PHRASES:
        spaced = " ".join(spaced.split()).replace(phrase, phrase.replace(" ", ""))
    words = set(spaced.split()[:MOST_WORDS])
    known = " ".join([FILLER_WORDS, *(kind.value for kind in Label)]).split()
    return words if all(word in known or word.isdigit() for word in words) else set()
