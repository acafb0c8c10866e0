"""The declarations. The registry takes the `FUNCTIONS` of every module here."""
