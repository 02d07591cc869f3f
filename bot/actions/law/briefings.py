"""The GM's briefing for an adventure."""

from sqlalchemy import func, select

from bot.actions.base.context import Context
from bot.actions.law import estimates, outcomes, secret_rolls
from bot.actions.lookup.states import in_jail
from bot.actions.story import notebook
from bot.results.law import AdventureListed, Briefing, Showdown
from bot.results.story import LatestNotes
from bot.storage import queries
from bot.storage.models import Adventure, Campaign, Character, Visitor
from rules.fights.shootout import MOST_FIGHTERS
from rules.story.leads import OF_THE_PARTY
from rules.words.stock import Word

_MOST_ESTIMATES = 4
_MOST_LISTED = 25
_MOST_NOTES = 6


def _other_adventures(context: Context, adventure: Adventure) -> tuple[AdventureListed, ...]:
    """The nearest in number, so that the first of a hundred can be reached too. The latest come first."""
    others = select(Adventure).where(Adventure.campaign_id == adventure.campaign_id, Adventure.id != adventure.id)
    distance = func.abs(Adventure.number - adventure.number)
    nearest = context.session.scalars(
        others.order_by(Adventure.phase == "ended", distance, Adventure.number).limit(_MOST_LISTED)
    )
    latest_first = sorted(nearest, key=lambda one: -one.number)
    return tuple(AdventureListed(one.id, one.heading, one.phase) for one in latest_first)


def _showdowns(
    context: Context, campaign: Campaign, members: list[Character], coming: dict[Character, list[Visitor]]
) -> dict[str, Showdown]:
    party = [one for one in members if one.public and not in_jail(one)]
    room = MOST_FIGHTERS - len(party)
    if room <= 0:
        return {}
    showdowns = {}
    for quarry in list(coming)[:_MOST_ESTIMATES]:
        ids = [hunter.npc_id or "" for hunter in coming[quarry][:room]]
        sheets = queries.characters_by_id(context.session, campaign, ids)
        if quarry in party and len(sheets) == len(ids):
            showdowns[quarry.id] = estimates.showdown(context, campaign, party, [sheets[one] for one in ids])
    return showdowns


def _notes(context: Context, adventure: Adventure) -> LatestNotes:
    """There are none once it has ended, so that its briefing reads the same ever after."""
    if adventure.phase == "ended":
        return LatestNotes()
    coming = [one for roll in adventure.rolls for one in roll.visitors if not one.gone]
    names: list[Word] = [one.person.name for one in coming]
    names += [
        lead.about for lead in adventure.leads if lead.about and lead.subject not in OF_THE_PARTY and not lead.kept
    ]
    sheets = context.session.scalars(select(Visitor.npc_id).where(Visitor.id.in_([one.id for one in coming])))
    about_them = notebook.about(names, [*filter(None, sheets)])
    return notebook.latest(context, _MOST_NOTES, notebook.readable(context, adventure.campaign), about_them)


def briefing(context: Context, adventure: Adventure, *, browsing: bool = False) -> Briefing:
    """With `browsing`, it also leads to the campaign's other adventures."""
    campaign = adventure.campaign
    party = [] if adventure.phase == "ended" else queries.party(context.session, campaign)
    missed = dict.fromkeys(character for character, _ in secret_rolls.missing(party, adventure.rolls))
    coming = outcomes.hunters_coming(context, adventure)
    return Briefing(
        campaign_id=campaign.id,
        campaign=campaign.name,
        adventure_id=adventure.id,
        heading=adventure.heading,
        phase=adventure.phase,
        prepared_at=adventure.prepared_at,
        rolls=outcomes.rolls_as_told(context, adventure),
        untroubled=tuple(one.name for one in party if not secret_rolls.due(one)),
        missed=tuple(one.name for one in missed),
        hunted={quarry.id: quarry.name for quarry in coming},
        showdowns=_showdowns(context, campaign, party, coming),
        others=_other_adventures(context, adventure) if browsing else None,
        leads=adventure.leads,
        notes=_notes(context, adventure),
    )
