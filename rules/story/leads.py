"""Leads: patterns from a table, with blanks that the campaign's own people, crimes and places fill."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2s
from typing import Literal

from pydantic import Field

from rules.core.numbers import Numbers
from rules.core.record import Record
from rules.core.ruleset import Chapter, Ruleset
from rules.dice import Die
from rules.dice.picking import pick
from rules.law.people import roll_name, unused_result
from rules.law.tables import ESCAPE
from rules.law.whereabouts import at
from rules.story.people import ROLES
from rules.tables.meaning import WORD_TABLE
from rules.tables.table import Outcome
from rules.words.errors import Refusal
from rules.words.messages import Renderer, Text, english, say, word_before
from rules.words.stock import LongWord, Word
from rules.words.values import Frozen, Name
from rules.words.wording import DOLLAR, all_of, capital, lower_case, whole_dollars

LEADS = "briefing leads"
A_BRIEFING = 3
# How many leads back a name or a role is kept from coming again.
_KEPT_APART = 12
# How many of the campaign's people, the party first, share no name with a stranger. Any more would use up a table.
_KNOWN_BY_NAME = 18

# Whom a lead is about. Each is also the blank for that person's name, but for "nobody".
Subject = Literal["nobody", "character", "outlaw", "hunter", "fugitive", "foe", "fallen", "veteran", "local"]
OF_THE_PARTY: tuple[Subject, ...] = ("character", "outlaw", "veteran")

_ANYWHERE = {"stranger", "role", "where"}
_OF_A_RECORD = {"crime", "reward", "there"}
_BLANKS_OF: dict[Subject, set[str]] = {
    "nobody": set(),
    "character": {"character"},
    "outlaw": {"outlaw", *_OF_A_RECORD},
    "hunter": {"hunter", "outlaw", *_OF_A_RECORD},
    "fugitive": {"fugitive", *_OF_A_RECORD},
    "foe": {"foe"},
    "fallen": {"fallen"},
    "veteran": {"veteran", "trade"},
    "local": {"local", "occupation"},
}
# As in a catalogue, {name:de /d’} puts the second form before a vowel.
_BLANK = re.compile(r"\{([^{}:]*)(?::([^{}]*))?\}")


def blanks_in(pattern: Text) -> set[str]:
    return {name for name, _ in _BLANK.findall(english(pattern))}


def subject_of(pattern: Text) -> Subject | None:
    """None if no one person could fill all its blanks."""
    blanks = blanks_in(pattern) - _ANYWHERE
    return next((subject for subject, theirs in _BLANKS_OF.items() if blanks <= theirs), None)


def _check_pattern(outcome: Outcome) -> None:
    known = _ANYWHERE.union(*_BLANKS_OF.values())
    blanks = blanks_in(outcome.text)
    if unknown := sorted(blanks - known):
        raise Refusal(
            say("a lead has no blank called “{name}”. Use {names}.", name=unknown[0], names=all_of(sorted(known)))
        )
    if subject_of(outcome.text) is None:
        mixed = all_of(sorted(blanks - _ANYWHERE))
        raise Refusal(say("a lead is about one person, and {blanks} do not go together. Take one out.", blanks=mixed))


class StoryNumbers(Numbers):
    """The story has tables, and no numbers."""


STORY = Chapter("story", StoryNumbers, (replace(WORD_TABLE, use="lead", check=_check_pattern, longest=400),))


class Lead(Frozen):
    pattern: LongWord
    subject: Subject
    # What fills each blank, but for the reward. Names are as they were at the time.
    facts: dict[Name, LongWord] = Field(max_length=10)
    reward: int = Field(0, ge=0, le=10**9)
    currency: Name = DOLLAR
    # Whether a GM has made a note of it.
    kept: bool = False

    @property
    def about(self) -> LongWord | None:
        return self.facts.get(self.subject) or self.facts.get("stranger")

    @property
    def tag(self) -> str:
        """Stands for it in a button."""
        return blake2s(self.model_dump_json(exclude={"kept"}).encode(), digest_size=4).hexdigest()

    def _filling(self, blank: str) -> Text | None:
        if blank == "reward":
            return whole_dollars(self.reward, self.currency)
        fact = self.facts.get(blank)
        if fact and blank in ("where", "there"):
            return at(fact)
        if fact and blank in ("crime", "trade"):
            return lower_case(fact)
        return fact

    def render(self, renderer: Renderer) -> str:
        plain = Renderer(renderer.language)

        def filled(blank: re.Match[str]) -> str:
            filling = self._filling(blank[1])
            if filling is None:
                return blank[0]
            text = plain(filling)
            return word_before(text, blank[2] or "") + text

        # A GM may have written the pattern, so all of it is shown as typed.
        return renderer.typed(capital(_BLANK.sub(filled, plain(self.pattern))))


@dataclass(frozen=True)
class Source:
    """Someone in the campaign, and what is known of them."""

    subject: Subject
    name: str
    facts: Mapping[str, Word] | None = None
    record: Record | None = None


@dataclass(frozen=True)
class Material:
    """All that a campaign's leads can be made from."""

    sources: Sequence[Source]
    # The party's town or, failing that, its place.
    where: Word | None

    @property
    def best_known(self) -> list[str]:
        party_first = sorted(self.sources, key=lambda one: one.subject not in OF_THE_PARTY)
        return list(dict.fromkeys(one.name for one in party_first))[:_KNOWN_BY_NAME]

    def bears_out(self, lead: Lead) -> bool:
        """Whether the person whom a lead is about is still what it takes them for."""
        theirs = (lead.subject, lead.facts.get(lead.subject))
        return lead.subject == "nobody" or any((one.subject, one.name) == theirs for one in self.sources)


