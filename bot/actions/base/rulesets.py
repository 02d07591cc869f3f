"""The rules that a campaign plays by."""

from dataclasses import replace

from cachetools import LRUCache, cached

from bot import limits
from bot.storage.models import Campaign
from rules.campaign import Changes, default_rules, rules_with, weight
from rules.core.ruleset import Ruleset

# A campaign that was stored before there were limits must fit too.
_KEPT: LRUCache[str | None, Ruleset] = LRUCache(
    limits.RESULTS_CACHED, lambda rules: min(weight(rules), limits.RESULTS_CACHED)
)


@cached(_KEPT, key=lambda campaign: campaign.edition)
def _own_rules(campaign: Campaign) -> Ruleset:
    return rules_with(campaign.changes or Changes())


def rules_of(campaign: Campaign | None) -> Ruleset:
    if campaign is None:
        return default_rules()
    rules = _own_rules(campaign) if campaign.edition else default_rules()
    if campaign.d20_ties_pass:
        return replace(rules, d20_ties_pass=True)
    return rules
