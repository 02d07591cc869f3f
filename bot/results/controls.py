"""Buttons, menus and forms. Each holds the click that it stands for."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from bot.results.clicks import Click
from rules.words.messages import Text


@dataclass(frozen=True, slots=True)
class Button:
    label: Text
    click: Click
    weight: Literal["plain", "main", "grave"] = "plain"
    # One of two that must share a row.
    paired: bool = False


@dataclass(frozen=True, slots=True)
class Choice:
    label: Text
    value: str
    detail: Text = ""


@dataclass(frozen=True, slots=True)
class Menu:
    """What is chosen fills the fields that the click leaves at their defaults."""

    prompt: Text
    click: Click
    choices: tuple[Choice, ...]
    most: int = 1


Control = Button | Menu


@dataclass(frozen=True, slots=True)
class TextBox:
    label: Text
    hint: Text = ""
    longest: int = 100
    required: bool = True
    # What it holds when the form opens.
    written: str = ""


@dataclass(frozen=True, slots=True)
class Pick:
    """One of some choices, which starts at the first unless another is chosen."""

    label: Text
    choices: tuple[Choice, ...]
    chosen: str = ""


@dataclass(frozen=True, slots=True)
class Tick:
    label: Text
    ticked: bool = False


@dataclass(frozen=True, slots=True)
class FileBox:
    """The files go to the action beside the click, since no field of one could hold them."""

    # Discord's limit.
    MOST: ClassVar[int] = 10

    label: Text
    required: bool = True


Question = TextBox | Pick | Tick | FileBox


@dataclass(frozen=True, slots=True)
class Form:
    """The answers fill the fields that the click leaves at their defaults."""

    title: Text
    click: Click
    questions: tuple[Question, ...]
