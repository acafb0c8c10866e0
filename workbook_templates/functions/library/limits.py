"""Past these limits a LAMBDA gives #NUM! at once. A spreadsheet cannot be interrupted inside one formula."""

MOST_CELLS = 10_000  # The most that are read of one argument. A longer range must be empty from there on.
MOST_RESULT_CELLS = 100_000
MOST_ICM_PLAYERS = 200
# Limits for the functions that calculate ICM again for each opponent, each pair, or each step of a search.
MOST_PLAYERS_IN_LINE = 30
MOST_PLAYERS_IN_GRID = 10
MOST_PLAYERS_FOR_AN_EDGE = 30
# Rounding counts in millionths, and a spreadsheet compares 15 digits.
LARGEST_TOTAL_TO_ROUND = 1_000_000_000