def _pattern(
    rules: Ruleset, die: Die, material: Material, past: Sequence[Lead], own: Sequence[Lead]
) -> LongWord | None:
    """A roll on the table, moving down to the best that can be filled: the least used, and then about someone new."""
    table = rules.tables[LEADS]
    subjects = {"nobody", *(one.subject for one in material.sources)}
    taken = {lead.pattern for lead in own}
    fitting = [
        outcome.text
        for outcome in table.onward(*table.roll(die))
        if subject_of(outcome.text) in subjects
        and (material.where or "where" not in blanks_in(outcome.text))
        and outcome.text not in taken
    ]
    uses = Counter(lead.pattern for lead in past)
    told_of = {lead.subject for lead in own}

    def rank(pattern: LongWord) -> tuple[int, bool, bool]:
        subject = subject_of(pattern)
        # A briefing opens with what this campaign has made its own.
        opens_weakly = not own and subject in ("nobody", "character")
        return uses[pattern], subject in told_of, opens_weakly

    return min(fitting, key=rank, default=None)


def _least_told_of(sources: Sequence[Source], earlier: Sequence[Lead], die: Die) -> Source:
    mentions = Counter(lead.facts.get(lead.subject) for lead in earlier)
    fewest = min(mentions[one.name] for one in sources)
    return pick([one for one in sources if mentions[one.name] == fewest], die)


def _of_the_record(record: Record, blanks: Collection[str], die: Die) -> dict[str, LongWord]:
    facts: dict[str, LongWord] = {}
    if "crime" in blanks:
        crimes = [one.imprisoned_for or one.crime for one in record.motives if one.imprisoned_for or one.role != ESCAPE]
        facts["crime"] = pick(crimes or [record.motives[0].crime], die)
    if "there" in blanks:
        facts["there"] = pick(record.places, die)
    return facts


def _filled(pattern: LongWord, rules: Ruleset, die: Die, material: Material, earlier: Sequence[Lead]) -> Lead:
    subject, blanks = subject_of(pattern) or "nobody", blanks_in(pattern)
    lately = earlier[-_KEPT_APART:]
    lead = Lead(pattern=pattern, subject=subject, facts={})
    facts: dict[str, LongWord] = {}
    if subject != "nobody":
        source = _least_told_of([one for one in material.sources if one.subject == subject], lately, die)
        facts |= {subject: source.name, **(source.facts or {})}
        if source.record:
            facts |= _of_the_record(source.record, blanks, die)
            lead = lead.but(reward=source.record.reward, currency=source.record.currency)
    if "stranger" in blanks:
        others = [*facts.values(), *(one.facts.get("stranger", "") for one in lately)]
        facts["stranger"] = roll_name(rules, die, [*material.best_known, *map(english, others)])
    if "role" in blanks:
        facts["role"] = unused_result(rules.tables[ROLES], die, [one.facts.get("role", "") for one in lately])
    if "where" in blanks and material.where:
        facts["where"] = material.where
    return lead.but(facts=facts)


def topped_up(own: Sequence[Lead], past: Sequence[Lead], material: Material, rules: Ruleset, die: Die) -> list[Lead]:
    """An upcoming adventure's leads: those that are kept or still hold, and new ones in place of the rest."""
    leads = [lead for lead in own if lead.kept or material.bears_out(lead)]
    while len(leads) < A_BRIEFING:
        pattern = _pattern(rules, die, material, past, leads)
        if pattern is None:
            break
        leads.append(_filled(pattern, rules, die, material, [*past, *leads]))
    return leads
