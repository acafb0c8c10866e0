"""How the add-in starts Python: fixed when it is built, so that no workbook can change it."""

import site
import sys
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from pokersheets.core import InputError
from pokersheets.core.language import Text

from ..add_ins import ISOLATED

_UNLAUNCHABLE = Text(
    "Excel cannot start {python}, because of the characters in that path. "
    "Put pokersheets in a folder with a plain name, such as C:\\pokersheets, and install it from there."
)
_UNREACHABLE = Text(
    "This Python keeps its packages in {folder}, which Excel cannot reach because of the characters in that path. "
    "Install with run.py, from a folder such as C:\\pokersheets."
)


@dataclass(frozen=True)
class Launch:
    python: str
    dll_folder: str
    xlwings_version: str

    @property
    def command_line(self) -> str:
        """xlwings' DLL fills in $(CLSID). No cmd.exe comes between, to read & or % in the path."""
        return " ".join([f'"{self.python}"', *self.arguments("$(CLSID)")])

    @staticmethod
    def arguments(class_id: str) -> list[str]:
        return [*ISOLATED, "-m", f"{__package__}.server", class_id]

    @property
    def dlls(self) -> list[Path]:
        """The DLLs for 32-bit and 64-bit Excel. Either can start a Python of either kind."""
        return [Path(self.dll_folder, f"xlwings{bits}-{self.xlwings_version}.dll") for bits in (32, 64)]


def this_launch() -> Launch:
    """The launch of the running interpreter, with the xlwings that is installed in it."""
    xlwings = metadata.distribution("xlwings")
    windowless = Path(sys.executable).with_name("pythonw.exe")
    python = str(windowless) if windowless.exists() else sys.executable
    dlls = [Path(str(file.locate())) for file in xlwings.files or [] if file.match("xlwings??-*.dll")]
    # Python finds a user's own packages through APPDATA, which the DLL passes on in the code page.
    if not _in_code_page(user_site := site.getusersitepackages()) and Path(user_site) == xlwings.locate_file(""):
        raise InputError(_UNREACHABLE.format(folder=user_site))
    return Launch(launchable(python), str(dlls[0].resolve().parent) if dlls else sys.prefix, xlwings.version)


def launchable(python: str) -> str:
    """The path as xlwings' DLL can pass it on: in the system's code page, and with nothing that it would fill in."""
    for path in (python, _short_path(python)):
        if "$(" not in path and _in_code_page(path):
            return path
    raise InputError(_UNLAUNCHABLE.format(python=python))


def _in_code_page(path: str) -> bool:
    return sys.platform != "win32" or path.encode("mbcs", "replace").decode("mbcs") == path


def _short_path(path: str) -> str:
    """The path with its folders under their 8.3 short names, which are ASCII, if the drive keeps them."""
    if sys.platform == "win32":
        import ctypes

        folder = ctypes.create_unicode_buffer(1024)
        if 0 < ctypes.windll.kernel32.GetShortPathNameW(str(Path(path).parent), folder, len(folder)) < len(folder):
            return str(Path(folder.value, Path(path).name))
    return path
