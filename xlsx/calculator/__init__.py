"""Calculating formulas with no spreadsheet application, in the `embedded` engine."""
