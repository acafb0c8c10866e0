"""Every template that `pokersheets templates` writes."""

from . import cheat_sheet, equity, study, tournament
from .deal.inputs import DealInputs
from .deal.workbook import deal_workbook
from .kit import T, Template

TEMPLATES = (
    Template(
        T("deal-sheet.xlsx", "hoja-de-acuerdo.xlsx"),
        "a final table deal, with ICM for up to 10 players",
        lambda language: deal_workbook(DealInputs(language=language), add_in=False),
        needs_add_in=False,
    ),
    Template(
        T("deal-sheet-add-in.xlsx", "hoja-de-acuerdo-complemento.xlsx"),
        "the same, with ICM for all 30 rows",
        lambda language: deal_workbook(DealInputs(language=language), add_in=True),
        needs_add_in=True,
    ),
    cheat_sheet.TEMPLATE,
    equity.TEMPLATE,
    tournament.TEMPLATE,
    study.TEMPLATE,
)
