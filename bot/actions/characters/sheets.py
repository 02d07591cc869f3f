"""Showing a sheet."""

from dataclasses import replace
from typing import Literal

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.base.rights import Right, may
from bot.actions.lookup import finding
from bot.actions.showing.sides import back_of, face_of, front_of
from bot.actions.story.notebook import beside_the_sheet
from bot.results import Reply, private
from bot.results.characters import FaceShown, Format


@reads
def show(
    context: Context, which_character: str | None, side: Literal["front", "back"] | None = None, format: Format = "chat"
) -> Reply:
    character = finding.character(context, which_character, Right.BACK if side == "back" else Right.NAME)
    if not may(context, character, Right.FRONT):
        face = face_of(context, character)
        if isinstance(face, FaceShown):
            face = replace(face, notes=beside_the_sheet(context, character, for_the_table=True))
        return Reply(public=face)
    # A PDF is for printing, so whoever may have both sides gets both unless they ask for the front.
    if side == "back" or (side is None and format == "pdf" and may(context, character, Right.BACK)):
        notes = beside_the_sheet(context, character, for_the_table=False)
        return private(replace(back_of(context, character, format), notes=notes))
    notes = beside_the_sheet(context, character, for_the_table=character.public)
    shown = replace(front_of(context, character, format), notes=notes)
    return Reply(public=shown) if character.public else private(shown)
