import pytest
import typer
from typer.testing import CliRunner

from pokersheets.cli.commands.doctor import doctor
from pokersheets.cli.commands.install import install, uninstall
from pokersheets.udfs.hosts.excel import add_in
from pokersheets.xlsx.file.archive import zipped
from support.vba import LAUNCH, Dll, Excel
from support.xlwings_com import com_server


@pytest.fixture(scope="module")
def xlwings():
    with com_server() as running:
        yield running


@pytest.fixture(scope="module")
def xlam(tmp_path_factory):
    path = tmp_path_factory.mktemp("add-in") / "pokersheets.xlam"
    path.write_bytes(zipped(add_in.parts(LAUNCH)))
    return path


@pytest.fixture
def excel(xlam, xlwings, monkeypatch):
    running = Excel(xlam, Dll(xlwings.server), monkeypatch)
    running.do('Range("K1:L3").Value = [{2500000,10000;1500000,6000;1000000,4000}]')
    return running


@pytest.fixture(scope="module")
def shared_excel(xlam, xlwings):
    with pytest.MonkeyPatch.context() as monkeypatch:
        yield Excel(xlam, Dll(xlwings.server), monkeypatch)


@pytest.fixture
def run():
    """Runs one of the commands, and gives its exit code and output. A refusal is raised."""
    app = typer.Typer()
    for command in (install, uninstall, doctor):
        app.command()(command)

    def run(*arguments):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        return result.exit_code, result.output

    return run
