"""Saving and dropping macros."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.lookup import finding
from bot.actions.saving.recording import notice_of, record
from bot.events.belongings import MacroSaved
from bot.results import Notice, Reply, private
from rules.core import macros
from rules.words.messages import say
from rules.words.wording import labelled


@writes
def save(context: Context, name: str, expression: str, which_character: str | None) -> Reply:
    character = finding.character(context, which_character)
    saved = macros.saved(character.sheet, name, expression, context.rules_for(character))
    facts = MacroSaved(who=character.name, macro=saved[-1])
    record(context, character, facts, sheet=character.sheet.but(macros=saved))
    return private(Notice(facts.told, next=say("Roll it with `/roll macro`.")))


@writes
def remove(context: Context, name: str, which_character: str | None) -> Reply:
    character = finding.character(context, which_character)
    macro = macros.find_macro(character.sheet, name)
    facts = MacroSaved(who=character.name, macro=macro, dropped=True)
    others = tuple(other for other in character.sheet.macros if other is not macro)
    record(context, character, facts, sheet=character.sheet.but(macros=others))
    return private(notice_of(facts, say("Take it back with `/character undo`.")))


@reads
def listing(context: Context, which_character: str | None) -> Reply:
    character = finding.character(context, which_character)
    lines = tuple(labelled(macro.name, macro.expression) for macro in character.sheet.macros)
    heading = say("{name} has these macros:") if lines else say("{name} has no macros.")
    next_step = say("Save one with `/macro save`, like: 1d100 <= {{revolver}} - 10")
    return private(Notice(heading.filled(name=character.name), lines, next_step))
