"""An adventure's newspaper, as the facts that it reports. The table saw all of them."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from rules.law.whereabouts import Whereabouts
from rules.words.stock import Word
from rules.words.values import Frozen, Line, Name
from rules.words.wording import DOLLAR

LONGEST_HEADLINE = 80
MOST_NAMED = 3
MOST_REPORTS = 8
MOST_REWARDS = 4
MOST_LETTERS = 3
# More than a page shows.
_KEPT_OF_A_LETTER = 300

Topic = Literal[
    "hanging",
    "death",
    "escape",
    "capture",
    "body",
    "gunfight",
    "revival",
    "poster",
    "freedom",
    "standoff",
    "attack",
    "sighting",
    "journey",
    "newcomer",
    "retirement",
    "looting",
    "purchase",
    "feat",
    "blunder",
]
# A capture and an escape weigh the same, so that the later one leads.
WEIGHTS: dict[Topic, int] = {
    "hanging": 90,
    "escape": 80,
    "capture": 80,
    "body": 75,
    "gunfight": 70,
    "death": 65,
    "revival": 60,
    "freedom": 50,
    "poster": 50,
    "standoff": 45,
    "attack": 40,
    "sighting": 30,
    "journey": 25,
    "retirement": 20,
    "newcomer": 15,
    "looting": 10,
    "purchase": 5,
    "feat": 5,
    "blunder": 5,
}
_DEATH_IN_THE_PARTY = 95

Count = Annotated[int, Field(ge=0, le=10**18)]
Headline = Annotated[Name, StringConstraints(max_length=LONGEST_HEADLINE)]


class People(Frozen):
    """The first few by name, and how many there were in all."""

    named: tuple[Name, ...] = Field((), max_length=MOST_NAMED)
    count: Count = 0

    @classmethod
    def of(cls, *names: str) -> "People":
        different = tuple(dict.fromkeys(names))
        return cls(named=different[:MOST_NAMED], count=len(different))


class Report(Frozen):
    """All that an adventure brought on one topic."""

    topic: Topic
    who: People = People()
    # Whether a player's character is among them.
    of_the_party: bool = False
    # Captors, attackers or looters.
    by: People = People()
    # None if it is unknown, or was in several places.
    where: Whereabouts | None = None
    times: Count = 1
    # Crimes, a purchase or a skill.
    things: tuple[Word, ...] = Field((), max_length=MOST_NAMED)
    cents: Count = 0
    currency: Name = DOLLAR
    # How gunfights ended.
    dead: People = People()
    down: People = People()
    taken: People = People()
    fled: People = People()

    @property
    def weight(self) -> int:
        if self.topic == "death" and self.of_the_party:
            return _DEATH_IN_THE_PARTY
        return WEIGHTS[self.topic]


class Reward(Frozen):
    name: Name
    amount: Count
    currency: Name = DOLLAR


class Letter(Frozen):
    """The start of a shared note, as it read when the adventure ended."""

    subject: Word | None
    text: Line

    @classmethod
    def of(cls, subject: Word | None, text: str) -> "Letter":
        return cls(subject=subject, text=" ".join(text.split())[:_KEPT_OF_A_LETTER])


class Edition(Frozen):
    """It is fixed when the adventure ends, but for the headline."""

    # The weightiest first.
    reports: tuple[Report, ...] = Field((), max_length=MOST_REPORTS)
    where: Whereabouts | None = None
    # The highest first.
    rewards: tuple[Reward, ...] = Field((), max_length=MOST_REWARDS)
    more_rewards: Count = 0
    more_letters: Count = 0
    # The GM's, in place of the lead report's.
    headline: Headline | None = None
