"""Export files as bytes: JSON, gzipped if it is large, and in parts if it is too large for one upload."""

import gzip
import json
import zlib
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from io import BytesIO
from itertools import chain
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import from_json, to_json

from bot import limits
from bot.storage.exports import upgrades
from rules.words.errors import Invalid, Refusal, first_fault
from rules.words.messages import Text, say, say_counted
from rules.words.wording import all_of, labelled

M = TypeVar("M", bound=BaseModel)
Json = dict[str, Any]
# A name and its bytes.
File = tuple[str, bytes]
# The rows of each list. From a generator, each is made as it is written, so a long history is never held as objects.
Lists = Mapping[str, Iterable[BaseModel | Json]]

DANGLING = say("it refers to something that is not in it")
TWICE = say("something that can happen only once is in it twice")

_GZIP = b"\x1f\x8b"
# Up to this size, a file is laid out for people to read.
_PLAIN_BYTES = 5_000_000
# An import opens one file at a time, which takes up to five times the room of its text.
_WHOLE_BYTES = 40_000_000
_HOW_TO_MAKE = {
    "tinstar character": say("Make one with `/character export`."),
    "tinstar campaign": say("Make one with `/campaign export`."),
}


class Part(BaseModel):
    """Which piece of an export a file is. Each list runs on from one part to the next."""

    # A digest of the whole, so that parts of two exports are never joined.
    export: str = Field(max_length=64)
    number: int = Field(ge=1, le=limits.MOST_PARTS)
    of: int = Field(ge=2, le=limits.MOST_PARTS)


class _Stamp(BaseModel):
    format: str
    version: int


class PartsMissing(Refusal):
    """The files are sound, but are only some of an export's parts."""

    def __init__(self, missing: Sequence[int], of: int) -> None:
        told = say_counted(
            "Part {numbers} of {all} is still to come.", "Parts {numbers} of {all} are still to come.", len(missing)
        )
        super().__init__(told.filled(numbers=all_of(map(str, missing)), all=of))
        self.count = len(missing)


def faulty(fault: Text, where: str = "") -> Refusal:
    told = say("Nothing was imported, as the file has a fault. {fault}. Export it again.")
    return Refusal(told.filled(fault=labelled(where, fault) if where else fault))


def validated(shape: type[M], data: Any, where: str = "") -> M:
    try:
        # As JSON, which is stricter about text than Python is.
        return shape.model_validate_json(data if isinstance(data, bytes) else to_json(data))
    except ValidationError as error:
        raise faulty(first_fault(error), where) from None


def stamped(heading: BaseModel, lists: Lists) -> Json:
    """A whole file, to be packed."""
    return {"version": upgrades.VERSION, **heading.model_dump(mode="json"), **lists}


def packed(file: Json, name: str) -> File:
    # Text with one wide letter in it would take four times the room to read back.
    text = to_json(file, ensure_ascii=True)
    if len(text) <= _PLAIN_BYTES:
        plain = to_json(from_json(text), indent=1)
        if len(plain) <= _PLAIN_BYTES:
            return f"{name}.json", plain
    return f"{name}.json.gz", _zipped(text)


def _zipped(text: bytes) -> bytes:
    return gzip.compress(text, 6, mtime=0)


def packed_in_parts(heading: BaseModel, lists: Lists, name: str) -> list[File]:
    """One file if Discord would take it and an import could open it, and otherwise several."""
    texts = {one: [to_json(row) for row in rows] for one, rows in lists.items()}
    if sum(len(text) for rows in texts.values() for text in rows) <= _WHOLE_BYTES:
        file_name, data = packed(stamped(heading, _read_again(texts)), name)
        if len(data) <= limits.FILE_BYTES:
            return [(file_name, data)]
    opening = heading.model_dump_json().encode()
    digest = sha256(opening)
    for text in chain(*texts.values()):
        digest.update(text)
    first, *others = map(_read_again, _shares(texts, len(opening)))
    parts = [stamped(heading, first)]
    parts += [{"version": upgrades.VERSION, "format": parts[0]["format"], **share} for share in others]
    files = []
    for number, part in enumerate(parts, 1):
        part["part"] = {"export": digest.hexdigest(), "number": number, "of": len(parts)}
        files.append((f"{name}.part-{number}-of-{len(parts)}.json.gz", _zipped(to_json(part))))
    return files


def _read_again(texts: Mapping[str, list[bytes]]) -> Lists:
    return {name: (from_json(text) for text in rows) for name, rows in texts.items()}


