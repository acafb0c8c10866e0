"""The deal workbook: one layout, whose ICM and rounding come from plain formulas or from the add-in."""
