"""What the add-in starts: xlwings' COM server, under the class id that xlwings' DLL gives on the command line."""

import os
import sys
import tempfile

if __name__ == "__main__":
    # Excel's current folder is often a workbook's, and Windows locks a folder while it is a process's own.
    os.chdir(sys.prefix)
    # The DLL garbles letters of the environment that the code page lacks, and pywin32 stops if TMP is then no folder.
    os.environ["TMP"] = tempfile.gettempdir()
    import xlwings

    xlwings.serve(sys.argv[1])  # type: ignore[attr-defined, call-arg, no-untyped-call, unused-ignore]
