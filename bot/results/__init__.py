"""What actions return: frozen values, each addressed to the table or the caller. The GMs' are stored as deliveries."""

from dataclasses import dataclass
from typing import Literal

from bot.results.controls import Button, Control, Form
from rules.words.errors import Refusal
from rules.words.messages import Text

Tone = Literal["plain", "good", "bad", "secret"]


@dataclass(frozen=True, slots=True)
class Result:
    @property
    def slow_to_draw(self) -> bool:
        """Whether its view has much to work out, and so must be called off the event loop."""
        return False


@dataclass(frozen=True, slots=True)
class Notice(Result):
    """The outcome, any details, and what to do next."""

    text: Text
    lines: tuple[Text, ...] = ()
    next: Text = ""
    controls: tuple[Control, ...] = ()
    tone: Tone = "plain"


@dataclass(frozen=True, slots=True)
class Download(Result):
    notice: Notice
    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Posted:
    """A public message that is kept up to date."""

    board_id: str
    shows: Result
    channel_id: int
    message_id: int | None
    language: str
    # Its number among the board's drawings.
    drawing: int
    # Whom to notify if it is posted afresh.
    pings: tuple[int, ...] = ()
    # Posted afresh at the bottom of the channel, and the old message removed.
    moves: bool = False


@dataclass(frozen=True, slots=True)
class Ping:
    """A line in a channel that notifies some people, since an edit to a board notifies nobody."""

    channel_id: int
    people: tuple[int, ...]
    text: Text
    controls: tuple[Control, ...] = ()


@dataclass(frozen=True, slots=True)
class Reply:
    public: Result | None = None
    private: Result | None = None
    # Each follows the private result in a message of its own.
    more: tuple[Result, ...] = ()
    # Whether the private result takes the place of the private message that was clicked.
    replace: bool = False
    # Takes the place of the private message that was clicked, when the private result is to go under it.
    redrawn: Result | None = None
    # Where the public result goes, when that is not where the caller is.
    channel_id: int | None = None
    # Whom the public result notifies.
    pings: tuple[int, ...] = ()
    board: Posted | None = None
    # A form, or the facts from which a view lays one out.
    form: Form | Result | None = None


class RefusalWithButtons(Refusal):
    """A refusal with a way forward that takes one click."""

    def __init__(self, text: Text, *buttons: Button) -> None:
        super().__init__(text)
        self.buttons = buttons


def private(result: Result) -> Reply:
    return Reply(private=result)


def panel(result: Result) -> Reply:
    return Reply(private=result, replace=True)
