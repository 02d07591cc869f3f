"""Files on their way out."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.results import Download, Notice, Reply
from bot.storage.exports.exchange import Exported
from bot.storage.exports.packing import pack
from rules.words.messages import say


def packed(heading: Exported, lists: Mapping[str, Iterable[bytes]], name: str) -> list[tuple[str, bytes]]:
    with TemporaryDirectory(prefix="tinstar-") as folder:
        return [(path.name, path.read_bytes()) for path in pack(heading, lists, Path(folder), name)]


def downloads(notice: Notice, files: Sequence[tuple[str, bytes]]) -> Reply:
    """The first file comes with the notice, and each of the others in a message of its own."""
    more = []
    for number, file in enumerate(files[1:], 2):
        caption = Notice(say("Part {number} of {all}", number=number, all=len(files)), tone=notice.tone)
        more.append(Download(caption, *file))
    return Reply(private=Download(notice, *files[0]), more=tuple(more))
