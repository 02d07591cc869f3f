"""What is stored. All that belongs to a server is erased with it."""

from bot.storage.models.base import Base
from bot.storage.models.boards import Board
from bot.storage.models.campaigns import Adventure, Campaign, GameMaster, Games, Link, Pending, Phase
from bot.storage.models.characters import LIVING, Character, Portrait, Seat, Status, TradeRequest
from bot.storage.models.clocks import Clock
from bot.storage.models.history import Delivery, Event
from bot.storage.models.installation import Application, QuietPerson, Receipt, Server, Uptime
from bot.storage.models.law import Keeper, Stranger, Visitor
from bot.storage.models.story import Note

__all__ = [
    "LIVING",
    "Adventure",
    "Application",
    "Base",
    "Board",
    "Campaign",
    "Character",
    "Clock",
    "Delivery",
    "Event",
    "GameMaster",
    "Games",
    "Keeper",
    "Link",
    "Note",
    "Pending",
    "Phase",
    "Portrait",
    "QuietPerson",
    "Receipt",
    "Seat",
    "Server",
    "Status",
    "Stranger",
    "TradeRequest",
    "Uptime",
    "Visitor",
]
