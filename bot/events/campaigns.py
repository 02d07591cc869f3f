"""A campaign's own business, and seats in it."""

from typing import Annotated, Literal

from pydantic import Field

from bot.events.base import About, Count, Facts
from rules.words.languages import own_name
from rules.words.messages import Text, say, say_counted
from rules.words.stock import Word, glossary, named
from rules.words.values import Frozen, Name
from rules.words.wording import all_of, capitalised, joined, series

Flag = Literal["deleted", "secret past", "recognized", "typed in", "imported", "ruled on elsewhere"]
Move = Literal["admit", "refuse", "bench", "unbench"]
Pace = Literal["live", "post"]
USUAL_HOURS, MOST_HOURS = 24, 336
Hours = Annotated[int, Field(ge=1, le=MOST_HOURS)]

FLAGS: dict[Flag, Text] = {
    "deleted": say("deleted"),
    "secret past": say("former bounty hunter"),
    "recognized": say("recognized"),
    "typed in": say("scores typed in"),
    "imported": say("imported"),
    "ruled on elsewhere": say("ruled on in another campaign"),
}


def heading(number: int, title: str | None) -> Text:
    told = say("Adventure {number}: {title}") if title else say("Adventure {number}")
    return told.filled(number=number, title=title or "")


def by_post(hours: int) -> Text:
    return say_counted("By post: {count} hour to act", "By post: {count} hours to act", hours)


class Settings(Frozen):
    d20_ties_pass: bool
    # One game's key, or "both".
    games: Name
    language: Name = "en"
    pace: Pace = "live"
    hours: Hours = USUAL_HOURS

    @property
    def lines(self) -> tuple[Text, ...]:
        games = say("Characters: {game} only", game=named("game", self.games))
        if self.games == "both":
            games = say("Characters: {games}", games=all_of(named("game", key) for key in glossary()["game"]))
        ties = say("D20 ties pass") if self.d20_ties_pass else say("D20 ties fail")
        pace = by_post(self.hours) if self.pace == "post" else say("Pace: live")
        return ties, games, say("Language: {name}", name=own_name(self.language)), pace


class CampaignBegan(Facts):
    kind = "campaign"

    name: Name

    @property
    def told(self) -> Text:
        return say("{name} began", name=self.name)


class CampaignImported(Facts):
    kind = "import"
    audience = "gm"

    name: Name

    @property
    def told(self) -> Text:
        return say("{name} was imported", name=self.name)


class SettingsChanged(Facts):
    kind = "settings"
    routine = True

    settings: Settings

    @property
    def told(self) -> Text:
        return joined(". ", (say("The settings changed"), *self.settings.lines))


class GmsChanged(Facts):
    kind = "gm"
    routine = True

    campaign: Name
    joined: bool

    @property
    def told(self) -> Text:
        return (say("Became a GM of {campaign}") if self.joined else say("A GM left {campaign}")).filled(
            campaign=self.campaign
        )


class TableChanged(Facts):
    kind = "tables"
    audience = "gm"

    table: Word
    reset: bool

    @property
    def told(self) -> Text:
        return (say("{name} was reset") if self.reset else say("{name} was imported")).filled(
            name=capitalised(self.table)
        )


class AdventureTurned(Facts):
    kind = "adventure"
    routine = True

    number: Count
    title: Name | None
    ended: bool

    @property
    def told(self) -> Text:
        return (say("{adventure} ended") if self.ended else say("{adventure} began")).filled(
            adventure=heading(self.number, self.title)
        )


class Recovered(About):
    """A GM's character, from one adventure to the next."""

    kind = "recovered"
    audience = "gm"
    routine = True

    @property
    def told(self) -> Text:
        return say("{who} is whole again", who=self.who)


class AskedToJoin(About):
    kind = "join"
    audience = "owner"

    campaign: Name
    flags: tuple[Flag, ...] = Field(max_length=len(FLAGS))

    @property
    def told(self) -> Text:
        told = say("{who} asks to join {campaign} ({notes})") if self.flags else say("{who} asks to join {campaign}")
        return told.filled(who=self.who, campaign=self.campaign, notes=series(FLAGS[flag] for flag in self.flags))


class SeatChanged(About):
    kind = "seat"

    campaign: Name
    move: Move

    @property
    def told(self) -> Text:
        return {
            "admit": say("{who} joined {campaign}"),
            "refuse": say("{who} was not admitted to {campaign}"),
            "bench": say("{who} sits out of {campaign}"),
            "unbench": say("{who} is back in {campaign}"),
        }[self.move].filled(who=self.who, campaign=self.campaign)


class Left(About):
    kind = "leave"

    campaign: Name

    @property
    def told(self) -> Text:
        return say("{who} left {campaign}", who=self.who, campaign=self.campaign)
