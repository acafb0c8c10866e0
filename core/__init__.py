"""Poker maths as plain typed functions. The names in `__all__` are public; the modules behind them are not."""

import lazy_loader

# Excel waits for every import, so each name that __init__.pyi lists is imported when it is first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
