"""What the bot keeps about the servers it is on, and about itself."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.models.base import Base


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


class Fact(Base):
    """Something the installation remembers, such as which commands it last synced."""

    __tablename__ = "facts"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]
