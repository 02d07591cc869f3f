"""Which notes someone may read, and finding those about a person or a place."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Select, and_, func, or_, select

from bot.actions.base.context import Context
from bot.actions.base.rights import is_gm
from bot.results.story import LatestNotes, NoteShown
from bot.storage.models import Campaign, Character, Note
from rules.words.names import key_of
from rules.words.stock import Word

_BESIDE_A_SHEET = 3
_IN_ALL = func.count().over().label("in_all")


def shared(campaign: Campaign) -> ColumnElement[bool]:
    """The notes that the table can read."""
    return and_(Note.campaign_id == campaign.id, Note.shared_at.is_not(None))


def readable(context: Context, campaign: Campaign) -> ColumnElement[bool]:
    """The notes that the caller can read."""
    if is_gm(context, campaign.id):
        return Note.campaign_id == campaign.id
    return or_(
        shared(campaign), and_(Note.campaign_id == campaign.id, Note.author_id == context.user_id, ~Note.by_a_gm)
    )


def about(subjects: Collection[Word], character_ids: Collection[str] = ()) -> ColumnElement[bool]:
    return or_(Note.subject_key.in_([key_of(one) for one in subjects]), Note.character_id.in_(character_ids))


def about_character(character: Character) -> ColumnElement[bool]:
    """Also those that were written about the name before their writer knew of the character."""
    by_name = and_(Note.character_id.is_(None), Note.subject_key == key_of(character.name))
    return or_(Note.character_id == character.id, by_name)


def newest_first(*conditions: ColumnElement[bool]) -> Select[Note]:
    return select(Note).where(*conditions).order_by(Note.number.desc())


def subject_of(note: Note) -> Word | None:
    """It follows a character's change of name, if the table knows of that."""
    character = note.character
    return character.name if character and character.seen else note.subject


def as_shown(note: Note) -> NoteShown:
    return NoteShown(note.id, subject_of(note), note.text, note.shared_at is not None, note.author_id, note.written_at)


def latest(context: Context, most: int, *conditions: ColumnElement[bool]) -> LatestNotes:
    rows = context.session.execute(newest_first(*conditions).add_columns(_IN_ALL).limit(most)).all()
    older = rows[0].in_all - len(rows) if rows else 0
    return LatestNotes(tuple(as_shown(row.Note) for row in rows), older)


def beside_the_sheet(context: Context, character: Character, *, for_the_table: bool) -> LatestNotes | None:
    """None for a character who is in no campaign, about whom nothing can be written."""
    campaign = character.plays_in
    if campaign is None:
        return None
    audience = shared(campaign) if for_the_table else readable(context, campaign)
    return latest(context, _BESIDE_A_SHEET, audience, about_character(character))
