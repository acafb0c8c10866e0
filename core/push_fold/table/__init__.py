"""Moves before the flop, for a whole table."""
