"""The labels and the style that the tabs on risk of ruin share."""

from ..kit import Text, styles

NEVER_ENOUGH = Text("Never enough")
RISK_OF_RUIN = Text("Risk of ruin")
# A small risk must not be rounded to none.
RISK = styles.NUMBER.but(number_format='[<0.001]"< 0.1%";0.0%')
