"""`pokersheets templates`."""

from pathlib import Path
from typing import Annotated

import typer

from .files import Force, refuse_to_replace, write_file
from .options import LanguageChoice, language_of
from .terminal import say, working


def templates(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write them. It is made if need be.")],
    lang: Annotated[LanguageChoice, typer.Option(help="The language of the workbooks.")] = LanguageChoice.en,
    force: Force = False,
) -> None:
    """Write every template workbook."""
    from pokersheets.workbook_templates.catalog import TEMPLATES
    from pokersheets.workbook_templates.kit.language import translated

    language = language_of(lang)
    paths = [folder / translated(template.file_name, language) for template in TEMPLATES]
    for path in paths:
        refuse_to_replace(path, force)
    for path, template in zip(paths, TEMPLATES, strict=True):
        with working(f"Writing {path}"):
            write_file(path, template.build(language), force=force)
        say(f"{path}: {template.purpose}{' (needs the add-in)' if template.needs_add_in else ''}")
