"""Townsfolk: what the table learns on meeting someone, and who knows a face from a poster."""

from collections.abc import Collection

from rules.core.numbers import Archetype, SharedNumbers
from rules.core.ruleset import Ruleset
from rules.dice import Die
from rules.law.people import roll_name, unused_result
from rules.words.messages import Text, say
from rules.words.stock import LongWord
from rules.words.values import Frozen, Name
from rules.words.wording import capitalised, joined

ROLES = "townsfolk roles"
LOOKS = "townsfolk looks"
INTENTIONS = "witness intentions"
# A childhood and a schooling.
_ORDINARY_TERMS = 2


class Persona(Frozen):
    """Whoever knows the name of a GM's character knows this too."""

    role: LongWord
    look: LongWord

    @property
    def told(self) -> Text:
        return joined(" · ", (capitalised(self.role), self.look))


class Witness(Frozen):
    name: Name
    role: LongWord
    means_to: LongWord

    @property
    def told(self) -> Text:
        return say("Noticed by {name} ({role}). {intention}", name=self.name, role=self.role, intention=self.means_to)


def ordinary(rules: Ruleset) -> Archetype:
    """Someone with no weapon and nothing that they are good at."""
    first, *_ = rules.numbers(SharedNumbers).archetypes.values()
    return first.but(skills={}, weapons=(), terms=first.terms[:_ORDINARY_TERMS])


def roll_look(rules: Ruleset, die: Die, taken: Collection[LongWord]) -> LongWord:
    return unused_result(rules.tables[LOOKS], die, taken)


def roll_witness(rules: Ruleset, die: Die, names_taken: Collection[str]) -> Witness:
    return Witness(
        name=roll_name(rules, die, names_taken),
        role=unused_result(rules.tables[ROLES], die, ()),
        means_to=unused_result(rules.tables[INTENTIONS], die, ()),
    )
