"""Showing a sheet."""

from dataclasses import replace
from typing import Literal

from bot.actions import finding
from bot.actions.rights import Right, may
from bot.actions.scene import Scene, reads
from bot.results import Offer, Reply, private
from bot.results.characters import BackShown, Format, FrontShown
from bot.storage import queries
from bot.storage.models import Character


def front_of(scene: Scene, character: Character, format: Format = "chat") -> FrontShown:
    standing: str = "" if character.status == "finished" else character.status
    offers = []
    if character.draft:
        standing = "a draft, which the table cannot see"
        offers = [Offer("Finish", "finish", (character.id,), "main"), Offer("Keep working", "resume", (character.id,))]
    elif character.npc and not character.on_table:
        standing = "the GM's secret"
        offers = [Offer("Show to the table", "npc-show", (character.id,))]
    portrait = None if format == "chat" else queries.portrait_of(scene.session, character)
    return FrontShown(character.id, character.sheet.front(character.name), format, portrait, standing, tuple(offers))


def back_of(scene: Scene, character: Character, format: Format = "chat") -> BackShown:
    back = character.sheet.back(character.name)
    notes = {
        "Recognized for this adventure: checks with the law are harder.": character.exposed,
        "Some characteristics were typed in.": character.typed_in,
        "Imported from a file.": character.imported,
    }
    back = replace(back, notes=(*back.notes, *(note for note, applies in notes.items() if applies)))
    portrait = None if format == "chat" else queries.portrait_of(scene.session, character)
    unspent = character.living and character.sheet.has_points
    offers = (Offer("Spend points", "resume", (character.id,)),) if unspent else ()
    return BackShown(back, character.sheet.front(character.name), format, portrait, offers)


@reads
def show(
    scene: Scene, typed: str | None, side: Literal["front", "back"] | None = None, format: Format = "chat"
) -> Reply:
    character = finding.character(scene, typed, Right.BACK if side == "back" else Right.FRONT)
    # A PDF is for printing, so whoever may have both sides gets both unless they ask for the front.
    if side == "back" or (side is None and format == "pdf" and may(scene, character, Right.BACK)):
        return private(back_of(scene, character, format))
    shown = front_of(scene, character, format)
    return Reply(table=shown) if character.on_table else private(shown)
