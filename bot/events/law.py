"""Wanted records, who is on the trail, and how it ends."""

from typing import Self

from pydantic import Field

from bot.events.base import About, Count, Facts
from rules.core.record import MOST_CHARGES, Motive, Record, charges_of, terms_of
from rules.law.whereabouts import Whereabouts, at
from rules.story.people import Witness
from rules.words.messages import Text, say
from rules.words.stock import Word
from rules.words.values import Frozen, Name
from rules.words.wording import DOLLAR, all_of, dollars, full_stop, lower_case, sentences, whole_dollars


class _Record(About):
    dead_or_alive: bool
    reward: Count
    currency: Name = DOLLAR
    motives: tuple[Motive, ...] = Field(max_length=MOST_CHARGES)

    @classmethod
    def of(cls, who: str, record: Record) -> Self:
        return cls(
            who=who,
            dead_or_alive=record.dead_or_alive,
            reward=record.reward,
            currency=record.currency,
            motives=record.motives,
        )

    @property
    def told(self) -> Text:
        return say(
            "{who} is wanted {terms} for {reward}: {charges}",
            who=self.who,
            terms=terms_of(self.dead_or_alive),
            reward=whole_dollars(self.reward, self.currency),
            charges=lower_case(all_of(charges_of(self.motives))),
        )


class RecordRolled(_Record):
    kind = "wanted"
    nature = "roll"


class RecordWritten(_Record):
    kind = "record written"
    nature = "ruling"


class Pardoned(About):
    kind = "pardon"
    nature = "ruling"

    was_wanted: bool
    may_roll_again: bool

    @property
    def told(self) -> Text:
        if not self.was_wanted:
            return say("{who} has no record, and may roll for the law again", who=self.who)
        if self.may_roll_again:
            return say("{who} was pardoned, and may roll for the law again", who=self.who)
        return say("{who} was pardoned", who=self.who)


class RecognitionDie(Frozen):
    face: Count
    chance: Count
    wanted_there: bool

    @property
    def told(self) -> Text:
        told = (
            say("D100: {face}, against {chance}% (wanted there)")
            if self.wanted_there
            else say("D100: {face}, against {chance}% (not wanted there)")
        )
        return told.filled(face=self.face, chance=self.chance)


class RecognitionRolled(About):
    kind = "recognize"
    nature = "roll"

    place: Word
    recognized: bool
    # Left out of what the table is told.
    die: RecognitionDie | None = None
    witness: Witness | None = None

    @property
    def told(self) -> Text:
        told = say("{who} is recognized in {where}") if self.recognized else say("{who} is not recognized in {where}")
        outcome = told.filled(who=self.who, where=at(self.place))
        if self.die is None:
            return outcome
        return sentences(full_stop(outcome), self.witness.told if self.witness else None, self.die.told)


class ArrivalRolled(RecognitionRolled):
    """The one that a place gets in an adventure."""

    kind = "arrival"
    audience = "gm"


class Travelled(Facts):
    kind = "travel"
    nature = "ruling"
    audience = "public"

    to: Whereabouts
    came_from: Whereabouts | None

    @property
    def told(self) -> Text:
        return say("The party arrives in {where}", where=self.to.where)


class Captured(About):
    kind = "capture"
    nature = "ruling"

    alive: bool
    reward: Count
    currency: Name = DOLLAR
    # How many shared it. Each has an event just before this one.
    paid: Count

    @property
    def told(self) -> Text:
        if not self.paid:
            return (say("{who} is captured") if self.alive else say("{who} is brought in dead")).filled(who=self.who)
        told = (
            say("{who} is captured, for a reward of {reward}")
            if self.alive
            else say("{who} is brought in dead, for a reward of {reward}")
        )
        return told.filled(who=self.who, reward=whole_dollars(self.reward, self.currency))


class RewardPaid(About):
    kind = "reward"
    nature = "ruling"

    cents: Count
    currency: Name = DOLLAR
    captive: Name

    @property
    def told(self) -> Text:
        money = dollars(self.cents, self.currency)
        return say("{who} is paid {money} for {captive}", who=self.who, money=money, captive=self.captive)


class Escaped(About):
    kind = "escape"
    nature = "ruling"

    # How many more took up the trail.
    hunters: Count

    @property
    def told(self) -> Text:
        return say("{who} breaks out of jail", who=self.who)


class Released(About):
    kind = "release"
    nature = "ruling"

    @property
    def told(self) -> Text:
        return say("{who} is released, and no longer wanted", who=self.who)


class Hanged(About):
    kind = "gallows"
    nature = "ruling"

    @property
    def told(self) -> Text:
        return say("{who} goes to the gallows", who=self.who)


class HunterArrived(About):
    kind = "hunter arrived"
    audience = "gm"

    quarry: Name

    @property
    def told(self) -> Text:
        return say("{who} comes for {quarry}", who=self.who, quarry=self.quarry)


class HunterMarked(Facts):
    kind = "hunter"
    audience = "gm"

    name: Name
    gone: bool

    @property
    def told(self) -> Text:
        return (say("{name} is gone for good") if self.gone else say("{name} is back on the trail")).filled(
            name=self.name
        )


class TrailCold(About):
    kind = "trail cold"
    audience = "gm"

    chance: Count

    @property
    def told(self) -> Text:
        return say(
            "The last hunter after {who} is gone. The chance of a new one is now {chance}% an adventure",
            who=self.who,
            chance=self.chance,
        )
