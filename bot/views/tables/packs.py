"""A pack as a file, and what one would change."""

from bot.results import Download, Notice, clicks
from bot.results.controls import Button
from bot.results.tables import PackExported, PackPreview
from bot.views.card import Card, draw
from bot.views.tables.changing import CHANGED_SINCE
from rules.words.messages import Text, say, say_counted
from rules.words.stock import named
from rules.words.wording import all_of, first_of, shortened

# Of each kind: skills, numbers, tables and notes.
_MOST_LINES = 15
_LONGEST_LIST = 300


def _secrets(export: PackExported) -> Text:
    if export.holds_secrets:
        return say_counted(
            "It holds {count} secret table, so keep it from the players.",
            "It holds {count} secret tables, so keep it from the players.",
            export.secret_tables,
        )
    return say_counted(
        "{count} secret table was left out. To have it, add `secrets:True`.",
        "{count} secret tables were left out. To have them, add `secrets:True`.",
        export.secret_tables,
    )


@draw.register
def _exported(export: PackExported) -> Card:
    notice = Notice(
        say("Here is the whole game of {campaign}.", campaign=export.campaign),
        (_secrets(export),) if export.secret_tables else (),
        say("Edit it in a spreadsheet, then send it to any campaign with `/table pack`."),
    )
    return draw(Download(notice, export.filename, export.data))


def _warnings(preview: PackPreview) -> list[Text]:
    warnings: list[Text] = []
    if preview.revealed:
        warnings.append(say("⚠️ The players would see what is now secret: {tables}.", tables=all_of(preview.revealed)))
    warnings += preview.trade_warnings
    if preview.missing_skills:
        skills = shortened(all_of(named("skill", key) for key in preview.missing_skills), _LONGEST_LIST)
        warnings.append(say("These skills get bonuses, but are not in the list: {skills}.", skills=skills))
    if preview.loses_comments:
        warnings.append(
            say("The comments in your numbers file would go. To keep them, first use `/table export name:Numbers`.")
        )
    return warnings


def _notes(preview: PackPreview) -> list[Text]:
    notes = first_of([*preview.notes], _MOST_LINES)
    if preview.missing_sheets:
        names = shortened(all_of(preview.missing_sheets), _LONGEST_LIST)
        notes.append(say("Not in the file, or hidden there, and so unchanged: {names}.", names=names))
    return notes


@draw.register
def _preview(preview: PackPreview) -> Card:
    lines: list[Text] = [CHANGED_SINCE] if preview.is_redrawn else []
    if preview.changes_nothing:
        heading = say("Nothing would change in {campaign}.", campaign=preview.campaign)
        return draw(Notice(heading, (*lines, *_notes(preview)), say("Edit the file, save it and send it again.")))
    for changes in preview.changes:
        lines += first_of([*changes], _MOST_LINES)
    lines += _warnings(preview) + _notes(preview)
    buttons = (
        Button(say("Apply"), clicks.ApplyPack(preview.pending_id, preview.edition), "main"),
        Button(say("Cancel"), clicks.Cancel()),
    )
    heading = say("What this pack would change in {campaign}", campaign=preview.campaign)
    return draw(Notice(heading, tuple(lines), say("Nothing changes until you apply it."), buttons))
