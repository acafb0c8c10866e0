"""What a column holds, by its header in English or Spanish."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

from ...arguments.number_text import has_currency, is_number
from ...cells import Money, Percent


class Role(Enum):
    NAME = "name"
    SURNAME = "surname"
    SEAT = "seat"
    STACK = "stack"
    PRIZE = "prize"
    PLACE = "place"
    LAST_PLACE = "last place"
    AGREED = "agreed"
    BOUNTY = "bounty"
    PAID = "paid"


# Where a table has two headers for a name, the earlier spelling here wins.
_SPELLINGS = {
    Role.NAME: "player name, full name, name, names, first name, nombre del jugador, nombre jugador, nombre completo, "
    "nombre y apellidos, nombre, nombres, player, players, jugador, jugadora, jugadores, participant, participante, "
    "screen name, screenname, nickname, nick, username, user name, alias, apodo, usuario",
    Role.SURNAME: "last name, surname, apellido, apellidos",
    Role.SEAT: "seat, seat number, seat no, asiento, silla",
    Role.STACK: "chips, chip, chipcount, chipcounts, stack, stacks, chip stack, chip stacks, fichas, puntos, pila, "
    "conteo, recuento",
    Role.PRIZE: "prize, prizes, payout, payouts, pay out, winnings, prize winnings, won, "
    "ganancias, premio, premios, pago, pagos",
    Role.PLACE: "place, places, position, pos, rank, finish, finishing place, finishing position, final position, "
    "puesto, puestos, lugar, posicion, posiciones, from, from place, desde",
    Role.LAST_PLACE: "to, to place, hasta",
    Role.AGREED: "agreed, pactado, acordado",
    Role.BOUNTY: "bounty, recompensa, bounties, recompensas",
    Role.PAID: "paid, paid out, pagado, cobrado",
}
_HEADERS = {
    spelling: (role, preference)
    for role, spellings in _SPELLINGS.items()
    for preference, spelling in enumerate(spellings.split(", "))
}
# Words that may stand round a spelling and leave its meaning as it is, as in Amount of Chips or Premio original.
_PADDING = {
    Role.STACK: "amount number of count counts size sizes total current final remaining left now "
    "cantidad numero de del conteo recuento actual actuales finales restantes ahora",
    Role.PRIZE: "amount money of total original scheduled advertised remaining left cash each "
    "importe cantidad monto de del originales previsto previstos pendientes restantes en metalico",
    Role.AGREED: "amount prize payout deal importe premio pago",
    Role.BOUNTY: "amount value current importe valor de la actual",
}
# A payout chart has a column for each size of field.
_FIELD_SIZE = re.compile(r"(?i)\d+(?: ?(?:[-–]|to|a) ?\d+|\+)? (?:players|entries|entrants|jugadores|inscritos)")
# Beside places and nothing else, these can only be prizes.
_AMOUNT = ("amount", "money", "cash", "importe", "cantidad", "monto")
_HOW_MANY = ("players", "winners", "places paid", "quantity", "qty", "count", "jugadores", "ganadores", "cantidad")
_CURRENCY = re.compile(r" (?:in |en )?(?:usd|eur|euros?|gbp|mxn|ars|cop|clp|cad|aud|chf|dollars|dolares|pesos)$")
# Amounts under such a header are not what they seem.
_OTHER_UNIT = re.compile(
    r"%|000|[(\[] ?(?:in |en )?(?:[$€£] ?)?(?:bbs?|big blinds|ciegas|k|m|thousands?|millions?|miles|millones)\b"
    r"|[(\[] ?(?:bount|recompensa|start|ini[ct]ial|average|avg|promedio)"
)

_IN_BIG_BLINDS = re.compile(r"(?i)(?:(?:stack|chips|fichas) ?[(\[]?(?:in |en )?)?(?:bbs?|big blinds|ciegas)[)\]]?")
_LONGEST_WORDS = 300

Columns = dict[Role, list[int]]


def words(cell: object) -> str:
    """A text in lower case, with no accents, punctuation or remarks in brackets."""
    return _words(cell[:_LONGEST_WORDS]) if isinstance(cell, str) else ""


@lru_cache(maxsize=1024)
def _words(text: str) -> str:
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\([^()]*\)|\[[^\[\]]*\]", " ", letters.casefold())))


def columns_of(cells: Sequence[object]) -> Columns:
    """The columns of each role, best first, if the row is a header over stacks or prizes. Otherwise empty."""
    found = sorted(
        (header[1], index, header[0])
        for index, cell in enumerate(cells)
        if isinstance(cell, str) and (header := _header(cell))
    )
    columns: Columns = {}
    for _, index, role in found:
        columns.setdefault(role, []).append(index)
    is_only_places = columns.keys() - {Role.LAST_PLACE} == {Role.PLACE}
    for index, cell in enumerate(cells if Role.PLACE in columns and Role.STACK not in columns else ()):
        if (is_only_places and words(cell) in _AMOUNT) or _FIELD_SIZE.fullmatch(str(cell)):
            columns.setdefault(Role.PRIZE, []).append(index)
    # These serve only where there is no column in chips, or in money.
    for role, is_stand_in in ((Role.STACK, is_in_big_blinds), (Role.PRIZE, is_in_percent)):
        stand_ins = [index for index, cell in enumerate(cells) if is_stand_in(cell)]
        if stand_ins and role not in columns and (role is Role.PRIZE or Role.NAME in columns):
            columns[role] = stand_ins
    if not columns.keys() & {Role.STACK, Role.PRIZE}:
        return {}
    # A player may be called Chips; his row has a number in it.
    return {} if len(columns) == 1 and any(map(looks_like_number, cells)) else columns


def is_in_big_blinds(header: object) -> bool:
    return isinstance(header, str) and bool(_IN_BIG_BLINDS.fullmatch(header))


def is_in_percent(header: object) -> bool:
    return isinstance(header, str) and "%" in header and _role_of(header) is Role.PRIZE


def in_another_unit(header: object, role: Role) -> bool:
    """Whether it would be the header of that role, but for a remark such as (000s)."""
    return isinstance(header, str) and not _header(header) and _role_of(header) is role


def is_share_of_chips(header: object) -> bool:
    """Such as % of Chips in Play."""
    return (
        isinstance(header, str) and "%" in header and _role_of(re.sub("(?i)in play|en juego", "", header)) is Role.STACK
    )


def is_count_of_winners(header: object) -> bool:
    """In a table of prizes, such a column may say how many get each."""
    return words(header) in _HOW_MANY


def is_numbering(header: object) -> bool:
    return isinstance(header, str) and (header.strip() == "#" or words(header) in ("no", "nr", "n", "num", "ranking"))


def is_percentage(cell: object) -> bool:
    return isinstance(cell, Percent) or (isinstance(cell, str) and cell.endswith("%"))


def is_money(cell: object) -> bool:
    return has_currency(cell) if isinstance(cell, str) else isinstance(cell, Money)


def looks_like_number(cell: object) -> bool:
    return is_number(cell) if isinstance(cell, str) else isinstance(cell, int | float)


@lru_cache(maxsize=1024)
def _header(cell: str) -> tuple[Role, int] | None:
    if len(cell) > 60 or cell[:1].isdigit() or _OTHER_UNIT.search(cell.casefold()):
        return None
    if whole := _spelled(cell):
        return whole
    # In two languages, such as Nombre / Name, both must say the same.
    first, *others = map(_spelled, re.split(r"[/|\n]| [-–] ", cell))
    return first if first and all(other and other[0] is first[0] for other in others) else None


def _role_of(cell: str) -> Role | None:
    return found[0] if (found := _spelled(cell)) else None


def _spelled(cell: str) -> tuple[Role, int] | None:
    spelling = _CURRENCY.sub("", words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell)))
    if spelling in _HEADERS:
        return _HEADERS[spelling]
    spelling = re.sub("^no (?=of|de)", "", spelling)
    for role, padding in _PADDING.items():
        found = _HEADERS.get(" ".join(word for word in spelling.split() if word not in padding.split()))
        if found and found[0] is role:
            return found
    return None
