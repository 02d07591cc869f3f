"""Buttons, menus and pop-ups. Each carries all that its click needs, so they outlive a restart.

Nothing is registered with discord.py's view store, which forgets modals on a restart and drops the errors of clicks.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.results import Form, Menu, Offer
from bot.views.markup import clip

_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "grave": discord.ButtonStyle.danger,
}


class Click(NamedTuple):
    verb: str
    server_id: int | None
    arguments: list[str]


def _custom_id(verb: str, arguments: Sequence[str], server_id: int | None) -> str:
    """A click in a DM comes with no server, so a control sent there names its own."""
    return ":".join((verb, str(server_id or ""), *arguments))


def _typed(components: Sequence[Any]) -> Iterator[str]:
    for component in components:
        inner = component.get("components") or [component.get("component", component)]
        yield from (one.get("value") or "" for one in inner)


def read_click(data: Any) -> Click:
    verb, _, rest = data["custom_id"].partition(":")
    server, *arguments = rest.split(":")
    given = data.get("values") or _typed(data.get("components", ()))
    return Click(verb, int(server) if server.isdecimal() else None, [*arguments, *given])


def _width(offers: Sequence[Offer | Menu]) -> int:
    """A phone wraps a long row raggedly, so rows are as short as the five allowed can be. Counters stay in pairs."""
    narrowest = 2 if offers[0].verb == "count" else 3
    buttons = sum(isinstance(offer, Offer) for offer in offers)
    if buttons < len(offers):
        return 5
    return next((width for width in (narrowest, 4) if buttons <= 5 * width), 5)


def controls(offers: Sequence[Offer | Menu], server_id: int | None) -> ui.View | None:
    view, row, beside = ui.View(timeout=None), 0, 0
    width = _width(offers)
    for offer in offers:
        custom_id = _custom_id(offer.verb, offer.arguments, server_id)
        if isinstance(offer, Offer):
            if beside == width:
                row, beside = row + 1, 0
            view.add_item(
                ui.Button(label=clip(offer.label, 80), style=_STYLES[offer.weight], custom_id=custom_id, row=row)
            )
            beside += 1
        elif offer.choices:
            options = [
                discord.SelectOption(
                    label=clip(one.label, 100), value=one.value, description=clip(one.detail, 100) or None
                )
                for one in offer.choices
            ]
            row += bool(beside)
            most = min(offer.most, len(options))
            view.add_item(
                ui.Select(custom_id=custom_id, placeholder=offer.prompt, options=options, max_values=most, row=row)
            )
            row, beside = row + 1, 0
    view.stop()
    return view if view.children else None


def pop_up(form: Form, server_id: int | None) -> ui.Modal:
    modal = ui.Modal(title=clip(form.title, 45), custom_id=_custom_id(form.verb, form.arguments, server_id))
    for at, blank in enumerate(form.blanks):
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=f"blank-{at}",
            style=discord.TextStyle.paragraph if blank.longest > 100 else discord.TextStyle.short,
            placeholder=clip(blank.hint, 100) or None,
            max_length=blank.longest,
            required=blank.required,
        )
        modal.add_item(ui.Label(text=clip(blank.label, 45), component=box))
    modal.stop()
    return modal
