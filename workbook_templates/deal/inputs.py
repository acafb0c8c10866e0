"""What can be typed into a deal workbook. The names are its stored format: add to them, and never change one."""

import datetime
import unicodedata
from dataclasses import dataclass, field, fields
from enum import Enum
from typing import TypeAlias

from pokersheets.core.errors import InputError, shown
from pokersheets.core.settlement import Method, Seat, Terms

from ..kit import Language, T

FORMAT_VERSION = 1

Value: TypeAlias = str | float | datetime.date | Method


class Kind(Enum):
    TEXT = "text"
    DATE = "date"
    METHOD = "method"
    MONEY = "money"
    PERCENT = "percent"
    COUNT = "count"


@dataclass(frozen=True)
class Input:
    name: str
    kind: Kind
    label: T
    prompt: T | None = None


EVENT_INPUTS = (
    Input("Event", Kind.TEXT, T("Event", "Torneo")),
    Input("EventDate", Kind.DATE, T("Date", "Fecha")),
    Input("Currency", Kind.TEXT, T("Currency", "Moneda"), T("Such as USD, € or £.", "Por ejemplo EUR, $ o MXN.")),
    Input(
        "Method", Kind.METHOD, T("Method", "Método"), T("The Help tab explains each.", "La pestaña Ayuda los explica.")
    ),
    Input(
        "Blend",
        Kind.PERCENT,
        T("Part of a blend by ICM", "Parte de la mezcla por ICM"),
        T("For the Blend method. The rest is a chip chop.", "Para el método Mezcla. El resto va por fichas."),
    ),
    Input(
        "RoundTo",
        Kind.MONEY,
        T("Round payouts to", "Redondear los pagos a"),
        T("The smallest note or coin that you will pay in.", "El menor billete o moneda con que vas a pagar."),
    ),
    Input(
        "TitleGoesTo",
        Kind.TEXT,
        T("Title goes to", "El título es para"),
        T(
            "If empty: the winner when money is left to play for, or else the chip leader.",
            "Si se deja vacío: quien gane si queda dinero en juego o, si no, el líder en fichas.",
        ),
    ),
)
MONEY_INPUTS = (
    Input(
        "PlayFor",
        Kind.MONEY,
        T("Left to play for", "Queda en juego"),
        T("It comes off first prize, and goes to the winner.", "Sale del primer premio y es para quien gane."),
    ),
    Input(
        "PlayForPercent",
        Kind.PERCENT,
        T("or as % of the prizes left", "o en % de los premios"),
        T("It is rounded like the payouts.", "Se redondea como los pagos."),
    ),
    Input(
        "Bounties",
        Kind.MONEY,
        T("Bounties still unpaid", "Recompensas sin pagar"),
        T("All bounty money not yet paid. It is shared by chips.", "Todo lo que falta pagar. Se reparte por fichas."),
    ),
    Input(
        "Tip",
        Kind.MONEY,
        T("Tip or fee", "Propina o comisión"),
        T("Each player gives in proportion to their amount.", "Cada jugador aporta en proporción a su importe."),
    ),
    Input(
        "TipPercent",
        Kind.PERCENT,
        T("or as % of the money shared", "o en % de lo repartido"),
        T("It is rounded like the payouts.", "Se redondea como los pagos."),
    ),
    Input(
        "CashToPay",
        Kind.MONEY,
        T("Cash still to pay (a check)", "Efectivo por pagar (control)"),
        T(
            "The cash that you hold for these players. It must equal the prizes left and the bounties.",
            "El efectivo que guardas para estos jugadores. Debe igualar los premios pendientes y las recompensas.",
        ),
    ),
)
CHIP_INPUTS = (
    Input("Entries", Kind.COUNT, T("Entries", "Entradas")),
    Input("StartingChips", Kind.COUNT, T("Starting stack", "Fichas iniciales")),
    Input("Rebuys", Kind.COUNT, T("Rebuys", "Recompras")),
    Input(
        "RebuyChips",
        Kind.COUNT,
        T("Chips for a rebuy", "Fichas por recompra"),
        T("If empty, the starting stack.", "Si se deja vacío, las fichas iniciales."),
    ),
    Input("AddOns", Kind.COUNT, T("Add-ons", "Add-ons")),
    Input(
        "AddOnChips",
        Kind.COUNT,
        T("Chips for an add-on", "Fichas por add-on"),
        T("If empty, the starting stack.", "Si se deja vacío, las fichas iniciales."),
    ),
)
SAVE_INPUTS = (
    Input("SaveAmount", Kind.MONEY, T("Amount for the bubble", "Importe para la burbuja")),
    Input(
        "SaveFromTop",
        Kind.COUNT,
        T("Top prizes that pay for it", "Primeros premios que lo pagan"),
        T(
            "How many. Each gives in proportion to its size. If empty, first prize pays it all.",
            "Cuántos. Cada uno aporta en proporción a su importe. Si se deja vacío, lo paga el primero.",
        ),
    ),
)
DEAL_INPUTS = (*EVENT_INPUTS, *MONEY_INPUTS, *CHIP_INPUTS)
INPUTS = {one.name: one for one in (*DEAL_INPUTS, *SAVE_INPUTS)}

