"""The tab that explains the methods, for an organizer who has nothing else to read."""

from ..kit import Book, T, styles
from .inputs import FORMAT_VERSION

_SECTIONS = (
    (
        T("ICM", "ICM"),
        T(
            "The Independent Chip Model values each stack by its chance of taking each place, when places go by chips "
            "alone. It is the usual basis for a deal. It ignores skill, position and blinds.",
            "El Modelo Independiente de Fichas valora cada stack por su probabilidad de acabar en cada puesto, si solo "
            "cuentan las fichas. Es la base habitual de un acuerdo. No mira la habilidad, la posición ni las ciegas.",
        ),
    ),
    (
        T("Chip chop, Even and Blend", "Por fichas, Partes iguales y Mezcla"),
        T(
            "Chip chop gives everyone the smallest prize still to be won, and shares the rest by chips; it favours big "
            "stacks. Even gives equal shares. Blend is part ICM and part chip chop.",
            "Por fichas da a todos el menor premio pendiente y reparte el resto según las fichas; favorece a los "
            "stacks grandes. Partes iguales da lo mismo a todos. Mezcla combina el ICM y el reparto por fichas.",
        ),
    ),
    (
        T("Negotiated", "Negociado"),
        T(
            "Type an amount under Agreed for some players, and the others share the rest in proportion to their ICM "
            "values. Or type them all, and the status says how far they are from balancing. An agreed amount is paid "
            "as typed, less its part of any tip.",
            "Escribe un importe en Acordado para algunos jugadores, y los demás se reparten el resto en proporción a "
            "su ICM. O escríbelos todos, y el aviso dirá cuánto falta o sobra. Un importe acordado se paga tal cual, "
            "menos su parte de la propina.",
        ),
    ),
    (
        T("Money left to play for", "Dinero que queda en juego"),
        T(
            "It comes off first prize before the deal, so each player gives to it by their chance of winning it (in "
            "equal parts under Even). It can be at most first prize less second.",
            "Sale del primer premio antes del reparto, así que cada jugador aporta según su probabilidad de ganarlo "
            "(por igual con Partes iguales). Como máximo puede ser el primer premio menos el segundo.",
        ),
    ),
    (
        T("Rounding", "Redondeo"),
        T(
            "Each amount is rounded down to the unit. What is left goes out a unit at a time, to those who lost most "
            "by it. The payouts always total the pool, to the cent.",
            "Cada importe se redondea hacia abajo a la unidad. Lo que sobra se entrega de unidad en unidad a quienes "
            "más perdieron con ello. Los pagos siempre suman el total, al céntimo.",
        ),
    ),
    (
        T("Players who are out", "Jugadores eliminados"),
        T(
            "Clear the name and stack of a player who has been paid. A stack of 0 is a player who has just gone out "
            "and is still owed the last prize.",
            "Borra el nombre y las fichas de quien ya ha cobrado. Un 0 en fichas es un jugador recién eliminado al que "
            "aún se le debe el último premio.",
        ),
    ),
    (
        T("Pasting and protection", "Pegar datos y protección"),
        T(
            "Paste values only. A third pasted column, such as big blinds, lands in Notes and is ignored. The formulas "
            "are protected against slips, with no password.",
            "Pega solo valores. Una tercera columna pegada, como las ciegas, cae en Notas y no se usa. Las fórmulas "
            "están protegidas contra descuidos, sin contraseña.",
        ),
    ),
)


def draw_help(book: Book) -> None:
    page = book.sheet(T("Help", "Ayuda"), [84, 6]).flow()
    page.title(T("How this sheet works", "Cómo funciona esta hoja"))
    for heading, paragraph in _SECTIONS:
        page.heading(heading)
        page.note(paragraph, styles.TEXT.but(vertical="top"))
    page.gap()
    label, version = page.take().style(styles.NOTE.but(align="right"))
    label.put(T("Made with pokersheets. Format version:", "Hecho con pokersheets. Versión del formato:"))
    version.put(FORMAT_VERSION).named("FormatVersion")
