"""Writing export files: one plain file if it is small, gzipped if not, and in parts if need be."""

import json
import zlib
from collections.abc import Iterable, Mapping
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from pydantic_core import from_json, to_json

from bot import limits
from bot.storage.exports import upgrades
from bot.storage.exports.exchange import CharacterData, CharacterFile, EventData, Exported, Part
from rules.words.errors import Refusal
from rules.words.messages import say

# For what the compressor has yet to give up, and the end of the file.
_SLACK = 400_000


def _padding(packed: int, unpacked: int) -> bytes:
    """Gzip ignores zeros at the end. They keep a very repetitive export within what an import may swell to."""
    return bytes(max(0, unpacked // limits.MOST_SWELLING + 1 - packed))


def character_json(character: CharacterData, history: Iterable[EventData]) -> bytes:
    """An event at a time, since a long history would take far more room as objects."""
    text, file = BytesIO(), CharacterFile(format="tinstar character", character=character, history=())
    text.write(b'{"version":%d,' % upgrades.VERSION + file.model_dump_json().encode()[1:].removesuffix(b"]}"))
    for at, event in enumerate(history):
        text.write((b"," if at else b"") + event.model_dump_json().encode())
    text.write(b"]}")
    return text.getvalue()


def pack_character(data: bytes, name: str) -> tuple[str, bytes]:
    if len(data) <= limits.CHARACTER_FILE_BYTES:
        plain = to_json(from_json(data), indent=1)
        if len(plain) <= limits.CHARACTER_FILE_BYTES:
            return f"{name}.json", plain
    packed = zlib.compress(data, 6, wbits=31)
    return f"{name}.json.gz", packed + _padding(len(packed), len(data))


class _File:
    """One gzipped JSON object, written as its rows arrive. It has every list, if only an empty one."""

    def __init__(self, path: Path, opening: bytes, lists: Iterable[str]) -> None:
        self.path, self.packed, self.unpacked, self.rows = path, 0, 0, 0
        self._compressor, self._to_come, self._open = zlib.compressobj(6, wbits=31), list(lists), ""
        self._write(opening)

    def _append(self, packed: bytes) -> None:
        if packed:
            with self.path.open("ab") as file:
                self.packed += file.write(packed)

    def _write(self, text: bytes) -> None:
        self.unpacked += len(text)
        self._append(self._compressor.compress(text))

    def _begin_next_list(self) -> None:
        closing, self._open = "]" if self._open else "", self._to_come.pop(0)
        self._write(f'{closing},"{self._open}":['.encode())

    def has_room_for(self, row: bytes) -> bool:
        packed = len(row) if len(row) < _SLACK else len(zlib.compress(row, 6))
        return not self.rows or (
            self.packed + packed + _SLACK <= limits.CAMPAIGN_FILE_BYTES
            and self.unpacked + len(row) + _SLACK <= limits.UNPACKED_FILE_BYTES
        )

    def add(self, name: str, row: bytes) -> None:
        if self._open == name:
            self._write(b",")
        while self._open != name:
            self._begin_next_list()
        self._write(row)
        self.rows += 1

    def close(self, part: Part | None) -> None:
        while self._to_come:
            self._begin_next_list()
        self._write(b'],"part":%s}' % part.model_dump_json().encode() if part else b"]}")
        self._append(self._compressor.flush())
        self._append(_padding(self.packed, self.unpacked))


def _single(file: _File, name: str) -> Path:
    if file.unpacked <= limits.CHARACTER_FILE_BYTES:
        whole = json.loads(zlib.decompress(file.path.read_bytes(), wbits=31))
        if len(plain := json.dumps(whole, indent=1, ensure_ascii=False).encode()) <= limits.CHARACTER_FILE_BYTES:
            file.path.write_bytes(plain)
            return file.path.rename(file.path.with_name(f"{name}.json"))
    return file.path.rename(file.path.with_name(f"{name}.json.gz"))


def pack(heading: Exported, lists: Mapping[str, Iterable[bytes]], folder: Path, name: str) -> list[Path]:
    """Only one row's JSON is held at a time. The heading goes in the first part."""
    version = b'{"version":%d,' % upgrades.VERSION
    opening = version + heading.model_dump_json().encode()[1:-1]
    later_opening = version + heading.model_dump_json(include={"format"}).encode()[1:-1]
    files, digest = [_File(folder / "1", opening, lists)], sha256(opening)
    for list_name, rows in lists.items():
        for row in rows:
            if not files[-1].has_room_for(row):
                if len(files) == limits.MOST_PARTS:
                    raise Refusal(
                        say("That is too much for {most} files. Ask the bot's host for a backup.", most=len(files))
                    )
                files.append(_File(folder / str(len(files) + 1), later_opening, lists))
            files[-1].add(list_name, row)
            digest.update(row)
    if len(files) == 1:
        files[0].close(None)
        return [_single(files[0], name)]
    paths = []
    for number, file in enumerate(files, 1):
        file.close(Part(export=digest.hexdigest(), number=number, of=len(files)))
        paths.append(file.path.rename(folder / f"{name}.part-{number}-of-{len(files)}.json.gz"))
    return paths
