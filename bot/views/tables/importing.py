"""The preview of a table, a skill list or numbers that a GM has sent."""

from bot.results import Notice, clicks
from bot.results.controls import Button, Choice, Control, Form, Menu, TextBox
from bot.results.tables import (
    ColumnAsked,
    ColumnOffered,
    Difference,
    ImportPreview,
    NewNumbers,
    NewSkills,
    NewTable,
    PasteAsked,
)
from bot.views.card import Card, draw, form_for
from bot.views.tables.browsing import row_line, skill_line
from rules.words.messages import Text, present, say, say_counted
from rules.words.names import key_of
from rules.words.stock import named
from rules.words.wording import all_of, first_of, series, shortened

_MOST_LINES = 25
_MOST_LINKS = 5
_MENU_LENGTH = 25
_ROOM_FOR_ROWS = 3_000


@form_for.register
def _paste_form(asked: PasteAsked) -> Form:
    box = TextBox(say("Paste it here"), say("01-08 Murder\n09-18 Bank robbery"), 4000)
    return Form(say("Import {name}", name=asked.name), clicks.PasteTable(asked.pending_id), (box,))


def _difference(difference: Difference) -> Text:
    if not difference.added and not difference.removed:
        return say("Nothing would change.")
    return say_counted(
        "{count} line would come in, and {gone} would go.",
        "{count} lines would come in, and {gone} would go.",
        difference.added,
        gone=difference.removed,
    )


def _numbers(new: NewNumbers) -> tuple[Text, list[Text]]:
    lines = [*first_of([*new.changed], _MOST_LINES), _difference(new.difference), *new.warnings]
    return named("table", "numbers"), lines


def _skills(new: NewSkills) -> tuple[Text, list[Text]]:
    lines = [*first_of([skill_line(skill) for skill in new.skills], _MOST_LINES), _difference(new.difference)]
    for skill in new.skills:
        if key_of(skill.name) != skill.key:
            renamed = say("{skill} takes the place of {old}, and gets its bonuses.")
            lines.append(renamed.filled(skill=skill.name, old=named("skill", skill.key)))
    if new.missing:
        missing = all_of(named("skill", key) for key in new.missing)
        lines.append(say("The numbers give bonuses to skills that are not in it: {skills}.", skills=missing))
    return say("Skills, {number} of them", number=len(new.skills)), lines


def _dead_link(name: str, is_secret: bool) -> Text:
    if is_secret:
        told = say("“{name}” is secret and this table is not, so it is shown in its brackets and never rolled.")
        return told.filled(name=name)
    return say("There is no table called “{name}” yet, so it is shown in its brackets.", name=name)


def _table(new: NewTable) -> tuple[Text, list[Text]]:
    room = _ROOM_FOR_ROWS // min(len(new.rows), _MOST_LINES)
    rows = first_of([row_line(row) for row in new.rows], _MOST_LINES)
    links = first_of([_dead_link(*link) for link in new.dead_links.items()], _MOST_LINKS)
    lines = [*(shortened(row, room) for row in rows), *new.meaning, *links]
    lines += present(_difference(new.difference) if new.difference else new.use)
    lines += [say("To replace {name}, give exactly that name.", name=name) for name in new.similar]
    size = say_counted("{name}: {die}, {count} row", "{name}: {die}, {count} rows", len(new.rows))
    return series((size.filled(name=new.name, die=new.die), say("secret") if new.secret else None)), lines


def _menus(columns: tuple[ColumnOffered, ...], pending_id: str) -> list[Menu]:
    menus = []
    for start in range(0, len(columns), _MENU_LENGTH):
        offered = columns[start : start + _MENU_LENGTH]
        choices = tuple(Choice(column.name, str(at), column.first_result) for at, column in enumerate(offered))
        prompt = say("Use one column…")
        if len(columns) > _MENU_LENGTH:
            prompt = say("Use one of columns {first} to {last}…", first=start + 1, last=start + len(offered))
        menus.append(Menu(prompt, clicks.ChooseColumn(pending_id, start), choices))
    return menus


@draw.register
def _column_asked(asked: ColumnAsked) -> Card:
    question = say("That has {number} columns of results. Which is {name}?", number=len(asked.columns), name=asked.name)
    notes = first_of([*asked.notes], _MOST_LINES)
    return draw(Notice(question, tuple(notes), controls=tuple(_menus(asked.columns, asked.pending_id))))


@draw.register
def _preview(preview: ImportPreview) -> Card:
    match preview.new:
        case NewNumbers():
            heading, lines = _numbers(preview.new)
        case NewSkills():
            heading, lines = _skills(preview.new)
        case NewTable():
            heading, lines = _table(preview.new)
    lines += first_of([*preview.notes], _MOST_LINES)
    if preview.only_column is not None:
        lines.append(say("Only the column “{column}” is used.", column=preview.only_column))
    buttons = [
        Button(say("Apply"), clicks.ApplyTable(preview.pending_id, preview.column), "main"),
        Button(say("Cancel"), clicks.Cancel()),
    ]
    if preview.column == preview.all_columns:
        lines.append(say("The table has several columns, and each result joins them all."))
    elif preview.all_columns is not None:
        buttons.append(Button(say("Use all columns"), clicks.ChooseColumn(preview.pending_id, preview.all_columns)))
    controls: tuple[Control, ...] = (*_menus(preview.columns, preview.pending_id), *buttons)
    return draw(Notice(heading, tuple(lines), say("Nothing changes until you apply it."), controls))
