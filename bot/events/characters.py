"""A character's life on the server, whatever its game."""

from typing import Literal

from pydantic import Field

from bot.events.base import About
from rules.core.checks import Small
from rules.core.numbers import Look
from rules.lifepath.story import Term
from rules.words.messages import Text, say
from rules.words.stock import Word
from rules.words.values import Name
from rules.words.wording import all_of, labelled, lower_case


class _Making(About):
    nature = "step"
    audience = "owner"


class RolledUp(_Making):
    kind = "create"

    typed_in: tuple[Word, ...] = Field((), max_length=50)

    @property
    def told(self) -> Text:
        if self.typed_in:
            return say("{who} was made, with {names} typed in", who=self.who, names=all_of(self.typed_in))
        return say("{who} was rolled up", who=self.who)


class Born(_Making):
    kind = "born"

    digits: Name

    @property
    def told(self) -> Text:
        return say("{who} was born {digits}", who=self.who, digits=self.digits)


class LivedAtOnce(_Making):
    kind = "quick life"

    @property
    def told(self) -> Text:
        return say("{who} was rolled up in one step", who=self.who)


class MadeByGm(_Making):
    kind = "made by gm"

    # None for someone from a briefing.
    archetype: Word | None
    role: Name | None = None

    @property
    def told(self) -> Text:
        if self.role:
            return say("{who} was made, with the role “{role}”", who=self.who, role=self.role)
        if self.archetype:
            return say("{who} was made as a {archetype}", who=self.who, archetype=lower_case(self.archetype))
        return say("{who} was made from a briefing", who=self.who)


class CharacterImported(_Making):
    kind = "character import"

    @property
    def told(self) -> Text:
        return say("{who} was imported, and the history before this came from the file", who=self.who)


class TermLived(About):
    kind = "term"
    nature = "roll"
    audience = "owner"

    term: Term

    @property
    def told(self) -> Text:
        return labelled(self.who, self.term.story)


class DiedYoung(_Making):
    """In a life that was lived in one step."""

    kind = "died young"

    term: Term

    @property
    def told(self) -> Text:
        return labelled(self.who, self.term.epitaph or self.term.story)


class Finished(About):
    kind = "finish"
    nature = "step"

    look: Look = "frontier"

    @property
    def told(self) -> Text:
        told = {"frontier": say("{who} rode in"), "plain": say("{who} came into play")}
        return told[self.look].filled(who=self.who)


class Appeared(About):
    kind = "appear"
    nature = "step"
    audience = "public"

    known_by_name: bool = False

    @property
    def told(self) -> Text:
        return (say("The sheet of {who} was shown") if self.known_by_name else say("{who} appeared")).filled(
            who=self.who
        )


class Kept(About):
    """An extra, whom a GM has made one of their own characters."""

    kind = "keep extra"
    audience = "gm"

    @property
    def told(self) -> Text:
        return say("{who} stays in the story", who=self.who)


class Renamed(About):
    kind = "rename"
    nature = "edit"

    name: Name

    @property
    def told(self) -> Text:
        return say("{who} now goes by {name}", who=self.who, name=self.name)


class Retired(About):
    kind = "retire"
    nature = "edit"

    how: Literal["retired", "abandoned", "returned"]

    @property
    def told(self) -> Text:
        return {
            "retired": say("{who} retired"),
            "abandoned": say("{who} was abandoned"),
            "returned": say("{who} came out of retirement"),
        }[self.how].filled(who=self.who)


class Deleted(About):
    kind = "delete"
    nature = "edit"
    audience = "owner"

    @property
    def told(self) -> Text:
        return say("{who} was deleted", who=self.who)


class PortraitSet(About):
    kind = "portrait"
    routine = True

    removed: bool

    @property
    def told(self) -> Text:
        return (say("{who} has no portrait") if self.removed else say("{who} has a new portrait")).filled(who=self.who)


class Adjusted(About):
    kind = "adjust"
    nature = "ruling"
    audience = "owner"

    name: Word
    amount: Small
    temporary: bool
    reason: Name

    @property
    def told(self) -> Text:
        told = (
            say("{who}: {name} {amount:+} for this adventure ({reason})")
            if self.temporary
            else say("{who}: {name} {amount:+} ({reason})")
        )
        return told.filled(who=self.who, name=self.name, amount=self.amount, reason=self.reason)


class LevelAwarded(About):
    kind = "level"
    nature = "ruling"

    skill: Word
    # Afterwards.
    level: Small

    @property
    def told(self) -> Text:
        return say("{who} reached level {level} in {skill}", who=self.who, level=self.level, skill=self.skill)


class EffectsLifted(About):
    kind = "lift"
    audience = "owner"

    by_leaving: bool = False

    @property
    def told(self) -> Text:
        told = (
            say("{who}: leaving lifted temporary effects") if self.by_leaving else say("{who}: temporary effects ended")
        )
        return told.filled(who=self.who)


class Killed(About):
    kind = "kill"
    nature = "ruling"

    revived: bool

    @property
    def told(self) -> Text:
        return (say("{who} is alive after all") if self.revived else say("{who} is dead")).filled(who=self.who)
