"""A user's formula, checked against the trusted forms and rewritten with a guard on each argument.

A formula's "shape" is its text with the references numbered, so one that was filled down is rewritten only once.
"""

import math
import re
from enum import Enum, auto
from typing import Any, NoReturn

import formualizer

from pokersheets.core.language import tr
from pokersheets.udfs.registry import functions

from ..embedded import ERROR_CODES
from .built_ins import BUILT_INS, OPERATORS
from .forms import Form, RangeForm, UntrustedError, UntrustedValueError, anything, branch, criterion
from .plan import ARGUMENT, EACH, FALLBACK, MOST_ARRAY_CELLS, OWN, POKER, RESULT, SUM, UNLESS_ERROR, Part, Plan, Step
from .references import AREA, ERROR, LAST_COLUMN, LAST_ROW
from .rules import refuse_sizes

_Node = dict[str, Any]
_AS_READ = RangeForm(lone=anything)
_WIDEST_FOR_CRITERIA = 500
_MAY_BE_EMPTY = {"IF": {1, 2}, "INDEX": {1, 2}, "VLOOKUP": {3}, "HLOOKUP": {3}}  # By index, as in IF(A1,1,).
_LONGEST = 1_000_000
# The index of the range that each function adds up, or None if it adds up all its ranges.
_SUMS = {"SUM": None, "AVERAGE": None, "SUBTOTAL": None, "SUMIF": -1, "AVERAGEIF": -1, "SUMIFS": 0, "AVERAGEIFS": 0}


class _Ranges(Enum):
    """What becomes of a range where one value is wanted."""

    OWN_CELL = auto()  # Implicit intersection: a plain formula takes the cell in its own row or column.
    EACH_CELL = auto()  # In an array formula, each cell gets an answer.
    IN_SUMPRODUCT = auto()  # As in an array formula, except that Excel does not extend this to IF.
    REFUSED = auto()  # Spreadsheets differ on it here.


def plan_for(shape: str, sizes: tuple[tuple[int, int], ...], *, is_array: bool) -> Plan:
    """Raises UntrustedError for what is not trusted whatever the cells hold."""
    rewriter = _Rewriter(sizes)
    try:
        tree = formualizer.parse(f"={shape}").to_dict()
    except (formualizer.ParserError, formualizer.TokenizerError):
        raise UntrustedError(tr("it could not be read")) from None
    result = rewriter.value(tree, _Ranges.EACH_CELL if is_array else _Ranges.OWN_CELL)
    rewriter.plan.result = result._replace(text=f"={RESULT}({{id}},{result.text})")
    return rewriter.plan


