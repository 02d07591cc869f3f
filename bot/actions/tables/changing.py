"""Putting a campaign's changes in force, and going back to the defaults."""

from dataclasses import dataclass

from sqlalchemy import update

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.base.rights import require_gm
from bot.actions.lookup import finding
from bot.actions.saving.recording import changing_rules, note
from bot.actions.slow import Lane, slow
from bot.actions.tables.browsing import find_key, name_of
from bot.events.campaigns import TableChanged
from bot.results import Reply, panel, private
from bot.results.tables import ResetAsked, TableReset
from bot.storage.columns import Serialized, new_id, serialized
from bot.storage.models import Campaign
from bot.tablefiles.numbers import without_term
from rules.campaign import NUMBERS, Changes, checked, default_rules
from rules.core.ruleset import Ruleset
from rules.western.skill_list import SKILLS
from rules.words.errors import Refusal
from rules.words.messages import say
from rules.words.stock import Word
from rules.words.wording import capitalised


def check_changes(changes: Changes) -> Ruleset:
    if len(changes.tables) > limits.TABLES_A_CAMPAIGN or len(changes.model_dump_json()) > limits.TABLE_BYTES_A_CAMPAIGN:
        raise Refusal(
            say(
                "A campaign holds {most} tables of its own, and {megabytes} MB of them. Make room with `/table reset`.",
                most=limits.TABLES_A_CAMPAIGN,
                megabytes=limits.TABLE_BYTES_A_CAMPAIGN // 1_000_000,
            )
        )
    sizes = [table.size for table in changes.tables.values()]
    if max(sizes, default=0) > limits.RESULTS_A_TABLE or sum(sizes) > limits.RESULTS_A_CAMPAIGN:
        raise Refusal(
            say(
                "A table holds {most} results, counting alternatives, and a campaign's own tables {all} between them.",
                most=limits.RESULTS_A_TABLE,
                all=limits.RESULTS_A_CAMPAIGN,
            ),
            say("Shorten it, or make room with `/table reset`."),
        )
    return checked(changes)


@dataclass(frozen=True, slots=True)
class Revision:
    """A campaign's changes as the worker has checked and written them."""

    campaign_id: str
    made_from: str | None
    changes: Serialized
    table: Word
    has_new_skills: bool

    @classmethod
    def of(cls, campaign: Campaign, changes: Changes, table: Word) -> "Revision":
        has_new_skills = changes.skills != (campaign.changes or Changes()).skills
        return cls(campaign.id, campaign.edition, serialized(Campaign.changes, changes), table, has_new_skills)


def adopt(context: Context, revision: Revision, *, reset: bool) -> Campaign:
    campaign = require_gm(context, context.session.get(Campaign, revision.campaign_id))
    if campaign.edition != revision.made_from:
        raise Refusal(say("Another GM has just changed the campaign's tables, so nothing was saved. Try again."))
    with changing_rules(context, campaign):
        context.session.execute(
            update(Campaign).where(Campaign.id == campaign.id).values(changes=revision.changes, edition=new_id())
        )
    note(context, campaign, TableChanged(table=revision.table, reset=reset))
    return campaign


def _own_keys(changes: Changes) -> list[str]:
    return [*changes.tables, *(key for key in (SKILLS, NUMBERS) if getattr(changes, key))]


def _question(context: Context, campaign: Campaign, key: str, *, is_redrawn: bool = False) -> ResetAsked:
    rules = context.rules(campaign)
    name = name_of(key, rules)
    if key not in _own_keys(campaign.changes or Changes()):
        fault = say("{name} is already the default. See what is not with `/table list`.", name=capitalised(name))
        raise Refusal(fault)
    has_default = key in (*default_rules(rules.setting).tables, SKILLS, NUMBERS)
    return ResetAsked(campaign.id, campaign.edition or "", name, finding.tag(key), has_default, is_redrawn)


@reads
def ask_to_reset(context: Context, name: str, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    return private(_question(context, campaign, find_key(context, campaign, name)))


def _without(changes: Changes, key: str) -> Changes:
    if key not in changes.tables:
        return changes.but(**{key: None})
    # A term of the GM's own takes its section of the numbers with it.
    if changes.numbers and key not in default_rules(changes.setting).tables:
        changes = changes.but(numbers=without_term(changes.numbers, key))
    return changes.but(tables={other: table for other, table in changes.tables.items() if other != key})


def _revised(context: Context, campaign_id: str, tag: str, edition: str) -> Revision | ResetAsked:
    campaign = finding.gm_campaign(context, campaign_id)
    changes = campaign.changes or Changes()
    key = next((key for key in _own_keys(changes) if finding.tag(key) == tag), None)
    if key is None:
        raise Refusal(say("That has already been reset. See `/table list`."))
    if edition != campaign.edition:
        return _question(context, campaign, key, is_redrawn=True)
    # Not the limits on size, or a campaign that is over them could never come down.
    smaller = _without(changes, key)
    checked(smaller)
    return Revision.of(campaign, smaller, name_of(key, context.rules(campaign)))


def _reset(context: Context, revision: Revision) -> TableReset:
    campaign = adopt(context, revision, reset=True)
    return TableReset(campaign.id, campaign.name, revision.has_new_skills, revision.table)


@slow
async def reset(lane: Lane, campaign_id: str, tag: str, edition: str) -> Reply:
    revised = await lane.read_and_work(_revised, campaign_id, tag, edition)
    if isinstance(revised, ResetAsked):
        return panel(revised)
    return panel(await lane.write(_reset, revised))
