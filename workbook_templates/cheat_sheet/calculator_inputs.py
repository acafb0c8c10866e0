"""What is typed into the calculator, and what is wrong with it."""

from dataclasses import dataclass

from pokersheets.core.checks import LARGEST_AMOUNT, SMALLEST_AMOUNT

from ..kit import Area, Expr, Flow, Inputs, T, Term, fx, phrase, styles
from ..kit.entries import is_between, is_empty, is_whole, says
from . import odds

OK = "OK"
_YES, _NO = T("Yes", "Sí"), T("No", "No")
# Either language is understood in both workbooks.
_YES_WORDS = ("yes", "sí", "si")
REMARK = styles.NOTE.but(vertical="center", indent=1, border="under")
_TYPED = styles.input_of(styles.NUMBER.but(size=12, indent=1))


@dataclass(frozen=True)
class Hand:
    pot: Area
    bet: Area
    call: Area
    outs: Area
    dirty_outs: Area
    street: Area
    all_in: Area

    @property
    def on_flop(self) -> Expr:
        return says(self.street, "flop")

    @property
    def is_all_in(self) -> Expr:
        return says(self.all_in, *_YES_WORDS)

    @property
    def unseen(self) -> Expr:
        return fx.IF(self.on_flop, odds.UNSEEN_ON_FLOP, odds.UNSEEN_ON_TURN)


def line(page: Flow, label: T, style: styles.Style, remark: T | None = None) -> Area:
    """A label, a value and a remark beside it. Returns the value's cell."""
    row = page.take().row_height(30)
    row[0].put(label, styles.TEXT.but(size=12, border="under", shrink=True))
    row[2].put(remark, REMARK)
    return row[1].style(style)


def draw_inputs(page: Flow) -> Hand:
    def ask(name: str, label: T, example: T | str | float | None, remark: T) -> Area:
        return line(page, label, _TYPED, remark).put(example).named(name)

    return Hand(
        pot=ask(
            "PotBeforeBet",
            T("Pot before the bet", "Bote antes de la apuesta"),
            100,
            T("Without the bet that you are facing.", "Sin contar la apuesta que tienes que pagar."),
        ).validate_number(),
        bet=ask(
            "OpponentBet",
            T("Their bet", "Su apuesta"),
            50,
            T("What they added, as far as you can match it.", "Lo que ha puesto el rival, hasta donde puedas igualar."),
        ).validate_number(),
        call=ask(
            "YourCall",
            T("Your call, if it differs", "Lo que pagas, si es distinto"),
            None,
            T(
                "Usually empty. After a raise, count your own bet in the pot, and type here what is left to call.",
                "Normalmente, vacío. Si apostaste y te suben, suma tu apuesta al bote y pon aquí lo que te falta.",
            ),
        ).validate_number(),
        outs=ask(
            "Outs",
            T("Outs", "Outs"),
            9,
            T("All the cards that make your hand.", "Todas las cartas que completan tu jugada."),
        ).validate_number(0, odds.UNSEEN_ON_FLOP, whole=True),
        dirty_outs=ask(
            "DirtyOuts",
            T("How many of them are dirty", "Cuántos de ellos son sucios"),
            0,
            T(
                "They may give your opponent a better hand still, so each counts as half an out.",
                "Pueden darle al rival una jugada aún mejor, así que cada uno cuenta como medio out.",
            ),
        ).validate_number(0, odds.UNSEEN_ON_FLOP, whole=True),
        street=ask(
            "Street",
            T("Street", "Calle"),
            "Flop",
            T("Where you are now: Flop or Turn.", "Dónde estás ahora: Flop o Turn."),
        ).validate_choice(["Flop", "Turn"]),
        all_in=ask(
            "AllIn",
            T("All-in?", "¿Hay all-in?"),
            _NO,
            T(
                "Yes if nobody can bet again after your call. Only then does a call on the flop buy two cards.",
                "Sí, si después de pagar ya nadie puede apostar. Solo entonces pagar en el flop te da dos cartas.",
            ),
        ).validate_choice([_NO, _YES]),
    )


def status_of(inputs: Hand) -> Term:
    """OK, or the first thing to put right."""

    def is_amount(cell: Area) -> Expr:
        return is_between(cell, SMALLEST_AMOUNT, LARGEST_AMOUNT)

    def is_zero(cell: Area) -> Expr:
        return is_between(cell, 0, 0)

    requirements: list[tuple[Expr, Expr | T]] = [
        (
            fx.OR(is_amount(inputs.pot), is_zero(inputs.pot)),
            T(
                "Type the pot as a number from 0 up, with no letters and 15 digits at most.",
                "Escribe el bote como un número, de 0 en adelante, sin letras y de 15 cifras como mucho.",
            ),
        ),
        (
            is_amount(inputs.bet),
            T(
                "Type their bet as a number above 0, with no letters and 15 digits at most.",
                "Escribe su apuesta como un número mayor que 0, sin letras y de 15 cifras como mucho.",
            ),
        ),
        (
            fx.OR(is_amount(inputs.call), is_zero(inputs.call), is_empty(inputs.call)),
            T(
                "Type your call as a number above 0, or leave it empty to call the whole bet.",
                "Escribe lo que pagas como un número mayor que 0, o déjalo vacío si pagas toda la apuesta.",
            ),
        ),
        (
            says(inputs.street, "flop", "turn"),
            T(
                "Choose the street: Flop or Turn. On the river no cards are to come.",
                "Elige la calle: Flop o Turn. En el river ya no quedan cartas por salir.",
            ),
        ),
        (
            is_whole(inputs.outs, 0, inputs.unseen),
            phrase(
                T(
                    "Type the outs as a whole number from 0 to {unseen}, the cards that you cannot see.",
                    "Escribe los outs como un número entero entre 0 y {unseen}, las cartas que no ves.",
                ),
                unseen=inputs.unseen,
            ),
        ),
        (
            fx.OR(is_whole(inputs.dirty_outs, 0, inputs.outs), is_empty(inputs.dirty_outs)),
            phrase(
                T(
                    "Dirty outs are some of your outs: type a whole number from 0 to {outs}.",
                    "Los outs sucios son parte de tus outs: escribe un número entero entre 0 y {outs}.",
                ),
                outs=inputs.outs,
            ),
        ),
        (
            says(inputs.all_in, *_YES_WORDS, "no"),
            T("Say whether the money is all-in: Yes or No.", "Indica si hay all-in: Sí o No."),
        ),
    ]
    checks = Inputs()
    for met, message in requirements:
        checks.require(met, message)
    return checks.first_fault(OK)