class _Rewriter:
    def __init__(self, sizes: tuple[tuple[int, int], ...]) -> None:
        self._sizes = sizes
        self._is_summed = False  # The innermost function that takes a range is SUMPRODUCT.
        self.plan = Plan()

    def value(self, node: _Node, ranges: _Ranges) -> Part:
        """A part that stands where one value is wanted."""
        part = self._part(node, ranges, wants_range=False)
        if not (part.is_reference and part.is_many):
            return part
        if ranges is _Ranges.REFUSED:
            raise UntrustedError(tr("it gives several values where one is wanted"))
        if ranges is _Ranges.OWN_CELL:
            if part.area is not None:
                self.plan.own_cell.add(part.area)
            return part._replace(is_many=False)  # If it is several after all, its guard refuses it.
        return self._as_array(part, self._is_summed)

    def _as_array(self, part: Part, may_cut_short: bool) -> Part:
        height, width = (1, 1) if part.within is None else self._sizes[part.within]
        if height == LAST_ROW and may_cut_short and part.area is not None:
            self.plan.cut_short.add(part.area)
        elif part.area is not None and (
            height == LAST_ROW or width == LAST_COLUMN or height * width > MOST_ARRAY_CELLS
        ):
            raise UntrustedError(tr("it works through a whole column or row. Give a range such as A2:A100"))
        return part

    def _part(self, node: _Node, ranges: _Ranges, *, wants_range: bool) -> Part:
        match node["node_type"], node.get("operator"):
            case "Literal", _:
                return _literal(node["value"])
            case "Omitted", _:
                return Part("0", value=0.0)
            case "Array", _:
                rows = (",".join(map(_constant, row)) for row in node["rows"])
                return Part("{{" + ";".join(rows) + "}}", is_many=True)
            case "Reference", _:
                return self._reference(node["reference"])
            case "UnaryOp", "+" if not wants_range or node["operand"]["node_type"] != "Reference":
                return self.value(node["operand"], ranges)._replace(area=None, within=None, is_reference=False)
            case "UnaryOp", "-" | "%" as sign:
                operand = self.value(node["operand"], ranges)
                if type(operand.value) is float:
                    return _literal(-operand.value if sign == "-" else operand.value / 100)
                return self._operators(
                    ("*" if sign == "-" else "/",), [operand, _literal(-1.0 if sign == "-" else 100.0)]
                )
            case "BinaryOp", ":":
                return self._between(node, ranges)
            case "BinaryOp", sign if sign in OPERATORS:
                # A chain of operators becomes one call, since a long sum would nest deeper than the engine allows.
                signs, sides = [], []
                while node["node_type"] == "BinaryOp" and node["operator"] in OPERATORS:
                    signs.append(node["operator"])
                    sides.append(node["right"])
                    node = node["left"]
                return self._operators(tuple(signs[::-1]), [self.value(side, ranges) for side in [node, *sides[::-1]]])
            case "Function", _:
                part = self._function(node, ranges, wants_range)
                if len(part.text) > _LONGEST:
                    raise UntrustedError(tr("it is too long, once its names are written out"))
                return part
        raise UntrustedError(tr("it combines ranges in a way that is not supported"))

    def _reference(self, reference: str) -> Part:
        if reference.startswith(AREA) and reference.removeprefix(AREA).isdigit():
            area = int(reference.removeprefix(AREA))
            return Part(f"{{{area}}}", self._sizes[area] != (1, 1), area, area, is_reference=True)
        if (code := _error_code(reference)) in ERROR_CODES.values():
            return Part(code)
        raise UntrustedError(tr("the reference {reference} is not supported", reference=code or reference))

    def _between(self, node: _Node, ranges: _Ranges) -> Part:
        left, right = (self._part(node[side], ranges, wants_range=True) for side in ("left", "right"))
        if left.within is None or right.within is None:
            raise UntrustedError(tr("it combines ranges in a way that is not supported"))
        self.plan.joined.append((left.within, right.within))
        return Part(f"{left.text}:{right.text}", is_many=True, is_reference=True)

    def _operators(self, signs: tuple[str, ...], parts: list[Part]) -> Part:
        return self._call_back(OWN, Step(signs, (), tuple(parts)), any(part.is_many for part in parts))

    def _call_back(self, callback: str, step: Step, is_many: bool) -> Part:
        self.plan.steps.append(step)
        arguments = "".join(f",{part.text}" for part in step.parts)
        return Part(f"{callback}({{id}},{len(self.plan.steps) - 1}{arguments})", is_many)

    def _function(self, node: _Node, ranges: _Ranges, wants_range: bool) -> Part:
        name, nodes = re.sub(r"^(?:_XL(?:FN|WS|UDF|L)\.)+", "", node["name"].upper()), node["args"]
        if name in functions():
            return self._poker(name, nodes, ranges)
        if name not in BUILT_INS:
            raise UntrustedError(tr("the function {name} is not supported", name=name))
        self.plan.functions.add(name)
        built_in = BUILT_INS[name]
        forms = built_in.forms_for(len(nodes))
        omitted = {at for at, argument in enumerate(nodes) if argument["node_type"] == "Omitted"}
        if forms is None or not omitted <= _MAY_BE_EMPTY.get(name, set()):
            _refuse_arguments(name)
        parts = [self._argument(name, *pair, ranges, wants_range) for pair in zip(forms, nodes, strict=True)]
        if name in ("ROW", "COLUMN", "ROWS", "COLUMNS") and (measure := self._measure(name, parts, ranges)):
            return measure
        if not _answers_for_each(name, ranges):
            # A guard refuses the call if it is given several values after all.
            parts = [
                part._replace(is_many=False) if _is_single(form) else part
                for form, part in zip(forms, parts, strict=True)
            ]
        for_each = any(part.is_many for form, part in zip(forms, parts, strict=True) if _is_single(form))
        if branch in forms and not for_each:
            return self._choice(name, self._guarded(name, forms[0], parts[0]), parts[1:])
        if built_in.version:
            parts = [self._as_array(part, name == "SUMPRODUCT") for part in parts]
            return self._call_back(OWN, Step((name,), forms, tuple(parts)), for_each)
        return self._engines(name, forms, parts, for_each)

    def _argument(self, name: str, form: Form, node: _Node, ranges: _Ranges, wants_range: bool) -> Part:
        if form is branch and wants_range and name in ("IF", "CHOOSE"):
            return self._part(node, ranges, wants_range=True)
        if not isinstance(form, RangeForm):
            is_doubtful = name in ("LARGE", "SMALL", "TEXTJOIN") and ranges is _Ranges.OWN_CELL
            return self.value(node, _Ranges.REFUSED if is_doubtful else ranges)
        if name == "SUMPRODUCT" and ranges is not _Ranges.EACH_CELL:
            ranges = _Ranges.IN_SUMPRODUCT
        elif ranges is _Ranges.OWN_CELL and not form.lone and node.get("operator", ":") != ":":
            ranges = _Ranges.REFUSED
        if (
            form.refuses
            and ranges is _Ranges.EACH_CELL
            and node.get("name", "").upper() == "IF"
            and len(node["args"]) == 2
        ):
            # In MAX(IF(A1:A9>0,A1:A9)), the cells that fail the test are skipped, as a text would be.
            node = node | {"args": [*node["args"], {"node_type": "Literal", "value": ""}]}
        part = self._range(name, node, ranges)
        if not part.is_reference and (form.cells_only or not (part.is_many or form.lone)):
            _refuse_arguments(name)
        return part

    def _range(self, name: str, node: _Node, ranges: _Ranges) -> Part:
        outer, self._is_summed = self._is_summed, name == "SUMPRODUCT"
        part = self._part(node, ranges, wants_range=True)
        self._is_summed = outer
        return part

    def _choice(self, name: str, first: Part, branches: list[Part]) -> Part:
        """The engine calculates only the branch that is chosen."""
        if name in ("IFERROR", "IFNA"):
            fallback = self._as_array(branches[0], False)
            branches = [self._call_back(FALLBACK, Step((name,), (), (fallback,), (first.step,)), fallback.is_many)]
        text = f"{name}({','.join(part.text for part in (first, *(self._as_array(one, False) for one in branches)))})"
        is_reference = name in ("IF", "CHOOSE") and all(part.is_reference for part in branches)
        return Part(text, any(part.is_many for part in branches), is_reference=is_reference)

    def _engines(self, name: str, forms: tuple[Form, ...], parts: list[Part], for_each: bool) -> Part:
        """A call of the engine's own version."""
        if criterion in forms:
            self._check_sizes([part for form, part in zip(forms, parts, strict=True) if isinstance(form, RangeForm)])
        is_vector = name == "INDEX" and any(part.value == 0 for part in parts[1:])  # A whole row or column.
        guarded = [
            part if is_vector and part.value == 0 else self._guarded(name, form, part)
            for form, part in zip(forms, parts, strict=True)
        ]
        if for_each:
            step = Step((name,), forms, tuple(self._as_array(part, False) for part in guarded))
            call = self._call_back(EACH, step, is_many=True)
        else:
            call = Part(f"{name}({','.join(part.text for part in guarded)})")
        if name in ("OFFSET", "INDIRECT"):
            call = self._as_read(name, parts[0], call)
            forms, guarded = (*forms, RangeForm()), [*guarded, call]
        elif name == "INDEX":
            if is_vector:
                self._as_array(parts[0], False)
            within = parts[0].within if parts[0].area is not None else None
            call = call._replace(is_many=is_vector, within=within, is_reference=parts[0].is_reference)
        elif name in _SUMS and not for_each:
            summed = [part for form, part in zip(forms, guarded, strict=True) if isinstance(form, RangeForm)]
            summed = summed if (at := _SUMS[name]) is None else [summed[at]]
            call = Part(f"{SUM}({_caught(call.text)},IFERROR(MIN({','.join(part.text for part in summed)}),0))")
        elif not for_each:
            call = Part(_caught(call.text))
        singles = tuple(
            part.step for form, part in zip(forms, guarded, strict=True) if _is_single(form) and part.step is not None
        )
        if singles and not for_each and name not in ("INDEX", "OFFSET", "INDIRECT"):
            call = self._call_back(UNLESS_ERROR, Step((name,), (), (call,), singles), is_many=False)
        if BUILT_INS[name].rule or any(isinstance(form, RangeForm) for form in forms):
            self.plan.calls.append(Step((name,), forms, tuple(guarded)))
        return call

    def _as_read(self, name: str, first: Part, call: Part) -> Part:
        """What OFFSET or INDIRECT reads is kept, to compare with what those cells end up holding."""
        if name == "OFFSET":
            if first.area is None or math.prod(self._sizes[first.area]) >= LAST_ROW:
                _refuse_arguments(name)
            self.plan.unread.add(first.area)
        return self._guarded(name, _AS_READ, call._replace(is_many=True, is_reference=True))

    def _check_sizes(self, ranges: list[Part]) -> None:
        """Refuse a whole row, or ranges of unequal size, in SUMIF and the like: the engine takes minutes over them."""
        sizes = {self._sizes[part.area] for part in ranges if part.area is not None}
        is_open = any(part.area is None for part in ranges)
        if len(sizes) > 1:
            refuse_sizes()
        if any(width > _WIDEST_FOR_CRITERIA or (is_open and height == LAST_ROW) for height, width in sizes):
            raise UntrustedError(tr("it works through a whole column or row. Give a range such as A2:A100"))

    def _guarded(self, name: str, form: Form, part: Part) -> Part:
        if isinstance(form, RangeForm) and part.area is not None:
            return part
        if part.value is not None and not isinstance(form, RangeForm):
            try:
                if not isinstance(value := form(part.value), dict):
                    return _literal(value)
            except UntrustedValueError:
                pass  # It is refused if its branch is taken.
        guard = self._call_back(ARGUMENT, Step((name,), (form,), (part,)), part.is_many)
        return guard._replace(is_reference=part.is_reference, step=len(self.plan.steps) - 1)

    def _measure(self, name: str, parts: list[Part], ranges: _Ranges) -> Part | None:
        """ROW, COLUMN, ROWS or COLUMNS, unless it is left to the engine."""
        is_rows = name.startswith("ROW")
        if not parts:
            self.plan.asks_own_place = True
            return Part("{row}" if is_rows else "{column}")
        if (area := parts[0].area) is None:
            if name.endswith("S"):
                return None
            if parts[0].within is None or parts[0].is_many:
                _refuse_arguments(name)
            return Part(f"{name}({parts[0].text})")
        self.plan.unread.add(area)
        count, first = self._sizes[area][not is_rows], f"{{areas[{area}].{'top' if is_rows else 'left'}}}"
        if name.endswith("S"):
            return _literal(float(count))
        if count == 1 or ranges is _Ranges.OWN_CELL:
            return Part(first)
        if ranges is _Ranges.REFUSED or count == LAST_ROW:
            _refuse_arguments(name)
        return Part(f"SEQUENCE({count},1,{first})" if is_rows else f"SEQUENCE(1,{count},{first})", is_many=True)

    def _poker(self, name: str, nodes: list[_Node], ranges: _Ranges) -> Part:
        ranges = _Ranges.REFUSED if ranges is _Ranges.OWN_CELL else ranges
        parts = tuple(self._as_array(self._range(name, node, ranges), True) for node in nodes)
        return self._call_back(POKER, Step((name,), (), parts), is_many=True)


