"""Calculating a user's formulas, where only what the tests compare with LibreOffice is trusted.

`built_ins` lists the trusted functions, with the `forms` of their arguments. `formula_rewrite` refuses what the text of
a formula shows to be outside them, and puts a guard round each argument. `guards` and `rules` refuse the rest once the
values are known. `run` does all this for a workbook, and refuses the `dependents` of whatever was refused.
"""
