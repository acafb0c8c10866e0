"""The built add-in's VBA, run by pyOpenVBA's interpreter and its model of Excel. This is not Excel.

The two DLL calls are replaced, so that `CallUDF` reaches xlwings' Python side directly. The few members of Excel that
the model lacks are added, and record how they are used.
"""

import datetime
import re
from contextlib import contextmanager
from dataclasses import replace
from decimal import Decimal
from unittest import mock

from pyopenvba import ExcelFile
from pyopenvba.apps.excel import Application, ExcelApplication, Range, Workbook
from pyopenvba.interpreter import _values as vba
from pyopenvba.interpreter._objects import MemberSpec, VBAObject, method

from .xlwings_com import OMITTED

_DLL_STAND_INS = """
Private Function LoadLibraryW(ByVal fileName As Variant) As Long
    LoadLibraryW = Application.Dll.Load(fileName)
End Function
Private Function XLPyDLLActivateAuto(ByRef Result As Variant, ByVal Config As String, ByVal mode As Long) As Long
    XLPyDLLActivateAuto = Application.Dll.Activate(Config)
    If XLPyDLLActivateAuto = 0 Then Set Result = Application.Dll Else Result = "Python process exited"
End Function
"""


def to_python(value):
    """As pywin32 converts a VARIANT."""
    if isinstance(value, vba.VBAArray):
        first, *second = (range(lower, upper + 1) for lower, upper in value.bounds)
        if second:
            return tuple(tuple(to_python(value.get([down, across])) for across in second[0]) for down in first)
        return tuple(to_python(value.get([index])) for index in first)
    if isinstance(value, vba.VBAErrorValue):
        return 0x800A0000 - 2**32 + value.number
    if isinstance(value, vba.VBADate):
        return datetime.datetime(1899, 12, 30) + datetime.timedelta(value.serial)
    if isinstance(value, Decimal):
        return Decimal(value)
    assert not isinstance(value, VBAObject), "Only values should cross to Python."
    return OMITTED if value is vba.MISSING else None if value is vba.EMPTY else value


def _to_vba(value):
    if not isinstance(value, list):
        return value
    if not isinstance(value[0], list):
        return vba.VBAArray([(0, len(value) - 1)], items=list(value))
    by_columns = [cell for column in zip(*value, strict=True) for cell in column]
    return vba.VBAArray([(0, len(value) - 1), (0, len(value[0]) - 1)], items=by_columns)


def _joined(text):
    """VBA holds a character beyond 16 bits as two halves."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16")


class Dll(VBAObject):
    def __init__(self, server):
        self.server = server
        self.loads = self.starts = True
        self.loaded, self.commands = [], []

    @method
    def Load(self, path):
        self.loaded.append(_joined(path))
        return int(self.loads)

    @method
    def Activate(self, command):
        self.commands.append(_joined(command))
        return int(not self.starts)

    @method
    def CallUDF(self, module, name, arguments):
        return _to_vba(self.server.CallUDF(module, name, to_python(arguments)))


class Excel(ExcelApplication):
    """One workbook, which stands for the add-in and for the user's workbook too."""

    def __init__(self, add_in, server, monkeypatch):
        super().__init__()
        self.book = self.add_workbook()
        self.dll = Dll(server)
        self.described = {}
        self.links = vba.EMPTY
        self.is_add_in = False
        self.refuses_while_add_in = False

        def add(owner, name, getter, setter=None, parameters=()):
            spec = MemberSpec(name, "method" if parameters else "property", getter, setter, parameters=parameters)
            monkeypatch.setitem(owner._vba_members, name.lower(), spec)

        add(Application, "Dll", lambda _: self.dll)
        add(
            Application,
            "MacroOptions",
            self._describe,
            parameters=("Macro", "Description", "Category", "ArgumentDescriptions"),
        )
        add(Workbook, "LinkSources", lambda *_, **__: self.links, parameters=("Type",))
        add(Workbook, "IsAddin", lambda _: self.is_add_in, lambda _, value: setattr(self, "is_add_in", value))
        with ExcelFile(add_in) as file:
            for name, source in file.vba_modules().items():
                if name == "PokerServer":
                    source = re.sub(r".*Private Declare .*|StrPtr", "", source) + _DLL_STAND_INS
                source = source.replace("WithEvents ", "")
                if not name.startswith("Sheet"):
                    self.add_module(source, name=name, kind="document" if name == "ThisWorkbook" else "standard")

    def _describe(self, _, Macro, Description, Category, ArgumentDescriptions):
        if self.refuses_while_add_in and self.is_add_in:
            raise vba.error(1004)
        self.described[Macro.rpartition("!")[2]] = (Category, Description, to_python(ArgumentDescriptions))

    def do(self, statements):
        """Run lines of VBA, and give what they leave in `result`, as COM would carry it."""
        name = f"Trial{len(self.interpreter.modules)}"
        self.add_module(
            f"Function {name}()\nDim result\n{statements}\n{name} = result\nEnd Function", name=f"{name}Module"
        )
        return to_python(self.interpreter.run(name))

    def raise_event(self, handler, *arguments):
        """The interpreter connects no events, so the handler in ThisWorkbook is called directly."""
        self.interpreter.initialise()
        document = self.book.vba_document
        self.interpreter.call(document.module.procedure(handler), document.module, list(arguments), {}, me=document)

    @contextmanager
    def recording_formulas(self):
        written = []

        def recorded(spec):
            def setter(cells, value):
                written.append(cells.vba_get("Address"))
                spec.setter(cells, value)

            return replace(spec, setter=setter)

        members = Range._vba_members
        with mock.patch.dict(members, {key: recorded(members[key]) for key in ("formula", "formula2", "formulaarray")}):
            yield written
