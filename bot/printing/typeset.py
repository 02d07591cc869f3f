"""The one way into Typst. A template gets JSON, so nothing that a user typed is ever read as markup."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

import typst

from bot.printing.fonts import PACKAGES, folder

_TEMPLATES = Path(__file__).parent / "templates"
_REMEMBERED = 10


@cache
def _fonts() -> typst.Fonts:
    folders = [folder(package) for package in PACKAGES]
    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=folders)


def typeset(template: str, data: Mapping[str, object], form: Literal["png", "pdf"], portrait: bytes = b"") -> bytes:
    """In a PNG, one point is one pixel."""
    # Typst's inputs are strings, and a list of numbers is the only form that it can turn back into bytes.
    inputs = {"data": json.dumps(data), "portrait": json.dumps(list(portrait))}
    source = _TEMPLATES / f"{template}.typ"
    try:
        return typst.compile(source, root=_TEMPLATES, font_paths=_fonts(), format=form, ppi=72, sys_inputs=inputs)
    finally:
        _forget()


def _forget() -> None:
    """Typst keeps the work of its last ten documents, hundreds of megabytes for long sheets. Blank ones push it out."""
    compiler = typst.Compiler(root=_TEMPLATES, font_paths=_fonts())
    for _ in range(_REMEMBERED + 1):
        compiler.compile(b"", format="svg")
