"""From bytes to text, and from text to a clean cell."""

import re
from collections.abc import Sequence

from bs4 import UnicodeDammit

from bot.tablefiles.limits import MOST_COLUMNS, check_size
from bot.tablefiles.model import GridLine, TableError, error_at
from rules.words.messages import Text, say

_WESTERN = "cp1252"
_SAVE_AGAIN = say("Save the file as UTF-8 text or, if it is a table, as xlsx, ods or CSV.")
_BINARY = re.compile(r"[\x00-\x06]")
# What other old encodings look like when they are taken for Windows-1252.
_GARBLED = re.compile(r"[^\x00-\x7fÀ-ÿœŒ\xa0€£°«»‘’“”–—…•½¿¡]|[À-ÿ]{4}|[a-z][À-ÖØ-Þ]|[ÂÃ][^\x00-\x7fÀ-ÿ]")
# Joiners stay, because emoji and some scripts need them.
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m")
# Web pages are full of no-break spaces, which would hide the “ / ” between alternatives.
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f]")
_BREAKS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")


def decode_text(data: bytes) -> tuple[str, tuple[Text, ...]]:
    """The text of a file in UTF-8, Windows-1252, or UTF-16 or UTF-32 with its mark, and any doubt about its letters."""
    check_size(data)
    decoded = UnicodeDammit(data, user_encodings=["utf-8", _WESTERN])
    text = (decoded.unicode_markup or "").lstrip("\ufeff")
    if binary := _BINARY.search(text):
        raise TableError(say("Line {line} holds data that is not text.", line=_line(text, binary[0])), _SAVE_AGAIN)
    if decoded.contains_replacement_characters and "\ufffd" in text:
        fault = say("Line {line} has a character that I cannot read.", line=_line(text, "\ufffd"))
        raise TableError(fault, _SAVE_AGAIN)
    if decoded.original_encoding == _WESTERN and _GARBLED.search(text):
        return text, (say("The file was read as Windows-1252. If any letters look wrong, save it as UTF-8 or xlsx."),)
    return text, ()


def _line(text: str, character: str) -> str:
    return str(text.count("\n", 0, text.index(character)) + 1)


def one_line(text: str) -> str:
    """Trim a cell, and fold its line breaks and control characters to single spaces."""
    if text.isprintable():
        return text.strip()
    visible = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", _COLOUR_CODE.sub("", text)))
    parts = (part.strip() for part in _BREAKS.split(visible))
    return " ".join(part for part in parts if part)


def clean_line(number: int, cells: Sequence[str]) -> GridLine | None:
    """The cells as a line of a grid, or None if all are empty."""
    if "".join(cells[MOST_COLUMNS:]).strip():
        fault = say("Line {line} has more than {most} columns. Delete those the table does not need.")
        raise error_at(number, fault, most=MOST_COLUMNS)
    cleaned = tuple(text and one_line(text) for text in cells[:MOST_COLUMNS])
    if not any(cleaned):
        return None
    return GridLine(number, cleaned, indent=len(cells[0]) - len(cells[0].lstrip()))
