"""Files on their way out."""

from collections.abc import Sequence

from bot.results import Download, Notice, Reply
from bot.storage.exports.files import File
from rules.words.messages import say


def downloads(notice: Notice, files: Sequence[File]) -> Reply:
    """The first file comes with the notice, and each of the others in a message of its own."""
    more = []
    for number, file in enumerate(files[1:], 2):
        caption = Notice(say("Part {number} of {all}", number=number, all=len(files)), tone=notice.tone)
        more.append(Download(caption, *file))
    return Reply(private=Download(notice, *files[0]), more=tuple(more))
