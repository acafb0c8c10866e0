"""The deal as fixed figures, for a field too large for live formulas. It has the deal sheet's names, all locked."""

from collections.abc import Sequence

from pokersheets.core.settlement import Method, Settlement

from ..kit import Book, Column, T, styles
from ..kit.area import Content
from .banner import OK, WARNING, draw_banner
from .deal_tab import CHIP_CHOP, EVEN, ICM, PAYOUT, PLAYER, STACK
from .form import VALUE_STYLES
from .inputs import FORMAT_VERSION, INPUTS, METHOD_LABELS, DealInputs
from .prizes_tab import NAME, PLACE

_NOTE = T(
    "This field is too large for live formulas, so these are fixed figures. To change them, run pokersheets deal "
    "again.",
    "Hay demasiados jugadores para usar fórmulas, así que las cifras son fijas. Para cambiarlas, repite pokersheets "
    "deal.",
)
_BALANCE = T(
    ". Pay {:,.2f} now. Tip: {:,.2f}. Left to play for: {:,.2f}.",
    ". Paga {:,.2f} ahora. Propina: {:,.2f}. Queda en juego: {:,.2f}.",
)


def figures_workbook(inputs: DealInputs, deal: Settlement, warnings: list[str]) -> bytes:
    book = Book(inputs.language, T("Tournament deal", "Acuerdo del torneo"))
    seats = inputs.seats
    columns: tuple[tuple[str, Column, Sequence[Content]], ...] = (
        ("Players", Column(PLAYER, styles.USER_TEXT), [seat.name for seat in seats]),
        ("Stacks", Column(STACK, styles.WHOLE), [seat.stack for seat in seats]),
        ("IcmDeal", Column(ICM, styles.MONEY), deal.icm.tolist()),
        ("ChipChop", Column(CHIP_CHOP, styles.MONEY), deal.chip_chop.tolist()),
        ("EvenChop", Column(EVEN, styles.MONEY), deal.even.tolist()),
        ("Agreed", Column(T("Agreed", "Acordado"), styles.MONEY), [seat.agreed for seat in seats]),
        ("Payout", Column(PAYOUT, styles.MONEY.but(bold=True, fill=styles.PALE_GREEN)), deal.payout.tolist()),
    )
    page = book.sheet(T("Deal", "Acuerdo"), [28] + [15] * (len(columns) - 1), one_page=False).flow()
    page.title(book.title)
    page.note(_NOTE, styles.NOTE.but(vertical="center"))
    terms, _ = page.split(3, page.width - 3)
    for name, value in ({"Method": inputs.terms.method} | inputs.cells).items():
        content = METHOD_LABELS[value] if isinstance(value, Method) else value
        terms.field(INPUTS[name].label, content, VALUE_STYLES[INPUTS[name].kind].but(align="right"), span=2).named(name)
    terms.field(T("Format version", "Versión del formato"), FORMAT_VERSION, styles.WHOLE, span=2).named("FormatVersion")
    page.below(terms)
    status = OK + book.text(_BALANCE).format(deal.payout.sum(), deal.tip, deal.play_for)
    draw_banner(page.take().row_height(64), "Status").put(book.text(WARNING).join([status, *warnings]))
    page.gap()
    areas = page.table([column for _, column, _ in columns], len(seats))
    page.sheet.repeat_when_printed(areas[0].part(row=-1))
    for area, (name, _, values) in zip(areas, columns, strict=True):
        area.named(name).fill(values)

    ladder = book.sheet(NAME, [10, 18], one_page=False).flow()
    places, prizes = ladder.table([PLACE, Column(NAME, styles.MONEY)], len(inputs.prizes))
    places.fill(range(1, len(places) + 1))
    prizes.named("Prizes").fill(inputs.prizes)
    return book.save()
