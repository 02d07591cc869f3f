"""Lists of characters."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.lookup import finding
from bot.actions.lookup.namesakes import STATUSES
from bot.actions.saving import adding
from bot.actions.showing.sides import way_in
from bot.results import Reply, private
from bot.results.characters import CharacterList, Listed
from bot.storage import queries
from bot.storage.models import Character
from rules.core.record import CUSTODY
from rules.words.messages import Text, present, say, say_counted
from rules.words.stock import named

_MOST_OTHERS = 100
_MOST_DRAFTS = 3
_LATEST_NPCS = 15


def standing_of(character: Character) -> tuple[Text, ...]:
    """How a character stands, for its owner or a GM."""
    abandoned = character.status == "retired" and not character.public and not character.npc
    wanted = character.sheet.wanted
    return present(
        character.persona.role if character.persona else None,
        named("game", character.kind),
        say("abandoned") if abandoned else STATUSES.get(character.status),
        {"waiting": say("waiting to be admitted"), "benched": say("benched")}.get(character.seat or ""),
        say("wanted, {reward}", reward=wanted.price) if wanted and wanted.at_large else None,
        CUSTODY[wanted.custody] if wanted and wanted.custody else None,
        character.sheet.farewell if abandoned else character.sheet.epitaph,
    )


def _role_of(character: Character) -> Text | None:
    if character.persona:
        return character.persona.role
    return say("the GM's") if character.npc else None


def public_listing(context: Context, campaign_id: str | None) -> tuple[Listed, ...]:
    """The characters that the table knows of in a campaign, or outside any. Of the GM's, only the latest."""
    where = Character.campaign_id == campaign_id
    if campaign_id is None:
        where |= Character.seat == "waiting"
    shown = queries.characters(
        context.session,
        Character.server_id == context.server_id,
        where,
        Character.public | Character.named,
        Character.deleted_at.is_(None),
        ~Character.offstage,
        sheets=False,
    )
    older_npcs = {*[one for one in shown if one.npc][:-_LATEST_NPCS]}
    listed = [
        Listed(one.name, present(STATUSES.get(one.status), _role_of(one)), one.owner_id)
        for one in shown
        if one not in older_npcs and (campaign_id is None or one.seat != "waiting")
    ]
    if older_npcs:
        listed.append(Listed(say_counted("…and {count} more.", "…and {count} more.", len(older_npcs)), ()))
    return tuple(listed)


def _own(character: Character, *, active: bool) -> Listed:
    campaign = character.campaign.name if character.campaign else None
    return Listed(character.name, present(say("active") if active else None, *standing_of(character), campaign))


@reads
def listing(context: Context) -> Reply:
    active = finding.active(context)
    mine = adding.peers(context, context.user_id, None)
    at_the_table = public_listing(context, context.here.id if context.here else None)
    others = [one for one in at_the_table if one.owner_id != context.user_id]
    drafts = sorted((one for one in mine if one.draft), key=lambda one: -one.chosen)
    return private(
        CharacterList(
            own=tuple(_own(one, active=one is active) for one in mine),
            others=tuple(others[-_MOST_OTHERS:]),
            drafts={one.id: one.name for one in drafts[:_MOST_DRAFTS]},
            way_in=way_in(context, active) if active else None,
        )
    )