METHOD_LABELS = {
    Method.ICM: T("ICM", "ICM"),
    Method.CHIP_CHOP: T("Chip chop", "Por fichas"),
    Method.EVEN: T("Even", "Partes iguales"),
    Method.BLEND: T("Blend", "Mezcla"),
    Method.NEGOTIATED: T("Negotiated", "Negociado"),
}
_OTHER_SPELLINGS = {
    "chip": Method.CHIP_CHOP,
    "chips": Method.CHIP_CHOP,
    "even chop": Method.EVEN,
    "even split": Method.EVEN,
}
METHOD_SPELLINGS = {
    **{text.lower(): method for method, label in METHOD_LABELS.items() for text in (label.en, label.es)},
    **_OTHER_SPELLINGS,
}
# A row with one of these for its name is the sum of a pasted table.
TOTAL_LABELS = ("total", "totals", "totales", "sum", "suma")


@dataclass(frozen=True)
class DealInputs:
    """Everything that fills a workbook. `cells` has the single values that are given, by their names in INPUTS."""

    seats: list[Seat] = field(default_factory=list)
    prizes: list[float] = field(default_factory=list)
    cells: dict[str, Value] = field(default_factory=dict)
    language: Language = "en"

    @property
    def terms(self) -> Terms:
        # A term has the name of its cell, in Python's spelling.
        cell_names = {term.name: term.name.title().replace("_", "") for term in fields(Terms)}
        return Terms(**{term: self.cells[cell] for term, cell in cell_names.items() if cell in self.cells})  # type: ignore[arg-type]

    @property
    def chips_issued(self) -> float:
        """0 unless the entries and the starting stack are given."""
        count = {one.name: value for one in CHIP_INPUTS if isinstance(value := self.cells.get(one.name, 0.0), float)}
        start = count["StartingChips"]
        bought = count["Rebuys"] * (count["RebuyChips"] or start) + count["AddOns"] * (count["AddOnChips"] or start)
        return count["Entries"] * start + bought if count["Entries"] and start else 0.0


def method_named(text: str, label: str) -> Method:
    spelling = " ".join(unicodedata.normalize("NFKC", text).lower().replace("-", " ").replace("_", " ").split())
    if spelling not in METHOD_SPELLINGS:
        raise InputError(f"{label}: {shown(text)} is not a method. Choose icm, chip-chop, even, blend or negotiated.")
    return METHOD_SPELLINGS[spelling]


def default_name(position: int, language: Language) -> str:
    return f"{'Player' if language == 'en' else 'Jugador'} {position}"
