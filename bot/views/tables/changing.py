"""The question before a reset, and the word that a campaign's rules have changed."""

from bot.results import Notice, Tone, clicks
from bot.results.controls import Button
from bot.results.tables import PackApplied, PackTakenBack, ResetAsked, RulesChanged, TableImported, TableReset
from bot.views.card import Card, draw
from rules.words.messages import Text, say
from rules.words.wording import capitalised

CHANGED_SINCE = say("The campaign's tables have changed since I asked.")
_SEE_THE_LIST = say("See `/table list`.")


@draw.register
def _reset_asked(asked: ResetAsked) -> Card:
    question = say("{name} is removed. Go on?")
    if asked.has_default:
        question = say("{name} goes back to the default. Go on?")
    buttons = (
        Button(say("Reset"), clicks.ResetTable(asked.campaign_id, asked.tag, asked.edition), "grave"),
        Button(say("Keep it"), clicks.Cancel()),
    )
    lines = (CHANGED_SINCE,) if asked.is_redrawn else ()
    hint = say("To keep a copy, use `/table export` first.")
    return draw(Notice(question.filled(name=capitalised(asked.name)), lines, hint, buttons))


def _changed(change: RulesChanged, done: Text, hint: Text, *buttons: Button, tone: Tone = "plain") -> Card:
    if change.has_new_skills:
        buttons = (Button(say("Update characters' skills…"), clicks.PreviewRefit(change.campaign_id)), *buttons)
    return draw(Notice(done, (say("Existing characters stay as they are."),), hint, buttons, tone))


@draw.register
def _imported(imported: TableImported) -> Card:
    done = say("{campaign} now uses your {name}.", campaign=imported.campaign, name=imported.name)
    return _changed(imported, done, say("Look with `/table show`, or go back with `/table reset`."), tone="good")


@draw.register
def _reset(reset: TableReset) -> Card:
    return _changed(reset, say("{name} is reset.", name=capitalised(reset.name)), _SEE_THE_LIST)


@draw.register
def _pack_applied(applied: PackApplied) -> Card:
    done = say("{campaign} now plays by that pack.", campaign=applied.campaign)
    go_back = Button(say("Undo the pack"), clicks.TakeBackPack(applied.pending_id, applied.edition))
    return _changed(applied, done, _SEE_THE_LIST, go_back, tone="good")


@draw.register
def _pack_taken_back(taken: PackTakenBack) -> Card:
    done = say("{campaign} is back to its rules from before the pack.", campaign=taken.campaign)
    return _changed(taken, done, _SEE_THE_LIST)