def _caught(call: str) -> str:
    """The engine throws some errors like exceptions, past the guards, to an IFERROR. TRANSPOSE makes them values."""
    return f"TRANSPOSE({call})"


def _answers_for_each(name: str, ranges: _Ranges) -> bool:
    """Whether the function answers cell by cell when it is given an array in place of one value."""
    if name == "IF":
        return ranges is _Ranges.EACH_CELL
    return name not in ("CHOOSE", "INDEX", "OFFSET", "INDIRECT", "TEXTJOIN")


def _is_single(form: Form) -> bool:
    return not isinstance(form, RangeForm) and form is not branch


def _refuse_arguments(name: str) -> NoReturn:
    raise UntrustedError(tr("{name} is not supported with these arguments", name=name))


def _literal(value: Any) -> Part:
    if isinstance(value, str):
        return Part('"{}"'.format(value.replace('"', '""').replace("{", "{{").replace("}", "}}")), value=value)
    if not math.isfinite(value):
        raise UntrustedError(tr("it could not be read"))
    return Part(repr(value).upper(), value=value)


def _constant(node: _Node) -> str:
    if node.get("operator") == "-" and type(node["operand"].get("value")) is float:
        return _literal(-node["operand"]["value"]).text
    if node["node_type"] != "Literal":
        raise UntrustedError(tr("it could not be read"))
    return _literal(node["value"]).text


def _error_code(reference: str) -> str:
    found = re.fullmatch(rf"{ERROR}((?:[0-7][\da-f])+)", reference)
    return bytes.fromhex(found[1]).decode() if found else ""
