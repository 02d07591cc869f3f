"""Lists of characters."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.lookup import finding
from bot.actions.lookup.namesakes import STATUSES
from bot.actions.saving import adding
from bot.actions.showing.sides import way_in
from bot.results import Reply, clicks, private
from bot.results.characters import Listed, Roster
from bot.results.controls import Button
from bot.storage import queries
from bot.storage.models import Character
from rules.core.record import CUSTODY
from rules.words.messages import Text, present, say
from rules.words.stock import named


def standing_of(character: Character) -> tuple[Text, ...]:
    """How a character stands, for its owner or a GM."""
    abandoned = character.status == "retired" and not character.public and not character.npc
    wanted = character.sheet.wanted
    return present(
        named("game", character.kind),
        say("abandoned") if abandoned else STATUSES.get(character.status),
        {"waiting": say("waiting to be admitted"), "benched": say("benched")}.get(character.seat or ""),
        say("wanted, {reward}", reward=wanted.price) if wanted and wanted.at_large else None,
        CUSTODY[wanted.custody] if wanted and wanted.custody else None,
        character.sheet.farewell if abandoned else character.sheet.epitaph,
    )


def public_listing(context: Context, campaign_id: str | None) -> tuple[Listed, ...]:
    """The characters that the table knows of in a campaign, or outside any."""
    where = Character.campaign_id == campaign_id
    if campaign_id is None:
        where |= Character.seat == "waiting"
    shown = queries.characters(
        context.session,
        Character.server_id == context.server_id,
        where,
        Character.public | Character.named,
        Character.deleted_at.is_(None),
        sheets=False,
    )
    return tuple(
        Listed(one.name, present(STATUSES.get(one.status), say("the GM's") if one.npc else None), one.owner_id)
        for one in shown
        if campaign_id is None or one.seat != "waiting"
    )


@reads
def listing(context: Context) -> Reply:
    current, mine = finding.active(context), adding.peers(context, context.user_id, None)
    own = tuple(
        Listed(
            one.name,
            present(
                say("active") if one is current else None,
                *standing_of(one),
                one.campaign.name if one.campaign else None,
            ),
        )
        for one in mine
    )
    others = [
        one
        for one in public_listing(context, context.here.id if context.here else None)
        if one.owner_id != context.user_id
    ]
    next_step = (
        say("Switch with `/character use`.")
        if own
        else say("Make yours with `/character create` or `/lifepath start`.")
    )
    drafts = sorted((one for one in mine if one.draft), key=lambda one: -one.chosen)[:3]
    buttons = (
        *(Button(say("Keep working on {name}", name=one.name), clicks.Resume(one.id)) for one in drafts),
        *(way_in(context, current) if current else ()),
    )
    return private(
        Roster(
            say("Characters"), ((say("Yours"), own), (say("At the table"), tuple(others[-100:]))), next_step, buttons
        )
    )
