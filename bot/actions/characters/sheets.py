"""Showing a sheet."""

from typing import Literal

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.base.rights import Right, may
from bot.actions.lookup import finding
from bot.actions.showing.sides import back_of, face_of, front_of
from bot.results import Reply, private
from bot.results.characters import Format


@reads
def show(
    context: Context, which_character: str | None, side: Literal["front", "back"] | None = None, format: Format = "chat"
) -> Reply:
    character = finding.character(context, which_character, Right.BACK if side == "back" else Right.NAME)
    if not may(context, character, Right.FRONT):
        return Reply(public=face_of(context, character))
    # A PDF is for printing, so whoever may have both sides gets both unless they ask for the front.
    if side == "back" or (side is None and format == "pdf" and may(context, character, Right.BACK)):
        return private(back_of(context, character, format))
    shown = front_of(context, character, format)
    return Reply(public=shown) if character.public else private(shown)
