"""What the two bankroll tabs say alike."""

from ..kit import T, styles

NEVER_ENOUGH = T("Never enough", "Nunca basta")
RISK_OF_RUIN = T("Risk of ruin", "Riesgo de ruina")
# A small risk must not be rounded to none.
RISK = styles.NUMBER.but(number_format='[<0.001]"< 0.1%";0.0%')
