"""Calculating a user's formulas, where only what the tests compare with LibreOffice is trusted.

`built_ins` is the allowlist of functions. Each argument has one of the `forms`, which converts and validates its value.
`formula_rewrite` checks a formula's syntax tree against that list, and wraps each argument in a callback, its guard.
`guards` and `rules` check the values as the engine calculates. `run` does all this for a workbook. A formula that fails
a check is "refused": it gets no value, and nor do its `dependents`.
"""
