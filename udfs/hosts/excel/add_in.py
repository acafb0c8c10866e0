"""Builds the .xlam without Excel, inside pyOpenVBA's empty add-in, and reads back what one was built for."""

import json
import tempfile
import zipfile
from dataclasses import asdict, dataclass
from pathlib import Path
from xml.sax.saxutils import escape

from pokersheets.core.language import ENGLISH, speaking

from ..add_ins import fingerprint
from . import ADD_IN_NAME, vba
from .launch import Launch

_PROPERTIES = "docProps/core.xml"
_LARGEST_PROPERTIES = 100_000


@dataclass(frozen=True)
class Stamp:
    launch: Launch
    build_id: str


@speaking(ENGLISH)
def stamp_for(launch: Launch) -> Stamp:
    """What identifies a build. It is taken in English, so that it does not depend on the language of the help."""
    return Stamp(launch, fingerprint(vba.modules(launch)))


def parts(launch: Launch) -> dict[str, bytes]:
    """The files to zip as the .xlam."""
    from pyopenvba import ExcelFile

    modules = vba.modules(launch)
    with tempfile.TemporaryDirectory() as folder:
        with ExcelFile.create_new(path := Path(folder, ADD_IN_NAME)) as book:
            project = book.vba_project()
            book.set_module("ThisWorkbook", modules.pop("ThisWorkbook"))
            for name, source in modules.items():
                project.add_module(name, source)
            project.delete_module("Module1")
            book.save(path)
        with zipfile.ZipFile(path) as archive:
            written = {name: archive.read(name) for name in archive.namelist()}
    return written | {_PROPERTIES: _properties(stamp_for(launch)).encode()}


def _properties(stamp: Stamp) -> str:
    return (
        '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
        '<cp:coreProperties xmlns:cp="http://schemas.openxmlformats.org/package/2006/metadata/core-properties" '
        'xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>pokersheets</dc:title>'
        "<dc:description>Poker functions. Built on xlwings, copyright Zoomer Analytics LLC, BSD 3-clause licence."
        f"</dc:description><dc:identifier>{escape(json.dumps(asdict(stamp)))}</dc:identifier></cp:coreProperties>"
    )


def read_stamp(path: Path) -> Stamp | None:
    """None if the file is not an add-in of ours."""
    from lxml import etree

    try:
        with zipfile.ZipFile(path) as archive, archive.open(_PROPERTIES) as part:
            properties = etree.fromstring(part.read(_LARGEST_PROPERTIES), etree.XMLParser(resolve_entities=False))
        stamp = json.loads(properties.findtext("{*}identifier", ""))
        return Stamp(Launch(**stamp["launch"]), stamp["build_id"])
    except Exception:
        return None  # A damaged archive fails in many ways.
