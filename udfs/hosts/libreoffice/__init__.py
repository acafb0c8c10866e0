"""LibreOffice Calc: an extension that passes each call to a worker in our own Python."""
