"""Writing, finding, changing and sharing notes."""

from dataclasses import replace

from sqlalchemy import ColumnElement, and_, or_

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.paging import one_page
from bot.actions.base.rights import Right, is_gm
from bot.actions.lookup import finding
from bot.actions.story import notebook
from bot.actions.story.subjects import character_called, subject_meant
from bot.results import Reply, panel
from bot.results.story import DeleteNoteQuestion, EditNoteQuestion, NewNoteQuestion, NoteList, NotePanel, NoteShared
from bot.storage import queries
from bot.storage.models import Campaign, Character, Note
from bot.storage.models.story import as_searched, search_columns
from rules.words.errors import Refusal
from rules.words.languages import spoken
from rules.words.messages import Text, say
from rules.words.names import tidy_lines
from rules.words.wording import clip

_A_PAGE = 8
# What a button has room for.
_LONGEST_SEARCH = 50


def campaign_meant(context: Context, which_campaign: str | None) -> Campaign:
    """Away from a campaign's channel, that of the caller's active character."""
    playing = None if which_campaign or context.here else finding.active(context)
    if playing and playing.plays_in:
        which_campaign = playing.campaign_id
    return finding.campaign(context, which_campaign)


def _handed_back(text: str, *reason: Text) -> Refusal:
    """Discord keeps nothing of a refused command or form, so the words go back to their writer."""
    return Refusal(*reason, say("Here is your text, to copy: {text}", text=text))


def _reword(context: Context, note: Note, text: str, about: str | None) -> None:
    try:
        note.text = tidy_lines(text, limits.LONGEST_NOTE)
        if note.subject is None or about != _subject_as_typed(note):
            note.subject, note.character_id = subject_meant(context, note.campaign, about)
    except Refusal as refusal:
        if not text.strip():
            raise
        raise _handed_back(text, refusal.text) from None
    for column, value in search_columns(note.subject, note.text).items():
        setattr(note, column, value)


def _subject_as_typed(note: Note) -> str:
    return spoken()(notebook.subject_of(note) or "")


def add_note(context: Context, campaign: Campaign, text: str, about: str | None) -> Note:
    """The limit is each writer's, since one for the campaign would count the others' secrets."""
    ours = Note.campaign_id == campaign.id
    if queries.count(context.session, ours, Note.author_id == context.user_id) >= limits.NOTES_A_WRITER:
        full = say("One person can keep {most} notes in a campaign.", most=limits.NOTES_A_WRITER)
        raise _handed_back(text, full, say("Make room by deleting some from `/note`."))
    note = Note(
        campaign=campaign,
        number=queries.next_number(context.session, Note.number, ours),
        author_id=context.user_id,
        by_a_gm=is_gm(context, campaign.id),
        written_at=context.now,
    )
    _reword(context, note, text, about)
    context.session.add(note)
    context.session.flush()
    return note


def _wording(note: Note) -> str:
    return finding.tag(f"{note.subject_key}\n{note.text}")


def _may_edit(context: Context, note: Note) -> bool:
    """The GMs write as one, and nobody can put words in a player's mouth."""
    return is_gm(context, note.campaign_id) if note.by_a_gm else note.author_id == context.user_id


def _may_remove(context: Context, note: Note) -> bool:
    return _may_edit(context, note) or is_gm(context, note.campaign_id)


def note_panel(context: Context, note: Note, *, just_saved: bool = False) -> NotePanel:
    return NotePanel(
        campaign_id=note.campaign_id,
        note=notebook.as_shown(note),
        wording=_wording(note),
        may_edit=_may_edit(context, note),
        may_remove=_may_remove(context, note),
        just_saved=just_saved,
    )


def _found(context: Context, note_id: str) -> Note:
    """One that the caller may not read is refused as if it did not exist."""
    note = context.session.get(Note, note_id)
    if note and note.campaign.server_id == context.server_id:
        readable = notebook.readable(context, note.campaign)
        if queries.count(context.session, Note.id == note_id, readable):
            context.concerns(note.campaign)
            return note
    raise Refusal(say("That note is no longer there. See what is with `/note`."))


def _editable(context: Context, note_id: str) -> Note:
    note = _found(context, note_id)
    if not _may_edit(context, note):
        raise Refusal(say("That is only for the note's writer. Write your own with `/note`."))
    return note


def _removable(context: Context, note_id: str) -> Note:
    note = _found(context, note_id)
    if not _may_remove(context, note):
        raise Refusal(say("That is only for the note's writer and the GMs. Write your own with `/note`."))
    return note


