"""Rolling a wanted record, and showing one."""

from dataclasses import replace

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import Right, may, require
from bot.actions.characters.creation import creation_panel
from bot.actions.law import strangers
from bot.actions.lookup import finding
from bot.actions.saving.recording import record
from bot.events import Audience
from bot.events.law import RecordRolled
from bot.results import Notice, Reply, clicks, private
from bot.results.controls import Button
from bot.results.law import RecordDiceShown, Wanted
from bot.storage import queries
from bot.storage.models import Character
from rules.core.record import Record
from rules.law import wanted
from rules.law.pursuit import chance_of_hunters
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.wording import sentences, series


def poster_of(context: Context, character: Character, wanted: Record, note: Text = "") -> Wanted:
    wanted = wanted.but(chance=chance_of_hunters(wanted, context.rules_for(character)))
    dice = Button(say("Show the dice"), clicks.ShowRecordDice(character.id, character.sheet.records))
    portrait = queries.portrait_of(context.session, character)
    return Wanted(character.name, wanted, portrait, note, controls=(dice,) if wanted.dice_lines else ())


def audience_of_poster(character: Character) -> Audience | None:
    """The table knows the poster of a GM's character shown by name, though not the front that it is on."""
    return "public" if character.seen else None


def _bonuses(character: Character) -> tuple[Text, ...]:
    sheet = character.sheet
    gains = series(
        say("{name} {bonus:+}", name=sheet.name_of(a.target), bonus=a.amount)
        for a in sheet.adjustments
        if a.source == "wanted"
    )
    return (say("Life on the run brings {bonuses}.", bonuses=gains),) if gains else ()


def _wanted_now(character: Character) -> Notice:
    buttons = (Button(say("Keep working"), clicks.Resume(character.id), "main"),) if character.draft else ()
    return Notice(
        say("The law wants {name}.", name=character.name), _bonuses(character), controls=buttons, tone="secret"
    )


def _roll(context: Context, character: Character) -> Reply:
    secret = character.npc and not character.seen
    if character.sheet.wanted:
        shown = poster_of(context, character, character.sheet.wanted, say("Already on record. Only a GM can lift it."))
        return private(shown) if secret else Reply(public=shown)
    require(context, finding.living(character), Right.BACK)
    sheet = wanted.roll_wanted(character.sheet, context.rules_for(character), context.die)
    assert sheet.wanted
    record(
        context, character, RecordRolled.of(character.name, sheet.wanted), "owner" if secret else "public", sheet=sheet
    )
    shown = replace(
        poster_of(context, character, sheet.wanted, say("Show the poster again with `/poster`.")), just_rolled=True
    )
    return (
        private(shown)
        if secret
        else context.announce(character.plays_in, shown, _wanted_now(character) if _bonuses(character) else None)
    )


@writes
def roll(context: Context, which_character: str | None) -> Reply:
    if which_character is not None:
        return _roll(context, finding.character(context, which_character, Right.FRONT))
    if context.caller.server_id is None or (playing := finding.active(context)) is None:
        return strangers.roll(context)
    own = [
        one
        for one in dict.fromkeys((finding.in_the_making(context, None), playing))
        if one.sheet.wanted or one.sheet.may_roll_wanted
    ]
    buttons = [
        Button(say("For {name}", name=one.name), clicks.RollOutlaw(one.id, one.sheet.records), "main") for one in own
    ]
    if not own:
        warning = say("{name} has had their roll, and only a GM can allow another.", name=playing.name)
    elif all(one.sheet.wanted for one in own):
        warning = say("{name} already has a record, which would be shown again.", name=own[0].name)
    else:
        warning = say("A record is permanent, and the table sees it.")
    buttons.append(Button(say("For a stranger"), clicks.RollStranger()))
    lines = (sentences(warning, say("A stranger binds nobody, and can be kept as a new character.")),)
    return private(Notice(say("Who is the law after?"), lines, controls=tuple(buttons)))


@writes
def roll_confirmed(context: Context, character_id: str, records: int) -> Reply:
    character = finding.character(context, character_id)
    reply = _roll(context, character) if records == character.sheet.records else Reply()
    if not (reply.public or character.sheet.wanted):
        raise Refusal(say("That record has since been lifted. See `/character history`."))
    return replace(reply, private=reply.private or _wanted_now(character), replace=True)


@writes
def roll_on_the_panel(context: Context, character_id: str) -> Reply:
    character = finding.character(context, character_id)
    reply = _roll(context, character) if character.sheet.wanted is None else Reply()
    return replace(reply, private=creation_panel(context, character, *_bonuses(character)), replace=True)


@reads
def poster(context: Context, which_character: str | None) -> Reply:
    character = finding.character(context, which_character, Right.NAME)
    if character.sheet.wanted is None:
        may_roll = character.living and character.sheet.may_roll_wanted and may(context, character, Right.BACK)
        hint = say("Change that with `/roll outlaw`.") if may_roll else ""
        raise Refusal(say("The law does not want {name}.", name=character.name), hint)
    shown = poster_of(context, character, character.sheet.wanted)
    if character.seen:
        return Reply(public=shown)
    return private(replace(shown, controls=(*finding.ways_to_go_public(character)[:1], *shown.controls)))


@reads
def dice(context: Context, typed: str, records: int) -> Reply:
    character = context.session.get(Character, typed)
    # A draft's record is rolled in public, but what became of the draft is not.
    if character is None or character.deleted_at or not may(context, character, Right.NAME):
        raise Refusal(say("The table can see these dice while the character is finished. See `/character list`."))
    if character.sheet.wanted is None or character.sheet.records != records or not character.sheet.wanted.dice_lines:
        raise Refusal(say("That record has since been lifted. See `/character history`."))
    return private(RecordDiceShown(character.name, character.sheet.wanted))
