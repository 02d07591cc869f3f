"""What the bot keeps about the servers it is on, and about itself."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.models.base import Base, Identified


class Server(Base):
    __tablename__ = "servers"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    removed_at: Mapped[datetime | None]


class QuietPerson(Base):
    """Someone who has turned pings off."""

    __tablename__ = "quiet_people"

    user_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)


class Receipt(Base):
    """An interaction that has had its effect."""

    __tablename__ = "receipts"

    interaction_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    at: Mapped[datetime]


class Application(Base):
    """The Discord application to which the database belongs."""

    __tablename__ = "applications"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    # Of the commands as they were last sent.
    commands_digest: Mapped[str | None]


class Uptime(Identified):
    """A stretch of time in which one shard was connected."""

    __tablename__ = "uptime"

    shard: Mapped[int]
    shard_count: Mapped[int]
    since: Mapped[datetime]
    until: Mapped[datetime] = mapped_column(index=True)