def _check_unchanged(note: Note, wording: str) -> None:
    if wording != _wording(note):
        raise Refusal(say("That note has been changed since, so I left it alone. Open it again from `/note`."))


def _share(context: Context, note: Note) -> Reply:
    running = queries.adventure_in(context.session, note.campaign, "running")
    note.shared_at = context.now
    note.shared_in = running.id if running else None
    told = context.announce(note.campaign, NoteShared(notebook.as_shown(note)), note_panel(context, note))
    return replace(told, replace=True)


@writes
def write(context: Context, text: str, about: str | None, share: bool, which_campaign: str | None) -> Reply:
    note = add_note(context, campaign_meant(context, which_campaign), text, about)
    return _share(context, note) if share else panel(note_panel(context, note, just_saved=True))


def _list(
    context: Context,
    campaign: Campaign,
    page: int,
    *conditions: ColumnElement[bool],
    character: Character | None = None,
    search: str = "",
) -> NoteList:
    query = notebook.newest_first(notebook.readable(context, campaign), *conditions)
    notes, number = one_page(context, query, page, _A_PAGE)
    return NoteList(
        campaign_id=campaign.id,
        campaign=campaign.name,
        notes=tuple(map(notebook.as_shown, notes)),
        page=number,
        character_id=character.id if character else "",
        character=character.name if character else "",
        search=search,
    )


@reads
def listing(context: Context, search: str | None, which_campaign: str | None, page: int = 0) -> Reply:
    """All that the caller may read, or those that hold every word of the search or are about whom it names."""
    campaign = campaign_meant(context, which_campaign)
    search = clip(as_searched(search or ""), _LONGEST_SEARCH).removesuffix("…")
    if not search:
        return panel(_list(context, campaign, page))
    fits = and_(*(Note.searchable.contains(word, autoescape=True) for word in search.split()))
    if character_id := character_called(context, campaign, search):
        fits = or_(fits, Note.character_id == character_id)
    return panel(_list(context, campaign, page, fits, search=search))


def _in_a_campaign(context: Context, character_id: str) -> tuple[Character, Campaign]:
    character = finding.character(context, character_id, Right.NAME)
    if character.plays_in is None:
        raise Refusal(
            say("Notes belong to a campaign, and {name} is in none. See `/campaign join`.", name=character.name)
        )
    return character, character.plays_in


@reads
def listing_about(context: Context, character_id: str, page: int) -> Reply:
    character, campaign = _in_a_campaign(context, character_id)
    return panel(_list(context, campaign, page, notebook.about_character(character), character=character))


@reads
def open_note(context: Context, note_id: str) -> Reply:
    return panel(note_panel(context, _found(context, note_id)))


@reads
def ask_for_note(context: Context, campaign_id: str, character_id: str) -> Reply:
    campaign = finding.campaign(context, campaign_id)
    subject = finding.character(context, character_id, Right.NAME).name if character_id else ""
    return Reply(form=NewNoteQuestion(campaign.id, subject))


@reads
def ask_to_edit(context: Context, note_id: str) -> Reply:
    note = _editable(context, note_id)
    return Reply(form=EditNoteQuestion(note.id, _wording(note), _subject_as_typed(note), note.text))


@writes
def edit(context: Context, note_id: str, wording: str, text: str, about: str) -> Reply:
    try:
        note = _editable(context, note_id)
        _check_unchanged(note, wording)
    except Refusal as refusal:
        raise _handed_back(text, refusal.text) from None
    _reword(context, note, text, about)
    context.session.flush()
    context.session.expire(note, ["character"])
    return panel(note_panel(context, note, just_saved=True))


@writes
def share(context: Context, note_id: str, wording: str) -> Reply:
    note = _editable(context, note_id)
    _check_unchanged(note, wording)
    return panel(note_panel(context, note)) if note.shared_at else _share(context, note)


@writes
def unshare(context: Context, note_id: str) -> Reply:
    note = _removable(context, note_id)
    note.shared_at = None
    note.shared_in = None
    note.printed = None
    return panel(note_panel(context, note))


@writes
def delete(context: Context, note_id: str, wording: str, *, sure: bool) -> Reply:
    note = _removable(context, note_id)
    _check_unchanged(note, wording)
    if not sure:
        return panel(DeleteNoteQuestion(notebook.as_shown(note), wording))
    campaign = note.campaign
    context.session.delete(note)
    return panel(_list(context, campaign, 0))
