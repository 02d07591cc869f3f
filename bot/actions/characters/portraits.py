"""Giving a character a face."""

from collections.abc import Callable

from bot.actions.base.context import Context
from bot.actions.lookup import finding
from bot.actions.saving.recording import note, notice_of
from bot.actions.slow import Fetch, Lane, slow
from bot.events.characters import PortraitSet
from bot.results import Reply, private
from bot.storage.models import Portrait
from rules.words.errors import Refusal
from rules.words.messages import say


def _set(context: Context, picture: bytes | None, which_character: str | None) -> Reply:
    character = finding.in_the_making(context, which_character)
    if picture is not None:
        context.session.merge(Portrait(character_id=character.id, picture=picture))
    elif old := context.session.get(Portrait, character.id):
        context.session.delete(old)
    facts = PortraitSet(who=character.name, removed=picture is None)
    note(context, character, facts)
    return private(notice_of(facts, say("See it with `/poster` or `/sheet format:image`.")))


@slow
async def change(
    lane: Lane, fetch: Fetch | None, remove: bool, which_character: str | None, prepare: Callable[[bytes], bytes]
) -> Reply:
    """Sets the portrait to the upload as `prepare` makes it in the worker, or removes it."""
    if (fetch is None) != remove:
        raise Refusal(say("Attach an image, or give `remove:True` to take the portrait away."))
    await lane.read(finding.in_the_making, which_character)
    picture = await lane.work(prepare, await fetch()) if fetch else None
    return await lane.write(_set, picture, which_character)
