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
from bot.results import Reply, private
from bot.results.law import Candidate, NowWanted, RecordDiceShown, Wanted, WhoIsWanted
from bot.storage import queries
from bot.storage.models import Character
from rules.core.record import Record
from rules.law import wanted
from rules.law.pursuit import chance_of_hunters
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.wording import series


def poster_of(context: Context, character: Character, wanted: Record, note: Text = "") -> Wanted:
    wanted = wanted.but(chance=chance_of_hunters(wanted, context.rules_for(character)))
    portrait = queries.portrait_of(context.session, character)
    number = character.sheet.record_number
    look = context.rules_for(character).look
    return Wanted(character.name, wanted, portrait, note, character_id=character.id, record_number=number, look=look)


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


def _now_wanted(character: Character) -> NowWanted:
    return NowWanted(character.id, character.name, character.draft, _bonuses(character))


def _roll(context: Context, character: Character) -> Reply:
    secret = character.npc and not character.seen
    if character.sheet.wanted:
        shown = poster_of(context, character, character.sheet.wanted, say("Already on record. Only a GM can lift it."))
        return private(shown) if secret else Reply(public=shown)
    require(context, finding.living(character), Right.BACK)
    sheet = wanted.roll_wanted(character.sheet, context.rules_for(character), context.die)
    assert sheet.wanted
    facts = RecordRolled.of(character.name, sheet.wanted)
    record(context, character, facts, "owner" if secret else "public", sheet=sheet)
    poster = poster_of(context, character, sheet.wanted, say("Show the poster again with `/poster`."))
    shown = replace(poster, just_rolled=True)
    if secret:
        return private(shown)
    return context.announce(character.plays_in, shown, _now_wanted(character) if _bonuses(character) else None)


@writes
def roll(context: Context, which_character: str | None) -> Reply:
    if which_character is not None:
        return _roll(context, finding.character(context, which_character, Right.FRONT))
    playing = finding.active(context) if context.caller.server_id else None
    if playing is None:
        return strangers.roll(context)
    candidates = tuple(
        Candidate(one.id, one.name, one.sheet.records, wanted=one.sheet.wanted is not None)
        for one in dict.fromkeys((finding.in_the_making(context, None), playing))
        if one.sheet.wanted or one.sheet.may_roll_wanted
    )
    return private(WhoIsWanted(playing.name, candidates))


@writes
def roll_confirmed(context: Context, character_id: str, records: int) -> Reply:
    character = finding.character(context, character_id)
    reply = _roll(context, character) if records == character.sheet.records else Reply()
    if not (reply.public or character.sheet.wanted):
        raise Refusal(say("That record has since been lifted. See `/character history`."))
    return replace(reply, private=reply.private or _now_wanted(character), replace=True)


@writes
def roll_on_the_panel(context: Context, character_id: str) -> Reply:
    character = finding.character(context, character_id)
    reply = _roll(context, character) if character.sheet.wanted is None else Reply()
    return replace(reply, private=creation_panel(context, character, *_bonuses(character)), replace=True)


@reads
def show_poster(context: Context, which_character: str | None) -> Reply:
    character = finding.character(context, which_character, Right.NAME)
    if character.sheet.wanted is None:
        may_roll = character.living and character.sheet.may_roll_wanted and may(context, character, Right.BACK)
        hint = say("Change that with `/roll outlaw`.") if may_roll else ""
        raise Refusal(say("The law does not want {name}.", name=character.name), hint)
    shown = poster_of(context, character, character.sheet.wanted)
    if character.seen:
        return Reply(public=shown)
    return private(replace(shown, ways_to_go_public=finding.ways_to_go_public(character)[:1]))


@reads
def show_record_dice(context: Context, character_id: str, record_number: int) -> Reply:
    character = context.session.get(Character, character_id)
    # A draft's record is rolled in public, but what became of the draft is not.
    if character is None or character.deleted_at or not may(context, character, Right.NAME):
        raise Refusal(say("The table can see these dice while the character is finished. See `/character list`."))
    on_record = character.sheet.wanted
    if on_record is None or character.sheet.record_number != record_number or not on_record.dice_lines:
        raise Refusal(say("That record has since been lifted. See `/character history`."))
    return private(RecordDiceShown(character.name, on_record))
