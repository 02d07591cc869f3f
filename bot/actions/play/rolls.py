"""Dice, macros, reactions and random tables."""

from sqlalchemy import select

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, stateless, writes
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, able_to
from bot.actions.saving.recording import note
from bot.actions.showing.audiences import To, addressed, tell, tell_the_gm, unrecorded
from bot.actions.tables.browsing import find_table, viewed_campaign
from bot.events import Facts
from bot.events.base import Revealed
from bot.events.play import (
    DiceRolled,
    MacroOutcome,
    MacroRolled,
    ReactionRolled,
    TableRolled,
    Totals,
)
from bot.results import Notice, Reply
from bot.results.play import DiceShown, Privacy, TableRollShown
from bot.storage import queries
from bot.storage.models import Character, Event
from rules.core import macros
from rules.dice import Roll, roll
from rules.lifepath.reactions import react
from rules.tables.drawing import draw_from
from rules.words.errors import Refusal
from rules.words.messages import present, say
from rules.words.names import tidy
from rules.words.wording import clip, labelled

LONGEST_LABEL = 200


def _label(rolled: Roll, label: str | None) -> str:
    return tidy(label, LONGEST_LABEL) if label and label.strip() else rolled.label


@writes
def _log(context: Context, facts: Facts) -> None:
    if context.here:
        note(context, context.here, facts)


@reads
def _log_during_an_adventure(context: Context, facts: Facts) -> None:
    if queries.adventure_runs_in(context.session, context.caller.channel):
        context.after_commit.jobs.append(_log(facts))


def _for_the_log(context: Context, facts: Facts, *, alone: bool) -> Privacy:
    """A plain roll is answered first, since nobody should wait on the disk for it."""
    if not alone and context.caller.home_id:
        context.after_commit.jobs.append(_log_during_an_adventure(facts))
    return unrecorded(context, alone=alone)


@stateless
def dice(context: Context, expression: str, label: str | None, alone: bool) -> Reply:
    rolled = roll(expression, context.die)
    label = _label(rolled, label)
    privacy = _for_the_log(context, DiceRolled(totals=Totals.of(rolled), label=label), alone=alone)
    return addressed(DiceShown(rolled, label, privacy), privacy)


@writes
def dice_for_gm(context: Context, expression: str, label: str | None) -> Reply:
    rolled = roll(expression, context.die)
    label = _label(rolled, label)
    privacy = tell_the_gm(context, DiceRolled(totals=Totals.of(rolled), label=label))
    return addressed(DiceShown(rolled, label, privacy), privacy)


def characters_dice(context: Context, character: Character, typed: str, name: str | None, to: To | None) -> Reply:
    """Dice that may use the character's values."""
    expression, secret = macros.fill(typed, character.sheet, context.rules_for(character))
    if expression != typed:
        # With a value from the sheet in them, they are a check.
        able_to(context, character, Doing.CHECK)
    rolled, name = roll(expression, context.die), clip(tidy(name or typed, 1_000), 100)
    passes = tuple(throw.passed for throw in rolled.throws if throw.passed is not None)
    outcome = MacroOutcome(who=character.name, name=name, passes=passes) if secret else None
    privacy = tell(
        context, character, to, MacroRolled(who=character.name, name=name, totals=Totals.of(rolled)), outcome
    )
    return addressed(DiceShown(rolled, labelled(character.name, name), privacy), privacy)


@writes
def dice_with_values(context: Context, expression: str, label: str | None, to: To) -> Reply:
    character = finding.living(finding.character(context, None))
    return characters_dice(context, character, expression, label and label.strip(), to)


@writes
def macro(context: Context, name: str, which_character: str | None, to: To | None) -> Reply:
    character = finding.living(finding.character(context, which_character))
    saved = macros.find_macro(character.sheet, name)
    return characters_dice(context, character, saved.expression, saved.name, to)


@writes
def reaction(
    context: Context, field: str | None, known: bool, modifier: int, which_character: str | None, to: To | None
) -> Reply:
    character = finding.living(finding.character(context, which_character))
    rules = context.rules_for(character)
    rolled, unknown_decoration = react(character.sheet, field, known, modifier, rules, context.die)
    privacy = tell(context, character, to, ReactionRolled(who=character.name, reaction=rolled), None)
    hint = say("A Decoration counts only if they know of it: add `known:True`.") if unknown_decoration else None
    heading, house = say("Reaction to {name}", name=character.name), rules.tables["reactions"].origin == "house"
    return addressed(TableRollShown(heading, rolled.outcome, present(rolled.working, hint), house, privacy), privacy)


@writes
def on_table(context: Context, name: str, to: To | None, campaign: str | None, modifier: int) -> Reply:
    viewed = viewed_campaign(context, campaign)
    table = find_table(context, viewed, name)
    drawn = draw_from(table, context.rules(viewed).tables, context.die, modifier)
    facts = TableRolled(table=table.name, outcome=drawn.pieces[0], rest=drawn.pieces[1:])
    privacy = (
        tell_the_gm(context, facts, campaign)
        if table.secret or to == "gm"
        else _for_the_log(context, facts, alone=to == "me")
    )
    limit = say("One roll goes no further, so the tables left in brackets were not rolled.") if drawn.cut_short else ""
    return addressed(
        TableRollShown(table.name, facts.result, drawn.workings, drawn.house_table, privacy, limit), privacy
    )


@writes
def reveal(context: Context, campaign_id: str, key: str) -> Reply:
    campaign = finding.gm_campaign(context, campaign_id)
    event = context.session.scalar(select(Event).where(Event.campaign_id == campaign.id, Event.key == key))
    if event is None or event.reveal is None or event.undone:
        raise Refusal(say("That roll has already been revealed, or undone. See the rest with `/gm secrets`."))
    facts, event.reveal = event.reveal, None
    note(context, campaign, Revealed(of=facts), character_id=event.character_id, roll_key=event.key)
    return context.announce(campaign, Notice(facts.told, next=say("Rolled earlier by the GM, in secret.")))
