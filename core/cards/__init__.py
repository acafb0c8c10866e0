"""Cards, hands and ranges. Every table here is built on first use.

In a comment, [player, deal] names the axes of an array: here a row for each player, and a column for each deal.
"""
