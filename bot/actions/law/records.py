"""The GM's hand in a wanted record."""

from dataclasses import replace

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.law import secret_rolls
from bot.actions.law.hunters import make_room_for, replace_the_gone
from bot.actions.law.wanted import audience_of_poster, poster_of
from bot.actions.lookup import finding
from bot.actions.saving.recording import notice_of, record
from bot.actions.showing.audiences import keep_secret
from bot.events.law import Pardoned, RecognitionDie, RecognitionRolled, RecordWritten
from bot.results import Notice, RefusalWithButtons, Reply, clicks, private
from bot.results.controls import Button
from bot.results.law import RecordSaved
from bot.storage import queries
from bot.storage.models import Campaign, Character
from rules.core.record import Category, Record
from rules.core.ruleset import Ruleset
from rules.law.numbers import LawNumbers
from rules.law.pursuit import roll_hunters
from rules.law.recognition import chance_in, place_meant
from rules.law.tables import MURDER
from rules.law.wanted import with_new_record
from rules.law.writing import category_called_for, is_worse, with_more_hunters, write_record
from rules.story.people import roll_witness
from rules.words.errors import Refusal
from rules.words.messages import present, say
from rules.words.names import tidy
from rules.words.wording import full_stop

_WRITE_ONE = say("Write a record with `/gm wanted`.")


def _lacks_murder(written: Record, rules: Ruleset) -> bool:
    murderer = rules.numbers(LawNumbers).categories[written.category].murderer
    return murderer and all(motive.role != MURDER for motive in written.motives)


def _unrolled_in(context: Context, campaign: Campaign, character: Character) -> str | None:
    """The id of the running adventure, if it lacks a roll for this member of the party."""
    running = queries.adventure_in(context.session, campaign, "running")
    if running is None or character.id not in queries.party_ids(context.session, campaign):
        return None
    return running.id if secret_rolls.missing([character], running.rolls) else None


def _save(context: Context, character: Character, written: Record, *, reward_given: bool, hunters_given: bool) -> Reply:
    campaign = character.campaign
    assert campaign
    old = character.sheet.wanted
    rules = context.rules_for(character)
    worse = old is not None and is_worse(written.category, old.category)
    fresh = roll_hunters(written.category, rules, context.die) if worse and not hunters_given else 0
    written = with_more_hunters(written, fresh)
    if old:
        sheet = character.sheet.but(wanted=written, may_roll_wanted=False)
    else:
        sheet = with_new_record(character.sheet, written)
    facts = RecordWritten.of(character.name, written)
    key = record(context, character, facts, audience_of_poster(character), sheet=sheet)
    if hunters_given:
        replace_the_gone(context, campaign, character, key)
    elif old and fresh:
        make_room_for(context, character, fresh, old, key)
    saved = RecordSaved(
        campaign_id=campaign.id,
        character_id=character.id,
        name=character.name,
        record=written,
        old_reward=old.reward if old and worse and not reward_given else None,
        fresh_hunters=fresh,
        category_called_for=category_called_for(written, rules),
        lacks_murder=_lacks_murder(written, rules),
        unrolled_in=_unrolled_in(context, campaign, character),
    )
    poster = poster_of(context, character, written)
    if not character.seen:
        return private(replace(poster, written=saved))
    return context.announce(campaign, poster, saved)


@writes
def write(
    context: Context,
    which_character: str,
    category: Category | None,
    motives: str | None,
    places: str | None,
    reward: int | None,
    hunters: int | None,
    campaign: str | None,
) -> Reply:
    character = finding.gm_character(context, which_character, campaign)
    old = character.sheet.wanted
    written = write_record(
        old,
        context.rules_for(character),
        context.die,
        category=category,
        motives=motives,
        places=places,
        reward=reward,
        hunters=hunters,
    )
    if old and hunters is None and written == old.but(dice=None, old_dice=(), house_tables=()):
        raise Refusal(say("That changes nothing. Give a category, motives, places, reward or hunters."))
    return _save(context, character, written, reward_given=reward is not None, hunters_given=hunters is not None)


@writes
def raise_category(context: Context, character_id: str, to: Category) -> Reply:
    character = finding.gm_character(context, character_id)
    old = character.sheet.wanted
    rules = context.rules_for(character)
    if old is None or category_called_for(old, rules) != to:
        changed = say("The record of {name} has changed since. See it with `/poster`.", name=character.name)
        raise RefusalWithButtons(changed, Button(say("Poster"), clicks.ShowPoster(character.id)))
    written = write_record(old, rules, context.die, category=to)
    return replace(_save(context, character, written, reward_given=False, hunters_given=False), replace=True)


@writes
def pardon(context: Context, which_character: str, new_roll: bool, campaign: str | None) -> Reply:
    character = finding.gm_character(context, which_character, campaign)
    old = character.sheet
    if old.wanted is None and (old.may_roll_wanted or not new_roll):
        raise Refusal(say("The law does not want {name}.", name=character.name), _WRITE_ONE)
    facts = Pardoned(who=character.name, was_wanted=old.wanted is not None, may_roll_again=new_roll)
    record(
        context, character, facts, audience_of_poster(character), sheet=old.but(wanted=None, may_roll_wanted=new_roll)
    )
    notice = replace(notice_of(facts, say("Roll with `/roll outlaw`.") if new_roll else ""), tone="good")
    return context.announce(character.campaign, notice) if character.seen else private(notice)


@writes
def recognize(context: Context, which_character: str, place: str, campaign: str | None) -> Reply:
    character = finding.gm_character(context, which_character, campaign)
    if character.sheet.wanted is None:
        raise Refusal(say("There is no poster of {name}.", name=character.name), _WRITE_ONE)
    if not character.sheet.wanted.at_large:
        raise Refusal(say("{name} has been brought in, so nobody is looking. See `/gm capture`.", name=character.name))
    rules = context.rules_for(character)
    meant = place_meant(tidy(place), character.sheet.wanted.places, rules)
    chance, wanted_there = chance_in(meant, character.sheet.wanted, rules)
    die = RecognitionDie(face=context.die(100), chance=chance, wanted_there=wanted_there)
    outcome = RecognitionRolled(who=character.name, place=meant, recognized=die.face <= chance)
    witness = roll_witness(rules, context.die, [character.name]) if outcome.recognized else None
    privacy = keep_secret(context, character, outcome.but(die=die, witness=witness), outcome)
    house = say("The chance is a house rule.") if rules.numbers(LawNumbers).recognition.origin == "house" else ""
    lines = present(witness.told if witness else None, die.told)
    return private(Notice(full_stop(outcome.told), lines, house, privacy.controls, "secret"))
