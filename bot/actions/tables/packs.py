"""One file for the whole game: exporting it, and importing it after a preview."""

from base64 import b64decode, b64encode

from sqlalchemy.orm import defer

from bot import packs
from bot.actions.base.context import Context
from bot.actions.base.rights import require_gm
from bot.actions.lookup import finding
from bot.actions.slow import Fetch, Lane, slow
from bot.actions.tables.changing import UNTOUCHED, Revision, adopt, check_changes, refit_buttons
from bot.actions.tables.importing import hold
from bot.results import Download, Notice, Reply, clicks, panel, private
from bot.results.controls import Button
from bot.storage.columns import Serialized, new_id, serialized
from bot.storage.models import Campaign, Pending
from bot.tablefiles.upload import Upload
from rules.campaign import Changes
from rules.core.ruleset import Ruleset
from rules.western import trades
from rules.western.numbers import WesternNumbers
from rules.western.skill_list import skills_of
from rules.words.errors import Refusal
from rules.words.messages import Text, present, say, say_counted
from rules.words.names import slug
from rules.words.stock import named
from rules.words.wording import all_of, first_of, shortened

# Of each kind: numbers, skills, tables and notes.
_SHOWN = 15
_LAPSED = say("That pack has been applied or replaced. See `/table list`, or send it again with `/table pack`.")


def _download(context: Context, secrets: bool, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    rules = context.rules(campaign)
    count = sum(table.secret for table in rules.tables.values())
    if secrets:
        told = say_counted(
            "It holds {count} secret table, so keep it from the players.",
            "It holds {count} secret tables, so keep it from the players.",
            count,
        )
    else:
        told = say_counted(
            "{count} secret table was left out. To have it, add `secrets:True`.",
            "{count} secret tables were left out. To have them, add `secrets:True`.",
            count,
        )
    notice = Notice(
        say("Here is the whole game of {campaign}.", campaign=campaign.name),
        (told,) if count else (),
        say("Edit it in a spreadsheet, then send it to any campaign with `/table pack`."),
    )
    workbook = packs.write_pack(campaign.changes or Changes(), rules, secrets=secrets)
    return private(Download(notice, f"{slug(campaign.name, 'campaign')}-pack.xlsx", workbook))


@slow
async def export(lane: Lane, secrets: bool, which_campaign: str | None) -> Reply:
    return await lane.read_and_work(_download, secrets, which_campaign)


def _warnings(before: Changes, after: Changes, old: Ruleset, new: Ruleset) -> tuple[Text, ...]:
    shown = [new.tables[key].name for key, table in old.tables.items() if table.secret and not new.tables[key].secret]
    unknown = sorted(new.numbers(WesternNumbers).skills_with_bonuses - {skill.key for skill in skills_of(new)})
    strays = shortened(all_of(named("skill", key) for key in unknown), 300)
    has_comments = before.numbers and before.numbers != after.numbers and "#" in before.numbers.text
    return present(
        say("⚠️ The players would see what is now secret: {tables}.", tables=all_of(shown)) if shown else None,
        *trades.warnings(new),
        say("These skills get bonuses, but are not in the list: {skills}.", skills=strays) if unknown else None,
        say("The comments in your numbers file would go. To keep them, first use `/table export name:Numbers`.")
        if has_comments
        else None,
    )


def _preview(context: Context, campaign: Campaign, pack: packs.Unpacked, pending_id: str, *news: Text) -> Notice:
    before, old, new = campaign.changes or Changes(), context.rules(campaign), check_changes(pack.changes)
    kinds = (packs.skill_changes, packs.number_changes, packs.table_changes)
    changes = [line for kind in kinds for line in first_of(list(kind(old, new)), _SHOWN)]
    missing = say(
        "Not in the file, or hidden there, and so unchanged: {names}.", names=shortened(all_of(pack.missing), 300)
    )
    notes = present(*first_of(list(pack.notes), _SHOWN), missing if pack.missing else None)
    warnings = _warnings(before, pack.changes, old, new)
    if not changes and (old.tables, skills_of(old)) == (new.tables, skills_of(new)):
        return Notice(
            say("Nothing would change in {campaign}.", campaign=campaign.name),
            (*news, *notes),
            say("Edit the file, save it and send it again."),
        )
    buttons = (
        Button(say("Apply"), clicks.ApplyPack(pending_id, campaign.edition or ""), "main"),
        Button(say("Cancel"), clicks.Cancel()),
    )
    return Notice(
        say("What this pack would change in {campaign}", campaign=campaign.name),
        (*news, *changes, *warnings, *notes),
        say("Nothing changes until you apply it."),
        buttons,
    )


def _read(context: Context, campaign_id: str, data: bytes, pending_id: str) -> tuple[Serialized, Notice]:
    campaign = require_gm(context, context.session.get(Campaign, campaign_id))
    try:
        preview = _preview(context, campaign, packs.read_pack(data, campaign.changes or Changes()), pending_id)
    except Refusal as refusal:
        raise Refusal(refusal.text, say("Nothing was imported.")) from None
    return serialized(Pending.details, Upload(name="", workbook=b64encode(data).decode())), preview


@slow
async def begin(lane: Lane, fetch: Fetch, which_campaign: str | None) -> Reply:
    campaign = await lane.read(finding.gm_campaign, which_campaign)
    pending_id = new_id()
    upload, preview = await lane.read_and_work(_read, campaign.id, await fetch(), pending_id)
    await lane.write(hold, campaign.id, pending_id, upload, "pack")
    return private(preview)


def _pending(context: Context, pending_id: str) -> Pending:
    pending = context.session.get(Pending, pending_id, options=[defer(Pending.details)])
    if pending is None or pending.user_id != context.user_id or pending.kind != "pack":
        raise Refusal(_LAPSED)
    require_gm(context, pending.campaign)
    return pending


def _revised(context: Context, pending_id: str, edition: str) -> tuple[Revision, bool] | Notice:
    """The revision and whether it changes the skills, or a new preview if the one that was clicked is out of date."""
    pending = _pending(context, pending_id)
    campaign, data = pending.campaign, b64decode(pending.details.workbook if pending.details else "")
    pack = packs.read_pack(data, campaign.changes or Changes())
    if edition != (campaign.edition or ""):
        return _preview(context, campaign, pack, pending_id, say("The campaign's tables have changed since I asked."))
    new_skills = skills_of(check_changes(pack.changes)) != skills_of(context.rules(campaign))
    return Revision.of(campaign, pack.changes, named("table", "a pack")), new_skills


def _apply(context: Context, pending_id: str, revision: Revision, new_skills: bool) -> Notice:
    context.session.delete(_pending(context, pending_id))
    campaign = adopt(context, revision, reset=False)
    return Notice(
        say("{campaign} now plays by that pack.", campaign=campaign.name),
        (UNTOUCHED,),
        say("See `/table list`, or go back with `/table reset`."),
        refit_buttons(campaign) if new_skills else (),
        "good",
    )


@slow
async def apply(lane: Lane, pending_id: str, edition: str) -> Reply:
    revised = await lane.read_and_work(_revised, pending_id, edition)
    if isinstance(revised, Notice):
        return panel(revised)
    return panel(await lane.write(_apply, pending_id, *revised))
