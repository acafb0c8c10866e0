"""Excel on Windows: an add-in whose VBA passes each call to xlwings' COM server in our own Python.

Only `server` imports xlwings. On Windows a process that has imported it ends every windowless Excel as it exits.
"""

ADD_IN_NAME = "pokersheets.xlam"
UDF_MODULE = "pokersheets.udfs.hosts.xlwings_udfs"
CATEGORY = "Poker"
