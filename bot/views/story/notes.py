"""Notes: the list, one note's panel, its forms, and the few that go beside something else."""

from collections.abc import Iterator
from functools import partial

from bot import limits
from bot.results import clicks
from bot.results.controls import Button, Choice, Control, Form, Menu, TextBox, Tick
from bot.results.mentions import moment, user
from bot.results.story import (
    DeleteNoteQuestion,
    EditNoteQuestion,
    LatestNotes,
    NewNoteQuestion,
    NoteList,
    NotePanel,
    NoteShared,
    NoteShown,
)
from bot.views.card import Card, Field, draw, form_for
from bot.views.markup import bold, bullet, md, paragraph, quiet
from rules.words.messages import Text, say, say_counted
from rules.words.wording import joined, labelled, shortened

_IN_BRIEF = 200
# A longer note is still shown whole, with its last lines run together.
_MOST_LINES = 40


def _in_brief(note: NoteShown, *, with_subject: bool = True) -> Text:
    text = shortened(note.text, _IN_BRIEF)
    if with_subject and note.subject:
        text = labelled(bold(note.subject), text)
    return bullet(text if note.shared else md("🔒 {}", text))


def notes_field(latest: LatestNotes | None, *, with_subjects: bool = True) -> Field:
    """It has no lines if there are no notes."""
    latest = latest or LatestNotes()
    lines = [_in_brief(note, with_subject=with_subjects) for note in latest.notes]
    if latest.older:
        lines.append(paragraph(quiet(say_counted("…and {count} more.", "…and {count} more.", latest.older))))
    return Field(say("Notes"), lines)


def note_menu(notes: tuple[NoteShown, ...]) -> Menu:
    choices = tuple(Choice(" ".join(note.text.split()), note.id, note.subject or "") for note in notes)
    return Menu(say("Open a note…"), clicks.OpenNote(), choices)


def _whole(note: NoteShown) -> list[str]:
    return note.text.split("\n", _MOST_LINES)


def _title(listed: NoteList) -> Text:
    if listed.character:
        return say("Notes about {name}", name=listed.character)
    if listed.search:
        return say("Notes with “{words}”", words=listed.search)
    return say("Notes in {campaign}", campaign=listed.campaign)


def _list_controls(listed: NoteList) -> Iterator[Control]:
    yield note_menu(listed.notes)
    yield Button(say("Write a note…"), clicks.AskForNote(listed.campaign_id, listed.character_id), "main")
    if listed.character_id:
        yield from listed.page.buttons(partial(clicks.ShowNotesAbout, listed.character_id))
    else:
        yield from listed.page.buttons(lambda page: clicks.ShowNotes(listed.campaign_id, page, listed.search))
    if listed.character_id or listed.search:
        yield Button(say("All notes"), clicks.ShowNotes(listed.campaign_id))


@draw.register
def _list(listed: NoteList) -> Card:
    lines = [_in_brief(note, with_subject=not listed.character) for note in listed.notes]
    any_private = not all(note.shared for note in listed.notes)
    return Card(
        _title(listed),
        lines or (say("Nothing is written here."),),
        footer=say("🔒 Only its writer and the GMs can read it.") if any_private else "",
        tone="secret",
        controls=tuple(_list_controls(listed)),
    )


def _panel_controls(panel: NotePanel) -> Iterator[Control]:
    note = panel.note
    if panel.may_edit:
        yield Button(say("Edit…"), clicks.AskToEditNote(note.id))
    if panel.may_edit and not note.shared:
        yield Button(say("Share with the table"), clicks.ShareNote(note.id, panel.wording))
    if panel.may_remove and note.shared:
        yield Button(say("Stop sharing"), clicks.UnshareNote(note.id))
    if panel.may_remove:
        yield Button(say("Delete"), clicks.DeleteNote(note.id, panel.wording))
    yield Button(say("All notes"), clicks.ShowNotes(panel.campaign_id))


@draw.register
def _panel(panel: NotePanel) -> Card:
    note = panel.note
    byline = joined(" · ", (user(note.author_id), moment(note.written_at.timestamp())))
    readers = say("The table can read it.") if note.shared else say("🔒 Only its writer and the GMs can read it.")
    return Card(
        note.subject or say("A note"),
        (*_whole(note), paragraph(byline)),
        footer=joined(" ", (say("Saved.") if panel.just_saved else None, readers)),
        tone="secret",
        controls=tuple(_panel_controls(panel)),
    )


@draw.register
def _shared(shared: NoteShared) -> Card:
    note = shared.note
    byline = say("Noted by {writer}", writer=user(note.author_id))
    return Card(note.subject or say("A note"), (*_whole(note), paragraph(byline)))


@draw.register
def _delete_question(asked: DeleteNoteQuestion) -> Card:
    buttons = (
        Button(say("Delete"), clicks.DeleteNote(asked.note.id, asked.wording, sure=True), "grave"),
        Button(say("Keep"), clicks.OpenNote(asked.note.id)),
    )
    lines = (_in_brief(asked.note), paragraph(quiet(say("That cannot be undone."))))
    return Card(say("Delete this note?"), lines, tone="secret", controls=buttons)


def _boxes(text: str, subject: str) -> tuple[TextBox, TextBox]:
    return (
        TextBox(say("The note"), longest=limits.LONGEST_NOTE, written=text),
        TextBox(say("What it is about"), say("A character, a place or anything"), required=False, written=subject),
    )


@form_for.register
def _new_note_form(asked: NewNoteQuestion) -> Form:
    questions = (*_boxes("", asked.subject), Tick(say("Share with the table")))
    return Form(say("A note"), clicks.WriteNote(asked.campaign_id), questions)


@form_for.register
def _edit_form(asked: EditNoteQuestion) -> Form:
    return Form(say("A note"), clicks.EditNote(asked.note_id, asked.wording), _boxes(asked.text, asked.subject))
