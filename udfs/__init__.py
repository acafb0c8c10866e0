"""Worksheet functions. `call` is public; the modules behind it are not."""

from .door import call

__all__ = ["call"]
