"""A database belongs to one Discord application.

Another one's bot would find itself on none of the stored servers, and in time erase them all.
"""

from sqlalchemy import Connection, delete, select, update
from sqlalchemy.orm import Session

from bot.storage.models import Application, Board
from rules.words.errors import Refusal
from rules.words.messages import say


def require_owner(database: Session | Connection, application_id: int, moving_to: int | None) -> None:
    """Refuse an application unless the database is its own, is nobody's yet or is being moved to it."""
    owners = database.scalars(select(Application.id).order_by(Application.id)).all()
    if owners and application_id not in owners and application_id != moving_to:
        raise Refusal(
            say(
                "This database belongs to Discord application {owner}, and DISCORD_TOKEN is for {other}. "
                "Put the right token back, or name another database in DATABASE_URL.",
                owner=str(owners[0]),
                other=str(application_id),
            ),
            say("To move the database on purpose, set MOVE_TO_APPLICATION={other}.", other=str(application_id)),
        )


def claim(session: Session, application_id: int, moving_to: int | None) -> bool:
    """Make the application the only owner, if it may be. Returns whether the database moved to it."""
    require_owner(session, application_id, moving_to)
    is_new = session.get(Application, application_id) is None
    former_owners = session.scalars(
        delete(Application).where(Application.id != application_id).returning(Application.id)
    )
    moved = bool(former_owners.all()) and is_new
    if is_new:
        session.add(Application(id=application_id))
    if moved:
        # A bot can edit only its own messages, so each board is posted afresh.
        session.execute(update(Board).values(message_id=None))
    return moved
