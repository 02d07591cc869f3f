"""Parts of a sentence that Discord draws for itself."""

from dataclasses import dataclass
from datetime import datetime

from rules.words.messages import Renderer, Text, say


@dataclass(frozen=True, slots=True)
class _Tag:
    tag: str

    def render(self, renderer: Renderer) -> str:
        return self.tag


def user(user_id: int | None) -> Text:
    return _Tag(f"<@{user_id}>") if user_id else ""


def channel(channel_id: int) -> Text:
    return _Tag(f"<#{channel_id}>")


def utc(when: datetime) -> Text:
    """For menus and files, where Discord draws nothing."""
    return say("{time} UTC", time=when.strftime("%Y-%m-%d %H:%M"))


def moment(timestamp: float) -> Text:
    """In the reader's own time zone."""
    return _Tag(f"<t:{int(timestamp)}:f>")


def countdown(when: datetime) -> Text:
    """Such as “in 3 hours”, which Discord keeps true."""
    return _Tag(f"<t:{int(when.timestamp())}:R>")