def _shares(texts: Mapping[str, list[bytes]], heading_size: int) -> list[dict[str, list[bytes]]]:
    """The rows in order, cut so that each share would fit in a file even if it were not compressed."""
    shares: list[dict[str, list[bytes]]] = [{name: [] for name in texts}]
    size = heading_size
    for list_name, rows in texts.items():
        for text in rows:
            if size + len(text) > limits.FILE_BYTES:
                shares.append({name: [] for name in texts})
                size = 0
            shares[-1][list_name].append(text)
            size += len(text)
    return shares


def unpacked_size(file: File) -> int:
    """Gzip ends with the size of what it holds."""
    _, data = file
    return int.from_bytes(data[-4:], "little") if data.startswith(_GZIP) else len(data)


def check_size(size: int) -> None:
    if size > limits.IMPORT_BYTES:
        raise Refusal(
            say("An import can unpack to {most} MB, and that is larger.", most=limits.IMPORT_BYTES // 1_000_000),
            say("To move a larger campaign, ask the bot's host to copy the database."),
        )


def _text(upload: bytes) -> bytes:
    """An upload as UTF-8, though an editor may have saved it with a BOM or as UTF-16."""
    if upload.startswith(_GZIP):
        upload = gzip.GzipFile(fileobj=BytesIO(upload)).read(limits.IMPORT_BYTES + 1)
    check_size(len(upload))
    return upload.decode(json.detect_encoding(upload)).encode()


def _opened(upload: bytes, format: str) -> tuple[Json, int]:
    """A file or a part, and the size of its text."""
    advice = _HOW_TO_MAKE[format]
    try:
        text = _text(upload)
        file = from_json(text)
        stamp = _Stamp.model_validate(file)
    except (ValueError, EOFError, gzip.BadGzipFile, zlib.error):
        raise Refusal(say("That is not a whole Tinstar file in UTF-8."), advice) from None
    if stamp.format != format:
        raise Refusal(
            say("That file is a “{found}”, not a “{needed}”.", found=stamp.format[:40], needed=format), advice
        )
    if stamp.version > upgrades.VERSION:
        raise Refusal(say("That file is from a newer Tinstar. Ask whoever hosts this bot to upgrade it."))
    file["version"] = stamp.version
    if stamp.version == upgrades.VERSION and isinstance(file.get("events"), list):
        # No upgrader needs them, so they wait as text, in a quarter of the room.
        file["events"] = [to_json(event) for event in file["events"]]
    return file, len(text)


def _each_opened(uploads: Sequence[bytes], format: str) -> list[Json]:
    files, total = [], 0
    for upload in uploads:
        try:
            file, size = _opened(upload, format)
        except Refusal as refusal:
            if len(uploads) == 1:
                raise
            raise Refusal(say("One of those files cannot be used."), refusal.text) from None
        total += size
        check_size(total)
        files.append(file)
    return files


def _in_order(files: Sequence[Json]) -> list[Json]:
    """The parts of one export, each once."""
    parts = [validated(Part, file.pop("part"), "part") for file in files if "part" in file]
    if len(parts) < len(files) or len({(part.export, part.of) for part in parts}) > 1:
        raise Refusal(
            say("Nothing was imported, as those files are not parts of the same export."),
            say("Send only files that one `/campaign export` gave you."),
        )
    by_number = {part.number: file for part, file in zip(parts, files, strict=True)}
    numbers = range(1, parts[0].of + 1)
    missing = [number for number in numbers if number not in by_number]
    if missing:
        raise PartsMissing(missing, len(numbers))
    return [by_number[number] for number in numbers]


def _joined(files: Sequence[Json]) -> Json:
    if len(files) == 1 and "part" not in files[0]:
        return files[0]
    whole, *others = _in_order(files)
    for part in others:
        for name in part.keys() - {"version", "format"}:
            if not isinstance(part[name], list) or not isinstance(whole.get(name), list):
                raise faulty(say("it is not the kind of value that belongs there"), name[:40])
            whole[name] += part[name]
    return whole


def unpacked(uploads: Sequence[bytes], format: str) -> Json:
    """A file, or all of its parts in any order, as one whole in today's shape."""
    try:
        return upgrades.upgraded(format, _joined(_each_opened(uploads, format)))
    except Invalid as error:
        raise faulty(error.reason) from None


def take_list(file: Json, name: str) -> list[Any]:
    """Removes one of its lists from a file, to be validated a row at a time."""
    rows = file.pop(name, None)
    if not isinstance(rows, list):
        raise faulty(say("it is missing"), name)
    if len(rows) > limits.IMPORT_ROWS:
        raise Refusal(
            say("An import takes {most} events, and that file has more.", most=limits.IMPORT_ROWS),
            say("To move a larger campaign, ask the bot's host to copy the database."),
        )
    return rows
