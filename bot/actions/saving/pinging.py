"""Who is notified. It depends only on what the table can see, and on each person's own choice."""

from collections.abc import Iterable, Sequence

from sqlalchemy import bindparam, select

from bot.actions.base.context import Context
from bot.storage import queries
from bot.storage.models import Campaign, Character, QuietPerson

_QUIET = select(QuietPerson.user_id).where(QuietPerson.user_id.in_(bindparam("people", expanding=True)))


def willing(context: Context, user_ids: Iterable[int | None]) -> tuple[int, ...]:
    """Those who have pings on. Nobody is pinged for what they did themselves."""
    people = [one for one in dict.fromkeys(user_ids) if one is not None and one != context.user_id]
    if not people:
        return ()
    quiet = set(context.session.connection().scalars(_QUIET, {"people": people}))
    return tuple(one for one in people if one not in quiet)


def players_of(context: Context, character: Character, campaign: Campaign) -> Sequence[int]:
    return queries.saved_gms(context.session, campaign) if character.owner_id is None else [character.owner_id]
