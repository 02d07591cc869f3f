"""Opening one export file, whatever an editor has done to its encoding and layout."""

import json
import re
import zlib
from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from bot import limits
from bot.storage.exports import upgrades
from bot.storage.exports.exchange import CharacterFile, EventData
from rules.words.errors import Invalid, Refusal, first_fault
from rules.words.messages import Text, say
from rules.words.wording import labelled

M = TypeVar("M", bound=BaseModel)

_GZIP = b"\x1f\x8b"
_MARK = re.compile(r"[ \t\r\n]*(.?)[ \t\r\n]*", re.DOTALL)
_DECODER = json.JSONDecoder()
_READABLE = {
    "tinstar character": say("Make one with `/character export`."),
    "tinstar campaign": say("Make one with `/campaign export`."),
}


class _Stamp(BaseModel):
    format: str
    version: int


def faulty(fault: Text, where: str = "") -> Refusal:
    told = say("Nothing was imported, as the file has a fault. {fault}. Export it again.")
    return Refusal(told.filled(fault=labelled(where, fault) if where else fault))


def validated(shape: type[M], data: Any, where: str = "") -> M:
    try:
        # As JSON, which is stricter about text than Python is.
        return shape.model_validate_json(json.dumps(data))
    except ValidationError as error:
        raise faulty(first_fault(error), where) from None


def check_swelling(packed: int, unpacked: int) -> None:
    if unpacked > packed * limits.MOST_SWELLING:
        raise Refusal(
            say("That file unpacks to over {most} times its size, as no export does.", most=limits.MOST_SWELLING),
            say("Export it again, and send it as it comes."),
        )


def _unzipped(data: bytes) -> bytes:
    stream = zlib.decompressobj(wbits=31)
    data = stream.decompress(data, limits.UNPACKED_FILE_BYTES + 1)
    if len(data) > limits.UNPACKED_FILE_BYTES:
        most = limits.UNPACKED_FILE_BYTES // 1_000_000
        raise Refusal(say("A file can unpack to {most} MB, and that one is larger.", most=most))
    if not stream.eof:
        raise ValueError("it ends before its checksum")
    return data


class Document:
    """A file's top level. Its long lists stay as text, since their objects would take ten times the memory."""

    def __init__(self, data: bytes, format: str, lists: Collection[str]) -> None:
        advice = _READABLE[format]
        self.fields: dict[str, Any] = {}
        self.starts: dict[str, list[int]] = {}
        try:
            data = _unzipped(data) if data.startswith(_GZIP) else data
            self.size, self._at = len(data), 0
            # An editor may have saved it with a BOM, or as UTF-16.
            self._text = data.decode(json.detect_encoding(data))
            del data
            self._read(lists)
            stamp = _Stamp.model_validate(self.fields)
        except (ValueError, RecursionError, zlib.error):
            raise Refusal(say("That is not a whole Tinstar file in UTF-8."), advice) from None
        if stamp.format != format:
            found = stamp.format[:40].encode(errors="replace").decode()
            raise Refusal(say("That file is a “{found}”, not a “{needed}”.", found=found, needed=format), advice)
        if stamp.version > upgrades.VERSION:
            raise Refusal(say("That file is from a newer Tinstar. Ask whoever hosts this bot to upgrade it."))

    def _takes(self, mark: str) -> bool:
        found = _MARK.match(self._text, self._at)
        if found and found[1] == mark:
            self._at = found.end()
            return True
        return False

    def _needs(self, mark: str) -> None:
        if not self._takes(mark):
            raise ValueError(mark)

    def _value(self) -> Any:
        value, self._at = _DECODER.raw_decode(self._text, self._at)
        return value

    def _members(self, closing: str) -> Iterator[int]:
        if not self._takes(closing):
            yield self._at
            while self._takes(","):
                yield self._at
            self._needs(closing)

    def _read(self, lists: Collection[str]) -> None:
        self._needs("{")
        for _ in self._members("}"):
            if not isinstance(name := self._value(), str):
                raise ValueError("a name")
            self._needs(":")
            if name in lists and self._takes("["):
                self.starts[name] = []
                for start in self._members("]"):
                    self.starts[name].append(start)
                    self._value()
            else:
                self.fields[name] = self._value()
        self._needs("")

    def rows(self, name: str) -> Iterator[Any]:
        if name not in self.starts:
            raise faulty(say("it is missing"), name)
        return (_DECODER.raw_decode(self._text, start)[0] for start in self.starts[name])


def upgraded(format: str, data: dict[str, Any]) -> Any:
    try:
        return upgrades.upgraded(format, data)
    except Invalid as error:
        raise faulty(error.reason) from None


def unpack_character(data: bytes) -> CharacterFile:
    document = Document(data, "tinstar character", ("history",))
    check_swelling(len(data), document.size)
    shape, stamp = "tinstar character", {"version": document.fields["version"]}
    file = validated(CharacterFile, upgraded(shape, document.fields | {"history": []}))
    # One more than a file may hold is enough to refuse it.
    rows = islice(document.rows("history"), 2 * limits.EVENTS_KEPT + 1)
    history = tuple(
        validated(EventData, upgraded(shape, stamp | {"history": [row]})["history"][0], f"history.{at}")
        for at, row in enumerate(rows)
    )
    try:
        return CharacterFile(format=file.format, character=file.character, history=history)
    except ValidationError as error:
        raise faulty(first_fault(error)) from None
