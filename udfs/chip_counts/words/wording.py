"""What the words of a line say that it is. They can keep a line out of the players, but never make it one."""

import re

from pokersheets.core.deal.labels import Label, label_kind

from .headers import words

_PRIZES = r"payouts?|prizes?|prize money|premios|pagos"
_PRIZE_HEADING = re.compile(rf"(?:.* )?(?:{_PRIZES})(?: (?:structure|left|remaining))?|(?:payouts|prizes|premios) .*")
_EVENT = r"tournament|event|deepstack|freezeout|championship|gtd|guaranteed|torneo|evento|garantizados?"
_TITLE = re.compile(
    rf"\b(?:{_EVENT}|{_PRIZES}|chips|counts?|stacks|table|seating|standings|results|fichas|recuento|conteo|mesa"
    r"|clasificacion|resultados|poker|night|open|classic|special|cup|copa|game|club|league|season|series|final"
    r"|noche|partida|liga|temporada|(?:sun|mon|tues|wednes|thurs|fri|satur)day|lunes|martes|miercoles|jueves|viernes|sabado)\b"
    r"|^(?:day|dia|date|fecha|time|hora|venue|printed|exported|updated|play)\b"
)
_STACKS = re.compile(r"\b(?:chips?|chipcounts?|counts|stacks?|fichas|puntos|recuento|conteo)\b")
_NEWS = re.compile(rf"\b(?:{_EVENT}|payouts?|premios?|blinds|ciegas)\b")
_SENTENCE = re.compile(
    r"\w (?:at|with|are|after|for|a las)\b|\b(?:is|of|es|de|(?:sun|mon|tues|wednes|thurs|fri|satur)day)$"
    r"|^hand$"
)
_MARKED = re.compile(
    r"(?i)[*†©]+ ?\w[^*]* |\(.*\)$|(?:notes?|source|photos?|credit|updated|nota|fuente|fotos?)\b.*:|https?:|www\."
)
_UNIT = re.compile(r"(?i)(\d\w{0,9}) (?:in )?(?:chips|fichas|puntos)\b")
_LONGEST = 300
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic)[a-z]*\.?"
_DATE = re.compile(
    rf"(?i)\d{{1,4}}[-/]\d\d?[-/]\d{{2,4}}\b|(?:{_MONTH} \d\d?|\d\d? (?:de )?{_MONTH})(?:,| de)? 20\d\d\b"
)
_NEXT = re.compile(
    r"(?:next|min|minimum) (?:payout|prize|pay jump|cash|break|out)|(?:proximo|siguiente) (?:premio|pago|salto)"
    r"|players|jugadores|(?:big blind|bb) ante|blind|ciega|guaranteed?|garantizado|prize money|rake"
    r"|difference|diferencia|\w+ (?:blinds|ciegas|(?:big|small) blind)|(?:blinds|ciegas) \w+|sb bb(?: antes?)?"
)
_EXPECTED = re.compile(r"expected(?: chips| total)?|(?:total |fichas )?esperad[oa]s?")
_GROUP = re.compile(r"(?:table|mesa) \d+|final table|mesa final")
_FACT_OR_NAME = re.compile(r"(?:big|small) blind|ciega (?:grande|pequena)|[sb]b|antes?|pool|pot")
_POSITION = re.compile(r"dealer|button|btn|cutoff|utg(?: \d)?")
_OUT = re.compile(
    r"(?:out|bust(?:ed)?(?: out)?|eliminated|knocked out|finished|eliminad[oa]|fuera)"
    r"(?: (?:in |en )?\d\d?(?:st|nd|rd|th|o)| by| por)?"
)
_PAID = re.compile(
    r"(?:(?:out|busted|eliminated) (?:and )?)?(?:paid(?: out)?|cashed)|(?:eliminad[oa] y )?(?:pagad|cobrad)[oa]"
)
_COUNT = r"(\d{1,3}(?:[.,]\d{3})+|\d{1,7})(?![.,:]?\d| ?(?:min|%|k\b))"
_LEFT = r"(?:left|remain(?:ing|s)?|still in|alive|restantes|vivos|en juego)"
_PLAYERS_LEFT = re.compile(
    rf"(?i)(?:(?:players?|jugadores|entries) {_LEFT}|remaining players|active players|^remaining|^restantes|\bquedan)"
    rf"[ ,;:=–-]{{1,4}}{_COUNT}(?! (?!players|jugadores|of|de|out)[a-z]+$)"
    rf"|(?<![\d.,:$€£]){_COUNT}(?: ?(?:/|of|out of|de) ?[\d.,]+)? "
    rf"(?:(?:players?|jugadores) (?:are )?{_LEFT}|(?:left|remain(?:ing)?) ?(?:$|[.,;)]))"
    rf"|\b(?:players|jugadores)[ :]{{1,3}}{_COUNT} ?(?:/|of|de) ?\d"
)
_PARTIAL = re.compile(
    r"(?i)\b(?:page|p[aá]gina) \d+ ?(?:of|de|/) ?(?!1\b)\d+|\btop (?:\d+ |five |ten )?(?:chip|stack|count)"
    r"|\b(?:chip leaders|(?:selected|notable) (?:chip|stack|count))|(?:\band|\by|\+) ?\d+ (?:more|others|más)\b"
    r"(?: players| jugadores)?\W*$|\b\d+ ?(?:[-–]|to) ?(\d+) of (?!\1\b)\d+"
)
_REMARK = re.compile(r"(?i)(?<=[\d€$£k*]) ?(?:\(([^\d()]+)\)|(?:[-–—,+]|and|plus|y) ([^\d()]+)|each|cada uno|c/u)\.?$")
# These make a prize worth something other than its figure.
_WORTH = re.compile(
    r"\b(?:tickets?|seats?|entry|package|buy in|bount\w+|total|split|shared?|between|k|m|thousands?|millions?"
    r"|entradas?|asientos?|plazas?|paquete|recompensas?|repartir|entre|mil|miles|millon\w*)\b"
)


