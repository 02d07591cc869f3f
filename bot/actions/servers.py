"""Which server a command sent in a DM is about."""

from sqlalchemy import and_, or_, select
from sqlalchemy.orm import Session

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.storage.models import Campaign, Character
from rules.words.names import matches

# Membership is asked of Discord for each.
_MOST_SERVERS = 5


@reads
def servers(context: Context, campaign: str | None, character: str | None) -> list[int]:
    """Where the caller runs a campaign or has a character, narrowed by any that they named."""
    run = Campaign.id.in_(context.runs)
    theirs = or_(Character.owner_id == context.user_id, Character.campaign_id.in_(context.runs))
    present = and_(theirs, Character.deleted_at.is_(None))
    played_in = Campaign.id.in_(select(Character.campaign_id).where(present))
    campaigns = context.session.execute(
        select(Campaign.server_id, Campaign.id, Campaign.name).where(or_(run, played_in))
    ).all()
    characters = context.session.execute(select(Character.server_id, Character.id, Character.name).where(present)).all()
    found = {server_id for server_id, _, _ in (*campaigns, *characters)}
    for typed, rows in ((campaign, campaigns), (character, characters)):
        if typed and len(found) > 1:
            names = set(matches(typed, (name for _, _, name in rows), any_word=True))
            found = found & {server_id for server_id, key, name in rows if key == typed or name in names} or found
    return sorted(found)[:_MOST_SERVERS]


def servers_not_in_english(session: Session) -> set[int]:
    return set(session.scalars(select(Campaign.server_id).where(Campaign.language != "en")))
