"""Builds the .oxt. LibreOffice reads the interface from plain IDL, so no SDK is needed."""

import json
from collections.abc import Callable
from importlib.resources import files
from xml.sax.saxutils import escape

from pokersheets.core.language import Text, languages, speaking

from ...declaration import Function
from ...functions.why import LANGUAGES
from ...reference import description
from ...registry import functions
from ..add_ins import ISOLATED, fingerprint, our_version
from .inside.names import FUNCTIONS_SERVICE, IDENTIFIER, INTERFACE, REBIND_SERVICE

# The text for each cause of a WorkerError. The extension has no catalogue, so it is built with every translation.
WORKER_FAILURES = {
    "too slow": Text("A calculation took more than {detail} seconds, and was stopped."),
    "no answer": Text("{detail} stops without answering. Run: pokersheets doctor"),
    "no start": Text("Python could not be started: {detail}. Run: pokersheets doctor"),
}
_WHOLE_COLUMN = Text(
    "A whole column such as A:A in {function} costs Calc about a second a cell, and much memory. "
    "Use a range such as A1:A200."
)
_SETTINGS = "settings.json"
_INSIDE = "pokersheets_calc"
_ROWS = "sequence< sequence< any > >"
_PARAMETER = "argument{:02}"  # Users never see it. Older LibreOffices sort the arguments by these names.
_XML = '<?xml version="1.0" encoding="UTF-8"?>\n'
_CONFIGURATION = "application/vnd.sun.star.configuration-data"
_LOADER = f"""\
import json
import os

from {_INSIDE}.component import services

with open(os.path.join(os.path.dirname(__file__), "{_SETTINGS}"), encoding="utf-8") as file:
    g_ImplementationHelper = services(**json.load(file))
"""


def worker_command(python: str) -> list[str]:
    return [python, *ISOLATED, "-m", f"{__package__}.worker"]


def parts(python: str) -> dict[str, str]:
    """The files to zip as an extension whose functions are calculated by that interpreter."""
    about = Text("Poker functions for Calc. Build {build}.", build=build_id(python))
    texts = {f"about-{language}.txt": about.in_language(language) for language in languages()}
    links = "".join(f'<src lang="{language}" xlink:href="about-{language}.txt"/>' for language in languages())
    summary = (
        f'{_XML}<description xmlns="http://openoffice.org/extensions/description/2006" '
        f'xmlns:xlink="http://www.w3.org/1999/xlink"><identifier value="{IDENTIFIER}"/>'
        f'<version value="{our_version()}"/><display-name><name lang="en">pokersheets</name></display-name>'
        f"<extension-description>{links}</extension-description></description>"
    )
    return {"description.xml": summary, **texts, **_working_parts(python)}


def build_id(python: str) -> str:
    """`unopkg list` shows it, which tells whether the installed extension is the one that we would build now."""
    return fingerprint(_working_parts(python))


def _working_parts(python: str) -> dict[str, str]:
    registered = {
        "functions.idl": ("application/vnd.sun.star.uno-typelibrary;type=RDB", _interface()),
        "CalcAddIns.xcu": (_CONFIGURATION, _descriptions()),
        "Jobs.xcu": (_CONFIGURATION, _job()),
        "pokersheets_loader.py": ("application/vnd.sun.star.uno-component;type=Python", _LOADER),
    }
    entries = "".join(
        f'<manifest:file-entry manifest:full-path="{name}" manifest:media-type="{media_type}"/>'
        for name, (media_type, _) in registered.items()
    )
    sources = [file for file in files(f"{__package__}.inside").iterdir() if file.name.endswith(".py")]
    return {
        "META-INF/manifest.xml": (
            f'{_XML}<manifest:manifest xmlns:manifest="http://openoffice.org/2001/manifest">{entries}'
            "</manifest:manifest>"
        ),
        _SETTINGS: json.dumps(_settings(python)),
        **{name: content for name, (_, content) in registered.items()},
        **{f"pythonpath/{_INSIDE}/{file.name}": file.read_text("utf-8") for file in sorted(sources, key=str)},
    }


def _settings(python: str) -> dict[str, object]:
    failures = {
        name: {cause: text.in_language(language) for cause, text in WORKER_FAILURES.items()}
        for name, language in LANGUAGES.items()
    }
    return {
        "command": worker_command(python),
        "names": list(functions()),
        "failures": failures,
        "whole_column": {language: _WHOLE_COLUMN.in_language(language) for language in languages()},
    }


def _interface() -> str:
    *modules, interface = INTERFACE.split(".")
    methods = "".join(f"  {_ROWS} {function.name}({_parameters(function)});\n" for function in functions().values())
    opening = " ".join(f"module {module} {{" for module in modules)
    return f"{opening} interface {interface} {{\n{methods}}};{' };' * len(modules)}\n"


def _parameters(function: Function) -> str:
    # Calc takes `any` to mean optional. A range of `double` would turn text into 0.
    return ", ".join(
        f"[in] {'any' if argument.optional else _ROWS} {_PARAMETER.format(index)}"
        for index, argument in enumerate(function.arguments)
    )


def _descriptions() -> str:
    described = _group("AddInFunctions", "".join(map(_description, functions().values())))
    return _configuration("CalcAddIns", _group("AddInInfo", _item(FUNCTIONS_SERVICE, described)))


def _description(function: Function) -> str:
    parameters = "".join(
        _item(_PARAMETER.format(index), _text("DisplayName", argument.name) + _help(argument.help.__str__))
        for index, argument in enumerate(function.arguments)
    )
    return _item(
        function.name,
        _text("DisplayName", function.name)
        + _help(lambda: description(function, details=False))
        + _text("CompatibilityName", function.name)
        + _property("Category", "Add-In")
        + _group("Parameters", parameters),
    )


def _job() -> str:
    only_in_calc = _property("Context", "com.sun.star.sheet.SpreadsheetDocument")
    job = _item(REBIND_SERVICE, _property("Service", REBIND_SERVICE) + only_in_calc)
    event = f'<node oor:name="OnLoadFinished" oor:op="fuse">{_group("JobList", _item(REBIND_SERVICE, ""))}</node>'
    return _configuration("Jobs", _group("Jobs", job) + _group("Events", event))


def _configuration(name: str, content: str) -> str:
    return (
        f'{_XML}<oor:component-data xmlns:oor="http://openoffice.org/2001/registry" oor:name="{name}" '
        f'oor:package="org.openoffice.Office">{content}</oor:component-data>'
    )


def _group(name: str, content: str) -> str:
    return f'<node oor:name="{name}">{content}</node>'


def _item(name: str, content: str) -> str:
    return f'<node oor:name="{name}" oor:op="replace">{content}</node>\n'


def _property(name: str, value: str) -> str:
    return f'<prop oor:name="{name}"><value>{value}</value></prop>'


def _text(name: str, english: str, **translations: str) -> str:
    texts = {"en-US": english, **translations}.items()
    values = "".join(f'<value xml:lang="{language}">{escape(text)}</value>' for language, text in texts)
    return f'<prop oor:name="{name}">{values}</prop>'


def _help(text: Callable[[], str]) -> str:
    """A description in every language. LibreOffice shows the one in the language of its menus, or the English."""
    english, *others = (speaking(language)(text)() for language in languages())
    return _text("Description", english, **dict(zip(languages()[1:], others, strict=True)))