def label_of(cell: object) -> Label | None:
    """The kind of row that it names. Beside those of the deal sheet, a report gives a few more facts."""
    if not isinstance(cell, str) or is_fact_or_name(cell):
        return None
    if _EXPECTED.fullmatch(words(cell)):
        return Label.TOTAL
    return label_kind(cell) or (Label.FACT if _NEXT.fullmatch(words(cell)) else None)


def is_prize_heading(text: str) -> bool:
    return bool(_PRIZE_HEADING.fullmatch(words(text)))


def without_unit(text: str) -> str:
    """After a stack, even a mistyped one, the word chips makes no title of the line."""
    return _UNIT.sub(r"\1", text[:_LONGEST])


def names_stacks(text: str) -> bool:
    return bool(_STACKS.search(words(without_unit(text))))


def is_title(text: str) -> bool:
    return bool(_TITLE.search(words(without_unit(text))) or _DATE.match(text))


def is_only_a_title(name: str) -> bool:
    """Such as Day or Main Event. Poker Pete has a title's word too, but may be a player."""
    return bool(_NEWS.search(words(name)) or _TITLE.fullmatch(words(name)) or words(name) in ("level", "nivel", "week"))


def is_footnote(text: str) -> bool:
    is_sentence = re.search(r"^(?:\S+ ){3,}\S+(?<![JS]r)\.$|^(?:\S+ )+(?:[^\d\s]\S*|20\d\d)!$", text)
    return bool(is_sentence) or is_marked_as_note(text)


def is_marked_as_note(text: str) -> bool:
    return bool(_MARKED.match(text))


def reads_as_news(name: str, *, is_spaced: bool = True) -> bool:
    """Whether a name might be a title, or where only a space comes before its number, "Play resumes at"."""
    return bool(_NEWS.search(words(name)) or (is_spaced and _SENTENCE.search(words(name))))


def is_remark(text: str) -> bool:
    """Whether a whole line is a footnote, a heading or a piece of news, and no name that has lost its stack."""
    start = re.split(r"[:\d]", text, maxsplit=1)[0]
    is_news = start != text and (label_of(start) or is_fact_or_name(start) or reads_as_news(start))
    return bool(is_news or is_footnote(text) or is_prize_heading(text) or is_group(text) or is_dated(text))


def is_dated(text: str) -> bool:
    return bool(_DATE.search(text[:_LONGEST]))


def is_group(text: str) -> bool:
    """The heading over the players of one table."""
    return bool(_GROUP.fullmatch(words(text)))


def is_fact_or_name(name: str) -> bool:
    """Bovada names its players by position, and Ante is a man's name."""
    return bool(_FACT_OR_NAME.fullmatch(words(name)))


def is_position(name: str) -> bool:
    return bool(_POSITION.fullmatch(words(name)))


def says_out(cell: object) -> bool:
    return bool(_OUT.fullmatch(words(cell)))


def says_paid(cell: object) -> bool:
    return bool(_PAID.fullmatch(words(cell)))


def players_left(text: str) -> int | None:
    """How many players a line says are still in."""
    found = _PLAYERS_LEFT.search(text[:_LONGEST])
    return int(re.sub(r"\D", "", found[1] or found[2] or found[3])) if found else None


def is_partial(text: str) -> bool:
    """Whether it heads or ends a part of a longer list, as Top 10 stacks or Page 1 of 3 does."""
    return bool(_PARTIAL.search(text[:_LONGEST]))


def is_unpaid(cell: object) -> bool:
    return isinstance(cell, str) and bool(re.fullmatch(r"[$€£]? ?[-–—]{1,3} ?€?", cell.strip()))


def without_remark(prize: str) -> str:
    """The amount alone, of a prize such as `$250 (raised this season)` or `$700 + trophy`."""
    found = _REMARK.search(prize[:_LONGEST])
    return prize[: found.start()] if found and not _WORTH.search(words(found[1] or found[2] or "")) else prize
