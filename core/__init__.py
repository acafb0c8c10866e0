"""Poker maths as plain typed functions. The names listed here are public; the modules behind them are not."""

from .deals import chip_chop, chip_ev, even_chop, icm_equity
from .errors import InputError
from .outs import outs_hit_prob, outs_needed, outs_rule_estimate
from .pot_odds import call_ev, implied_odds_needed, pot_odds_ratio, pot_odds_required
from .rounding import round_payouts

__all__ = [
    "InputError",
    "call_ev",
    "chip_chop",
    "chip_ev",
    "even_chop",
    "icm_equity",
    "implied_odds_needed",
    "outs_hit_prob",
    "outs_needed",
    "outs_rule_estimate",
    "pot_odds_ratio",
    "pot_odds_required",
    "round_payouts",
]
