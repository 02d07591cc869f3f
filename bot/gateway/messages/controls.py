"""Buttons, menus and forms on the wire. Each carries all that its click needs, so they outlive a restart.

Nothing is registered with discord.py's view store, which forgets modals on a restart and drops the errors of clicks.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import Any

import discord
from discord import app_commands, ui

from bot.results import clicks
from bot.results.clicks import Click
from bot.results.controls import Button, Choice, Control, FileBox, Form, Pick, Question, TextBox, Tick
from rules.words.messages import Language, Renderer
from rules.words.wording import clip

_ROWS = 5
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "grave": discord.ButtonStyle.danger,
}


def _custom_id(click: Click, server_id: int | None) -> str:
    """A click in a DM comes with no server, so a control sent there names its own."""
    return ":".join((click.verb, str(server_id or ""), *click.arguments))


def _answers(labels: Sequence[Any]) -> Iterator[str]:
    """One for each question of a form."""
    for label in labels:
        given = label.get("component", {})
        answer = given["values"][0] if given.get("values") else given.get("value")
        yield "" if answer is None else str(answer)


def read_click(data: Any) -> tuple[Click | None, int | None]:
    """The click, if it is one of ours, and the server that it names."""
    verb, _, rest = data["custom_id"].partition(":")
    server, *arguments = rest.split(":")
    given = data.get("values") or _answers(data.get("components", ()))
    return clicks.read(verb, [*arguments, *given]), int(server) if server.isdecimal() else None


def _shown(controls: Sequence[Control]) -> list[Control]:
    """A menu is left out if it has nothing to choose."""
    return [control for control in controls if isinstance(control, Button) or control.choices]


def _rows_needed(controls: Sequence[Control], width: int) -> int:
    """A menu takes a whole row."""
    rows = 0
    for are_buttons, run in groupby(controls, lambda one: isinstance(one, Button)):
        rows += ceil(len(list(run)) / (width if are_buttons else 1))
    return rows


def fits(controls: Sequence[Control]) -> bool:
    """Whether there is room for them all without crowding a row."""
    return _rows_needed(_shown(controls), 4) <= _ROWS


def uploads_of(interaction: discord.Interaction) -> list[discord.Attachment]:
    """The files that came with a form. They are resolved as a command's are, since no modal is kept to do it."""
    data: Any = interaction.data
    resolved = data.get("resolved", {})
    kind = discord.AppCommandOptionType.attachment.value
    options: Any = [{"name": key, "type": kind, "value": key} for key in resolved.get("attachments", ())]
    return [upload for _, upload in app_commands.Namespace(interaction, resolved, options)] if options else []


def _width(controls: Sequence[Control]) -> int:
    """A phone wraps a long row raggedly, so rows are as short as the five allowed can be."""
    in_pairs = any(isinstance(one, Button) and one.paired for one in controls)
    widths = (2, 4) if in_pairs else (3, 4)
    return next((width for width in widths if _rows_needed(controls, width) <= _ROWS), 5)


def _options(choices: Sequence[Choice], plain: Renderer, chosen: str | None = None) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=clip(plain(one.label), 100),
            value=one.value,
            description=clip(plain(one.detail), 100) or None,
            default=one.value == chosen,
        )
        for one in choices
    ]


def _item(control: Control, plain: Renderer, server_id: int | None) -> ui.Item[Any]:
    custom_id = _custom_id(control.click, server_id)
    if isinstance(control, Button):
        return ui.Button(label=clip(plain(control.label), 80), style=_STYLES[control.weight], custom_id=custom_id)
    return ui.Select(
        custom_id=custom_id,
        placeholder=clip(plain(control.prompt), 150),
        options=_options(control.choices, plain),
        max_values=min(control.most, len(control.choices)),
    )


def rows_of(controls: Sequence[Control], language: Language, server_id: int | None) -> list[list[ui.Item[Any]]]:
    shown = _shown(controls)
    plain, width = Renderer(language), _width(shown)
    rows: list[list[ui.Item[Any]]] = []
    for control in shown:
        beside_a_button = rows and isinstance(control, Button) and isinstance(rows[-1][-1], ui.Button)
        if not beside_a_button or len(rows[-1]) == width:
            rows.append([])
        rows[-1].append(_item(control, plain, server_id))
    return rows


def view_of(controls: Sequence[Control], language: Language, server_id: int | None) -> ui.View | None:
    if not (rows := rows_of(controls, language, server_id)):
        return None
    view = ui.View(timeout=None)
    for at, row in enumerate(rows):
        for item in row:
            item.row = at
            view.add_item(item)
    view.stop()
    return view


def _input(question: Question, custom_id: str, plain: Renderer) -> ui.Item[Any]:
    match question:
        case TextBox():
            return ui.TextInput(
                custom_id=custom_id,
                style=discord.TextStyle.paragraph if question.longest > 100 else discord.TextStyle.short,
                placeholder=clip(plain(question.hint), 100) or None,
                default=question.written or None,
                max_length=question.longest,
                required=question.required,
            )
        case Pick():
            options = _options(question.choices, plain, question.chosen or question.choices[0].value)
            return ui.Select(custom_id=custom_id, options=options)
        case Tick():
            return ui.Checkbox(custom_id=custom_id, default=question.ticked)
        case FileBox():
            fewest = 1 if question.required else 0
            return ui.FileUpload(
                custom_id=custom_id, required=question.required, min_values=fewest, max_values=FileBox.MOST
            )


def modal_of(form: Form, language: Language, server_id: int | None) -> ui.Modal:
    plain = Renderer(language)
    modal = ui.Modal(title=clip(plain(form.title), 45), custom_id=_custom_id(form.click, server_id))
    for at, question in enumerate(form.questions):
        modal.add_item(ui.Label(text=clip(plain(question.label), 45), component=_input(question, f"blank-{at}", plain)))
    modal.stop()
    return modal
