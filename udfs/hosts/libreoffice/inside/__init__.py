"""Copied into the extension, to run in LibreOffice's Python: the standard library and UNO only, from Python 3.8 on."""
