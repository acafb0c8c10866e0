"""Risk of ruin and variance, for cash games and for tournaments."""
