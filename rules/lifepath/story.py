"""A term that has been lived: its facts, and how they are told."""

from typing import Literal

from pydantic import Field

from rules.core.checks import Small
from rules.lifepath.traits import Attribute, Stage
from rules.words.messages import Text, distinct, present, say
from rules.words.stock import Word, named
from rules.words.values import Frozen, Line, Name
from rules.words.wording import all_of, capitalised, full_stop, sentences

Outcome = Literal["survived", "injured", "died"]


class TwoDice(Frozen):
    faces: tuple[Small, Small]
    helped: Small
    against: Small

    @property
    def total(self) -> int:
        return sum(self.faces) + self.helped

    @property
    def working(self) -> Text:
        told = (
            say("{first} + {second}, helped {bonus:+} = {total}, against {number}")
            if self.helped
            else say("{first} + {second} = {total}, against {number}")
        )
        first, second = self.faces
        return told.filled(first=first, second=second, bonus=self.helped, total=self.total, number=self.against)


class Gain(Frozen):
    """One roll on the term's table."""

    total: int = Field(ge=0, le=10**7)
    name: Word
    attribute: bool
    # The score or level afterwards.
    value: Small
    # Whether it was at the top already.
    lost: bool = False

    @property
    def line(self) -> Text:
        told = {
            (True, False): say("Table {total}: {name} rises to {value}"),
            (True, True): say("Table {total}: {name} is already {value}"),
            (False, False): say("Table {total}: {name}, level {value}"),
            (False, True): say("Table {total}: {name} is already level {value}"),
        }[self.attribute, self.lost]
        return told.filled(total=self.total, name=self.name, value=self.value)


class Injury(Frozen):
    face: Small
    attribute: Attribute
    score: Small
    # An attribute at 1 falls no further.
    fell: bool
    ended_career: bool


class Years(Frozen):
    """What happened in a term."""

    # Ages.
    began: Small
    ended: Small
    title: Word
    # The campaign's phrases for it, as they were then.
    deed: Word | None
    refusal: Word | None = None
    harm: Word | None = None
    stayed_on: bool = False
    enrolment: TwoDice | None = None
    # The skills that came at level 1 with the work, for no die.
    trained: tuple[Word, ...] = Field((), max_length=10)
    gains: tuple[Gain, ...] = Field(max_length=10)
    survival: TwoDice
    injury: Injury | None = None

    def _work(self) -> Text:
        deed = say("stayed on") if self.stayed_on else self.deed or say("spent a term in {term}", term=self.title)
        if self.refusal:
            deed = say("{refused} and {deed}", refused=self.refusal, deed=deed)
        levels = dict.fromkeys(self.trained, 1)
        levels |= {gain.name: gain.value for gain in self.gains if not gain.lost and not gain.attribute}
        skills = [say("{name} {value}", name=name, value=level) for name, level in levels.items()]
        grown = distinct(gain.name for gain in self.gains if not gain.lost and gain.attribute)
        if len(skills) > 1 and grown:
            told = say("{deed}, learning {skills}, and growing in {attributes}")
        elif skills and grown:
            told = say("{deed}, learning {skills} and growing in {attributes}")
        elif skills or grown:
            told = say("{deed}, learning {skills}") if skills else say("{deed}, growing in {attributes}")
        else:
            return deed
        return told.filled(deed=deed, skills=all_of(skills), attributes=all_of(grown))

    def _harm(self) -> Text | None:
        harm: Text | None = self.harm
        if harm and self.injury and self.injury.fell:
            harm = say("{hurt} ({attribute} −1)", hurt=harm, attribute=named("attribute", self.injury.attribute))
        if harm and self.injury and self.injury.ended_career:
            harm = say("{hurt}, which ended that career", hurt=harm)
        return capitalised(full_stop(harm)) if harm else None

    def story(self, decorated: bool) -> Text:
        work = (
            say("At {age}, {deed}.", age=self.began, deed=self._work()) if self.enrolment else full_stop(self._work())
        )
        return sentences(capitalised(work), say("Earned a Decoration.") if decorated else None, self._harm())

    def _enrolment_line(self, dice: TwoDice) -> Text:
        if dice.total < dice.against:
            return say("Enrolment {dice}: turned away", dice=dice.working)
        told = (
            say("Enrolment {dice}: accepted, and decorated")
            if sum(dice.faces) == 12
            else say("Enrolment {dice}: accepted")
        )
        return told.filled(dice=dice.working)

    def _injury_line(self, injury: Injury) -> Text:
        told = (
            say("Injury {face}: {name} falls to {score}")
            if injury.fell
            else say("Injury {face}: {name} stays at {score}")
        )
        return told.filled(face=injury.face, name=named("attribute", injury.attribute), score=injury.score)

    def dice(self, outcome: Outcome) -> tuple[Text, ...]:
        survival = {
            "survived": say("Survival {dice}: survived"),
            "injured": say("Survival {dice}: injured"),
            "died": say("Survival {dice}: died"),
        }[outcome]
        return present(
            self._enrolment_line(self.enrolment) if self.enrolment else None,
            *(say("Comes with the work: {name}, level 1", name=name) for name in self.trained),
            *(gain.line for gain in self.gains),
            survival.filled(dice=self.survival.working),
            self._injury_line(self.injury) if self.injury else None,
        )


class OldTelling(Frozen):
    """A term as version 1 of the sheet wrote it out."""

    story: str = Field(max_length=1000)
    epitaph: Line | None = None
    dice: tuple[Line, ...] = Field(max_length=10)


class Term(Frozen):
    stage: Stage
    key: Name
    outcome: Outcome
    # The term asked for, when enrolment failed and this one is the fallback.
    turned_away_from: Name | None = None
    # The field of the Decoration earned.
    decoration: Name | None = None
    years: Years | OldTelling

    @property
    def story(self) -> Text:
        return self.years.story if isinstance(self.years, OldTelling) else self.years.story(bool(self.decoration))

    @property
    def dice(self) -> tuple[Text, ...]:
        return self.years.dice if isinstance(self.years, OldTelling) else self.years.dice(self.outcome)

    @property
    def epitaph(self) -> Text | None:
        if isinstance(self.years, OldTelling):
            return self.years.epitaph
        if self.outcome != "died":
            return None
        death = self.years.harm or named("death", "any")
        return capitalised(say("{died}, aged {age}.", died=death, age=self.years.ended))
