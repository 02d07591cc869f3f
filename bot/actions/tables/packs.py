"""One file for the whole game: exporting it, and importing it after a preview, and taking it back."""

from base64 import b64decode, b64encode

from sqlalchemy.orm import defer

from bot import packs
from bot.actions.base.context import Context
from bot.actions.base.rights import require_gm
from bot.actions.lookup import finding
from bot.actions.slow import Fetch, Lane, slow
from bot.actions.tables.changing import Revision, adopt, check_changes
from bot.actions.tables.importing import hold
from bot.actions.tables.previews import missing_skills
from bot.results import Reply, panel, private
from bot.results.tables import PackApplied, PackExported, PackPreview, PackTakenBack
from bot.storage.columns import Serialized, new_id, serialized
from bot.storage.models import Campaign, Pending
from bot.tablefiles.upload import Upload
from rules.campaign import Changes
from rules.western import trades
from rules.western.skill_list import skills_of
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.names import slug
from rules.words.stock import named

_A_PACK = named("table", "a pack")
_LAPSED = say("That pack has been applied or replaced. See `/table list`, or send it again with `/table pack`.")
_TOO_LATE = say(
    "That pack can no longer be undone: it has been already, the tables have changed since, or a week has passed. "
    "Reset each part with `/table reset`, or send an earlier pack."
)


def _download(context: Context, secrets: bool, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    rules = context.rules(campaign)
    secret_tables = sum(table.secret for table in rules.tables.values())
    workbook = packs.write_pack(campaign.changes or Changes(), rules, secrets=secrets)
    filename = f"{slug(campaign.name, 'campaign')}-pack.xlsx"
    return private(PackExported(campaign.name, secret_tables, secrets, filename, workbook))


@slow
async def export(lane: Lane, secrets: bool, which_campaign: str | None) -> Reply:
    return await lane.read_and_work(_download, secrets, which_campaign)


def _preview(
    context: Context, campaign: Campaign, pack: packs.Unpacked, pending_id: str, *, is_redrawn: bool = False
) -> PackPreview:
    old = context.rules(campaign)
    new = check_changes(pack.changes)
    changes = tuple(tuple(kind(old, new)) for kind in (packs.skill_changes, packs.number_changes, packs.table_changes))
    were_secret = (new.tables[key] for key, table in old.tables.items() if table.secret)
    own_numbers = (campaign.changes or Changes()).numbers
    return PackPreview(
        pending_id=pending_id,
        campaign=campaign.name,
        edition=campaign.edition or "",
        is_redrawn=is_redrawn,
        changes_nothing=not any(changes) and old.tables == new.tables and skills_of(old) == skills_of(new),
        changes=changes,
        notes=pack.notes,
        missing_sheets=pack.missing,
        revealed=tuple(table.name for table in were_secret if not table.secret),
        missing_skills=missing_skills(new),
        trade_warnings=tuple(trades.warnings(new)),
        loses_comments=bool(own_numbers and own_numbers != pack.changes.numbers and "#" in own_numbers.text),
    )


def _read(context: Context, campaign_id: str, data: bytes, pending_id: str) -> tuple[Serialized, PackPreview]:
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


def _pending(context: Context, pending_id: str, kind: str, if_gone: Text) -> Pending:
    pending = context.session.get(Pending, pending_id, options=[defer(Pending.details)])
    if pending is None or pending.user_id != context.user_id or pending.kind != kind:
        raise Refusal(if_gone)
    require_gm(context, pending.campaign)
    return pending


def _revised(context: Context, pending_id: str, edition: str) -> tuple[Revision, Serialized] | PackPreview:
    """The revision and what it replaces, or a new preview if the one that was clicked is out of date."""
    pending = _pending(context, pending_id, "pack", _LAPSED)
    campaign = pending.campaign
    before = campaign.changes or Changes()
    pack = packs.read_pack(b64decode(pending.details.workbook if pending.details else ""), before)
    if edition != (campaign.edition or ""):
        return _preview(context, campaign, pack, pending_id, is_redrawn=True)
    check_changes(pack.changes)
    return Revision.of(campaign, pack.changes, _A_PACK), serialized(Pending.details, Upload(name="", replaced=before))


def _apply(context: Context, pending_id: str, revision: Revision, replaced: Serialized) -> PackApplied:
    context.session.delete(_pending(context, pending_id, "pack", _LAPSED))
    campaign = adopt(context, revision, reset=False)
    way_back = new_id()
    hold(context, campaign.id, way_back, replaced, "before a pack")
    return PackApplied(campaign.id, campaign.name, revision.has_new_skills, way_back, campaign.edition or "")


@slow
async def apply(lane: Lane, pending_id: str, edition: str) -> Reply:
    revised = await lane.read_and_work(_revised, pending_id, edition)
    if isinstance(revised, PackPreview):
        return panel(revised)
    return panel(await lane.write(_apply, pending_id, *revised))


def _as_before(context: Context, pending_id: str, edition: str) -> Revision:
    pending = _pending(context, pending_id, "before a pack", _TOO_LATE)
    if edition != pending.campaign.edition or pending.details is None or pending.details.replaced is None:
        raise Refusal(_TOO_LATE)
    return Revision.of(pending.campaign, pending.details.replaced, _A_PACK)


def _take_back(context: Context, pending_id: str, revision: Revision) -> PackTakenBack:
    context.session.delete(_pending(context, pending_id, "before a pack", _TOO_LATE))
    campaign = adopt(context, revision, reset=True)
    return PackTakenBack(campaign.id, campaign.name, revision.has_new_skills)


@slow
async def take_back(lane: Lane, pending_id: str, edition: str) -> Reply:
    """Puts back the rules from before a pack, unless something has been built on it since."""
    revision = await lane.read_and_work(_as_before, pending_id, edition)
    return panel(await lane.write(_take_back, pending_id, revision))
