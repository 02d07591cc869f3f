"""Importing a table: hold what was read, show a preview, and apply it on a click."""

from typing import Literal

from sqlalchemy import delete
from sqlalchemy.orm import defer

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.rights import require_gm
from bot.actions.lookup import finding
from bot.actions.slow import Fetch, Lane, slow
from bot.actions.tables.browsing import name_of
from bot.actions.tables.changing import Revision, adopt, check_changes
from bot.actions.tables.previews import understood
from bot.results import Reply, panel
from bot.results.tables import ColumnAsked, ColumnOffered, ImportPreview, PasteAsked, TableImported
from bot.storage.columns import Serialized, new_id, serialized
from bot.storage.models import Campaign, Pending
from bot.tablefiles import Column
from bot.tablefiles.upload import Upload
from rules.campaign import MEANINGS, NUMBERS, Changes, words_of
from rules.core.ruleset import Ruleset
from rules.tables.meaning import interpret
from rules.tables.table import RANDOM, Table
from rules.western.skill_list import SKILLS
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.names import key_as_spoken, key_of, tidy

_Preview = ImportPreview | ColumnAsked
_LAPSED = say("That import has been applied or replaced. See `/table list`, or start again with `/table import`.")


def _use(upload: Upload, rules: Ruleset) -> str:
    old = rules.tables.get(key_of(upload.name))
    return upload.use or (old.use if old else RANDOM)


def _choices(upload: Upload, rules: Ruleset) -> tuple[Column, ...]:
    """The columns and then, for a random table, all of them together. The rules need one motive or one name."""
    return (*upload.columns, upload.whole) if upload.whole and _use(upload, rules) == RANDOM else upload.columns


def _table(upload: Upload, column: int, rules: Ruleset) -> Table:
    key = key_of(upload.name)
    old = rules.tables.get(key)
    meaning = MEANINGS[_use(upload, rules)]
    secret = bool(old and old.secret) if upload.secret is None else upload.secret
    rows = _choices(upload, rules)[column].rows
    if meaning.use != RANDOM and upload.columns[column] == upload.whole:
        raise Refusal(say("This table takes one column, and none has a result in every row. Fill in the empty cells."))
    name = old.name if old else upload.name
    return interpret(name, meaning, upload.die, rows, "campaign", secret=secret, words=words_of(key, rules.setting))


def _changes(campaign: Campaign, upload: Upload, column: int, rules: Ruleset) -> Changes:
    changes = campaign.changes or Changes()
    if upload.skills:
        return changes.but(skills=upload.skills)
    if upload.numbers:
        return changes.but(numbers=upload.numbers)
    if column >= len(_choices(upload, rules)):
        raise Refusal(_LAPSED)
    return changes.but(tables=changes.tables | {key_of(upload.name): _table(upload, column, rules)})


def _preview(
    context: Context,
    campaign: Campaign,
    upload: Upload,
    pending_id: str,
    column: int | None,
    notes: tuple[Text, ...] = (),
) -> _Preview:
    rules = context.rules(campaign)
    can_join = len(_choices(upload, rules)) > len(upload.columns)
    all_columns = len(upload.columns) if can_join else None
    has_choice = len(upload.columns) > 1 or (can_join and upload.columns[0] != upload.whole)
    offered = tuple(ColumnOffered(one.name, one.rows[0].result) for one in upload.columns if has_choice)
    if column is None:
        if has_choice and not can_join:
            return ColumnAsked(pending_id, upload.name, offered, notes)
        column = all_columns or 0
    new = understood(key_of(upload.name), rules, check_changes(_changes(campaign, upload, column, rules)))
    only_column = upload.columns[column].name if upload.whole and not can_join else None
    return ImportPreview(pending_id, new, notes, offered, column, all_columns, only_column)


def _pending(context: Context, pending_id: str) -> Pending:
    pending = context.session.get(Pending, pending_id, options=[defer(Pending.details)])
    if pending is None or pending.user_id != context.user_id:
        raise Refusal(_LAPSED)
    require_gm(context, pending.campaign)
    return pending


