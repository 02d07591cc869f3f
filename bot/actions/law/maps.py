"""The map, which is drawn from what the table knows."""

from collections.abc import Iterable

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.base.rights import Right
from bot.actions.lookup import finding
from bot.results import Reply, private
from bot.results.law import Bill, MapShown
from bot.storage import queries
from bot.storage.models import Campaign, Character
from rules.core.ruleset import Ruleset
from rules.words.errors import Refusal
from rules.words.messages import say


def _at_large(characters: Iterable[Character]) -> tuple[Bill, ...]:
    return tuple(Bill(one.name, record) for one in characters if (record := one.sheet.wanted) and record.at_large)


def _check_there_is_one(rules: Ruleset) -> None:
    if not rules.has_map:
        raise Refusal(say("This campaign has no map. See who is wanted, and where, with `/bounties`."))


def _of_the_party(context: Context, campaign: Campaign) -> MapShown:
    _check_there_is_one(context.rules(campaign))
    party = queries.party(context.session, campaign, as_the_table_knows_it=True)
    return MapShown(None, _at_large(party), campaign.whereabouts)


@reads
def show_map(context: Context, which_character: str | None) -> Reply:
    if which_character is None and (context.here or finding.active(context) is None):
        return Reply(public=_of_the_party(context, finding.campaign(context)))
    character = finding.character(context, which_character, Right.NAME)
    _check_there_is_one(context.rules_for(character))
    campaign = character.plays_in
    shown = MapShown(character.name, _at_large([character]), campaign.whereabouts if campaign else None)
    return Reply(public=shown) if character.seen else private(shown)


@reads
def show_map_privately(context: Context, campaign_id: str) -> Reply:
    return private(_of_the_party(context, finding.campaign(context, campaign_id)))
