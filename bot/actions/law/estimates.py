"""The party's chances against those who come for it."""

from collections.abc import Sequence
from functools import partial
from hashlib import blake2s

from cachetools import LRUCache

from bot.actions.base.context import Context
from bot.results.law import Showdown
from bot.storage.models import Campaign, Character
from rules.core.ruleset import Ruleset
from rules.core.sheet import Sheet
from rules.dice import seeded_die
from rules.fights.estimate import Estimate
from rules.fights.rehearsal import rehearsals
from rules.fights.weapons import weapons_of

_MOST_FIGHTS = 400
# Counting each fighter in each round. A large fight is played fewer times, and so takes no longer.
_MOST_TURNS = 3_000
# A die of its own leaves the game's dice alone, and makes a briefing read the same each time.
_SEED = 1873
# Only the one thread that estimates ever touches it.
_KEPT: LRUCache[bytes, Estimate] = LRUCache(1_000)


def estimate(party: Sequence[Sheet], foes: Sequence[Sheet], rules: Ruleset, edition: str | None) -> Estimate:
    """Slow, so never on the event loop."""
    sheets = [[sheet.model_dump_json() for sheet in side] for side in (party, foes)]
    if (key := blake2s(repr((edition, rules.d20_ties_pass, sheets)).encode()).digest()) not in _KEPT:
        fights = rehearsals(party, foes, rules, seeded_die(_SEED))
        total = next(fights)
        while total.fights < _MOST_FIGHTS and total.rounds * (len(party) + len(foes)) < _MOST_TURNS:
            total += next(fights)
        _KEPT[key] = total
    return _KEPT[key]


def showdown(context: Context, campaign: Campaign, party: Sequence[Character], foes: Sequence[Character]) -> Showdown:
    rules = context.rules(campaign)
    unarmed = (one.name for one in party if sum(not held.item.back for held in weapons_of(one.sheet, rules)) == 1)
    ours, theirs = ([one.sheet for one in side] for side in (party, foes))
    return Showdown(len(party), len(foes), tuple(unarmed), partial(estimate, ours, theirs, rules, campaign.edition))
