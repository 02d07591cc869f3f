"""Rolls and checks."""

from typing import Annotated

from pydantic import Field

from bot.events.base import About, Facts, LongText
from rules.core.checks import Check
from rules.core.opposed import Winner
from rules.dice import Roll
from rules.lifepath.outcomes import Reaction
from rules.tables.drawing import MOST_NESTED
from rules.words.messages import Text, say
from rules.words.stock import Stock, Word
from rules.words.values import Frozen, Line, Name
from rules.words.wording import capitalised, joined, labelled, series, shortened

Names = Annotated[tuple[Name, ...], Field(max_length=500)]
# Of a result with its nested tables, so that it fits a message.
_LONGEST_SHOWN = 3_200


def _verdict(passed: bool) -> Text:
    return say("passed") if passed else say("failed")


class Totals(Frozen):
    """What some dice came to."""

    # Each throw's total and, if it had a target, whether it passed.
    throws: tuple[tuple[int, bool | None], ...] = Field(max_length=20)
    # In dice notation, with the faces if they are few.
    working: Line

    @classmethod
    def of(cls, rolled: Roll) -> "Totals":
        working = "; ".join(throw.working for throw in rolled.throws)
        throws = tuple((throw.total, throw.passed) for throw in rolled.throws)
        return cls(throws=throws, working=working if len(working) <= 300 else " ".join(rolled.expression.split())[:500])

    def told(self, label: str) -> Text:
        totals = series(
            str(total) if passed is None else say("{total} ({verdict})", total=str(total), verdict=_verdict(passed))
            for total, passed in self.throws
        )
        return labelled(say("{totals} for {label}", totals=totals, label=label) if label else totals, self.working)


class DiceRolled(Facts):
    kind = "dice"
    nature = "roll"
    routine = True

    totals: Totals
    label: LongText = ""

    @property
    def told(self) -> Text:
        return say("Rolled {totals}", totals=self.totals.told(self.label))


class TableRolled(Facts):
    kind = "table"
    nature = "roll"
    routine = True

    table: Word
    outcome: Stock | LongText
    # What follows, where a nested table has put one of our words among the GM's.
    rest: tuple[Stock | LongText, ...] = Field((), max_length=2 * MOST_NESTED)

    @property
    def result(self) -> Text:
        return shortened(joined("", (self.outcome, *self.rest)), _LONGEST_SHOWN)

    @property
    def told(self) -> Text:
        return labelled(capitalised(self.table), self.result)


class _RoutineRoll(About):
    nature = "roll"
    routine = True


class CheckRolled(_RoutineRoll):
    kind = "check"

    check: Check

    @property
    def told(self) -> Text:
        if self.check.critical:
            told = say("{who} passed {name} with a critical ({dice})")
        elif self.check.fumble:
            told = say("{who} fumbled {name} ({dice})")
        else:
            told = say("{who} passed {name} ({dice})") if self.check.passed else say("{who} failed {name} ({dice})")
        return told.filled(who=self.who, name=self.check.goal.name, dice=self.check.dice)


class CheckOutcome(_RoutineRoll):
    """A check on the back of the sheet, with no number in it."""

    kind = "check outcome"

    name: Word
    passed: bool

    @property
    def told(self) -> Text:
        return (say("{who} passed {name}") if self.passed else say("{who} failed {name}")).filled(
            who=self.who, name=self.name
        )


class Contender(Frozen):
    who: Name
    name: Word
    # None if the value is on the back of the sheet.
    check: Check | None


class OpposedRolled(Facts):
    kind = "opposed"
    nature = "roll"
    routine = True

    challenger: Contender
    opponent: Contender
    winner: Winner

    @property
    def verdict(self) -> Text:
        verdicts = {
            "challenger": say("{challenger} beat {opponent}"),
            "opponent": say("{opponent} beat {challenger}"),
            "nobody": say("Neither {challenger} nor {opponent} won"),
        }
        return verdicts[self.winner].filled(challenger=self.challenger.who, opponent=self.opponent.who)

    @property
    def told(self) -> Text:
        first, second = (
            CheckRolled(who=one.who, check=one.check).told
            if one.check
            else say("{who} rolled {name} in private", who=one.who, name=one.name)
            for one in (self.challenger, self.opponent)
        )
        return labelled(self.verdict, joined("; ", (first, second)))


class Challenged(About):
    """An opposed check that waits for the other player's word."""

    kind = "challenge"
    audience = "public"
    routine = True

    name: Word
    opponent: Name
    their_name: Word

    @property
    def told(self) -> Text:
        return say(
            "{who} challenged {opponent}: {name} against {theirs}",
            who=self.who,
            opponent=self.opponent,
            name=self.name,
            theirs=self.their_name,
        )


class ChallengeAnswered(Facts):
    kind = "challenge answered"
    audience = "public"
    routine = True

    # The key of the challenge's event.
    challenge: Name
    opponent: Name
    accepted: bool

    @property
    def told(self) -> Text:
        if self.accepted:
            return say("{opponent} accepted the challenge", opponent=self.opponent)
        return say("{opponent} declined the challenge", opponent=self.opponent)


class MacroRolled(_RoutineRoll):
    kind = "macro"

    name: Name
    totals: Totals

    @property
    def told(self) -> Text:
        return say("{who} rolled {what}", who=self.who, what=self.totals.told(self.name))


class MacroOutcome(_RoutineRoll):
    """A macro that used the back of the sheet, with no number in it."""

    kind = "macro outcome"

    name: Name
    passes: tuple[bool, ...] = Field(max_length=20)

    @property
    def told(self) -> Text:
        what = labelled(self.name, series(map(_verdict, self.passes))) if self.passes else self.name
        return say("{who} rolled {what}", who=self.who, what=what)


class ReactionRolled(_RoutineRoll):
    kind = "reaction"

    reaction: Reaction

    @property
    def told(self) -> Text:
        return say(
            "Reaction to {who}: {outcome} ({dice})",
            who=self.who,
            outcome=self.reaction.outcome,
            dice=self.reaction.working,
        )
