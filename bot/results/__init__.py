"""What actions return: frozen values, each addressed to the table or the caller. The GMs' are stored as deliveries."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

Tone = Literal["plain", "good", "bad", "secret"]


@dataclass(frozen=True, slots=True)
class Result:
    pass


@dataclass(frozen=True, slots=True)
class Offer:
    """A next step that takes one click. The verb names an entry in the table of clicks."""

    label: str
    verb: str
    arguments: tuple[str, ...] = ()
    weight: Literal["plain", "main", "grave"] = "plain"


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    value: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Menu:
    """Several next steps. The value chosen follows the arguments."""

    prompt: str
    verb: str
    arguments: tuple[str, ...]
    choices: tuple[Choice, ...]
    most: int = 1


@dataclass(frozen=True, slots=True)
class Blank:
    label: str
    hint: str = ""
    longest: int = 100
    required: bool = True


@dataclass(frozen=True, slots=True)
class Form:
    """A pop-up to type in. What is typed follows the arguments."""

    title: str
    verb: str
    arguments: tuple[str, ...]
    blanks: tuple[Blank, ...]


@dataclass(frozen=True, slots=True)
class Notice(Result):
    """Plain text: the outcome, any details, and what to do next."""

    text: str
    lines: tuple[str, ...] = ()
    next: str = ""
    offers: tuple[Offer | Menu, ...] = ()
    tone: Tone = "plain"
    # A user to name before the text.
    about: int | None = None


@dataclass(frozen=True, slots=True)
class Download(Result):
    notice: Notice
    # Gives the file's name and bytes. It can be slow, so it is called off the event loop.
    pack: Callable[[], tuple[str, bytes]]


@dataclass(frozen=True, slots=True)
class Posted:
    """A public message that is kept up to date."""

    board_id: str
    shows: Result
    channel_id: int
    message_id: int | None


@dataclass(frozen=True, slots=True)
class Reply:
    table: Result | None = None
    caller: Result | None = None
    # Whether the caller's result takes the place of the private message they clicked.
    replace: bool = False
    # Where the table is, when that is not where the caller is.
    channel_id: int | None = None
    board: Posted | None = None
    form: Form | None = None


def private(result: Result | str, next: str = "") -> Reply:
    return Reply(caller=Notice(result, next=next) if isinstance(result, str) else result)


def panel(result: Result) -> Reply:
    return Reply(caller=result, replace=True)
