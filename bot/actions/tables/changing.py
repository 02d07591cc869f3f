"""Putting a campaign's changes in force, and going back to the defaults."""

from dataclasses import dataclass

from sqlalchemy import update

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.base.rights import require_gm
from bot.actions.lookup import finding
from bot.actions.saving.recording import note
from bot.actions.slow import Lane, slow
from bot.actions.tables.browsing import find_key, name_of
from bot.events.campaigns import TableChanged
from bot.results import Notice, Reply, clicks, panel, private
from bot.results.controls import Button
from bot.storage.columns import Serialized, new_id, serialized
from bot.storage.models import Campaign
from bot.tablefiles.numbers import without_term
from rules.campaign import NUMBERS, Changes, checked, default_rules
from rules.core.ruleset import Ruleset
from rules.western.skill_list import SKILLS
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.names import key_of
from rules.words.stock import Word
from rules.words.wording import capitalised

UNTOUCHED = say("Existing characters stay as they are.")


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

    @classmethod
    def of(cls, campaign: Campaign, changes: Changes, table: Word) -> "Revision":
        return cls(campaign.id, campaign.edition, serialized(Campaign.changes, changes), table)


def adopt(context: Context, revision: Revision, *, reset: bool) -> Campaign:
    campaign = require_gm(context, context.session.get(Campaign, revision.campaign_id))
    if campaign.edition != revision.made_from:
        raise Refusal(say("Another GM has just changed the campaign's tables, so nothing was saved. Try again."))
    context.session.execute(
        update(Campaign).where(Campaign.id == campaign.id).values(changes=revision.changes, edition=new_id())
    )
    note(context, campaign, TableChanged(table=revision.table, reset=reset))
    return campaign


def refit_buttons(campaign: Campaign) -> tuple[Button, ...]:
    """For when the skill list has changed."""
    return (Button(say("Update characters' skills…"), clicks.PreviewRefit(campaign.id)),)


def _own_keys(changes: Changes) -> list[str]:
    return [*changes.tables, *(key for key in (SKILLS, NUMBERS) if getattr(changes, key))]


def _question(context: Context, campaign: Campaign, key: str, *lines: Text) -> Notice:
    title = capitalised(name_of(key, context.rules(campaign)))
    if key not in _own_keys(campaign.changes or Changes()):
        raise Refusal(say("{name} is already the default. See what is not with `/table list`.", name=title))
    has_default = key in (*default_rules().tables, SKILLS, NUMBERS)
    question = say("{name} goes back to the default. Go on?") if has_default else say("{name} is removed. Go on?")
    buttons = (
        Button(say("Reset"), clicks.ResetTable(campaign.id, finding.tag(key), campaign.edition or ""), "grave"),
        Button(say("Keep it"), clicks.Cancel()),
    )
    return Notice(question.filled(name=title), lines, say("To keep a copy, use `/table export` first."), buttons)


@reads
def ask_to_reset(context: Context, name: str, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    return private(_question(context, campaign, find_key(context, campaign, name)))


def _without(changes: Changes, key: str) -> Changes:
    if key not in changes.tables:
        return changes.but(**{key: None})
    # A term of the GM's own takes its section of the numbers with it.
    numbers = (
        without_term(changes.numbers, key) if changes.numbers and key not in default_rules().tables else changes.numbers
    )
    return changes.but(
        tables={other: table for other, table in changes.tables.items() if other != key}, numbers=numbers
    )


def _revised(context: Context, campaign_id: str, tag: str, edition: str) -> Revision | Notice:
    campaign = finding.gm_campaign(context, campaign_id)
    changes = campaign.changes or Changes()
    key = next((key for key in _own_keys(changes) if finding.tag(key) == tag), None)
    if key is None:
        raise Refusal(say("That has already been reset. See `/table list`."))
    if edition != campaign.edition:
        return _question(context, campaign, key, say("The campaign's tables have changed since I asked."))
    # Not the limits on size, or a campaign that is over them could never come down.
    checked(smaller := _without(changes, key))
    return Revision.of(campaign, smaller, name_of(key, context.rules(campaign)))


def _reset(context: Context, revision: Revision) -> Notice:
    campaign = adopt(context, revision, reset=True)
    done, buttons = say("{name} is reset.", name=capitalised(revision.table)), refit_buttons(campaign)
    return Notice(done, (UNTOUCHED,), say("See `/table list`."), buttons if key_of(revision.table) == SKILLS else ())


@slow
async def reset(lane: Lane, campaign_id: str, tag: str, edition: str) -> Reply:
    revised = await lane.read_and_work(_revised, campaign_id, tag, edition)
    if isinstance(revised, Notice):
        return panel(revised)
    return panel(await lane.write(_reset, revised))