def _upload_of(pending: Pending) -> Upload:
    if pending.details is None:
        raise Refusal(_LAPSED)
    return pending.details


def _named(upload: Upload, rules: Ruleset) -> Upload:
    """One of ours is held by its key, whatever the language."""
    name = tidy(upload.name, 40)
    key = key_as_spoken("table", name)
    # The name of another setting's table is free for the GM's own.
    is_ours = key in (*rules.tables, NUMBERS, SKILLS)
    is_translated = is_ours and key != key_of(name) and key_of(name) not in rules.tables
    return upload.but(name=key if is_translated else name)


def hold(
    context: Context,
    campaign_id: str,
    pending_id: str,
    upload: Upload | Serialized,
    kind: Literal["import", "pack", "before a pack"] = "import",
) -> None:
    """A GM has one import of each kind waiting at a time, and a button only ever applies the one it was shown with."""
    campaign = require_gm(context, context.session.get(Campaign, campaign_id))
    own = (Pending.campaign_id == campaign.id, Pending.user_id == context.user_id, Pending.kind == kind)
    context.session.execute(delete(Pending).where(*own))
    context.session.add(
        Pending(
            id=pending_id,
            campaign=campaign,
            user_id=context.user_id,
            kind=kind,
            details=upload,
            created_at=context.now,
        )
    )


def _read(
    context: Context, campaign_id: str, asked: Upload, data: bytes, pending_id: str
) -> tuple[Serialized, _Preview]:
    campaign = require_gm(context, context.session.get(Campaign, campaign_id))
    upload, notes = _named(asked, context.rules(campaign)).read(data)
    return serialized(Pending.details, upload), _preview(context, campaign, upload, pending_id, None, notes)


async def _offer(lane: Lane, campaign_id: str, asked: Upload, data: bytes) -> Reply:
    pending_id = new_id()
    upload, preview = await lane.read_and_work(_read, campaign_id, asked, data, pending_id)
    await lane.write(hold, campaign_id, pending_id, upload)
    return panel(preview)


@slow
async def begin(lane: Lane, upload: Upload, fetch: Fetch, which_campaign: str | None) -> Reply:
    campaign = await lane.read(finding.gm_campaign, which_campaign)
    return await _offer(lane, campaign.id, upload, await fetch())


@writes
def ask_for_paste(context: Context, upload: Upload, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    pending_id = new_id()
    hold(context, campaign.id, pending_id, _named(upload, context.rules(campaign)))
    return Reply(form=PasteAsked(pending_id, upload.name))


def _asked(context: Context, pending_id: str) -> tuple[str, Upload]:
    pending = _pending(context, pending_id)
    return pending.campaign_id, _upload_of(pending)


@slow
async def pasted(lane: Lane, pending_id: str, text: str) -> Reply:
    campaign_id, asked = await lane.read(_asked, pending_id)
    return await _offer(lane, campaign_id, asked, text.encode(errors="replace"))


def _preview_of_column(context: Context, pending_id: str, column: int) -> _Preview:
    pending = _pending(context, pending_id)
    return _preview(context, pending.campaign, _upload_of(pending), pending_id, column)


@slow
async def choose_column(lane: Lane, pending_id: str, column: int) -> Reply:
    return panel(await lane.read_and_work(_preview_of_column, pending_id, column))


def _revised(context: Context, pending_id: str, column: int) -> Revision:
    pending = _pending(context, pending_id)
    campaign = pending.campaign
    upload = _upload_of(pending)
    changes = _changes(campaign, upload, column, context.rules(campaign))
    return Revision.of(campaign, changes, name_of(key_of(upload.name), check_changes(changes)))


def _apply(context: Context, pending_id: str, revision: Revision) -> Reply:
    context.session.delete(_pending(context, pending_id))
    campaign = adopt(context, revision, reset=False)
    return panel(TableImported(campaign.id, campaign.name, revision.has_new_skills, revision.table))


@slow
async def apply(lane: Lane, pending_id: str, column: int) -> Reply:
    revision = await lane.read_and_work(_revised, pending_id, column)
    return await lane.write(_apply, pending_id, revision)
