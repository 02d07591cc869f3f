"""The GM's hand in a wanted record."""

from dataclasses import replace

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.law.hunters import make_room_for, replace_the_gone
from bot.actions.law.wanted import audience_of_poster, poster_of
from bot.actions.lookup import finding
from bot.actions.saving.recording import notice_of, record
from bot.actions.showing.audiences import keep_secret
from bot.events.law import Pardoned, RecognitionDie, RecognitionRolled, RecordWritten
from bot.results import Notice, Reply, clicks, private
from bot.results.controls import Button
from bot.storage.models import Character
from rules.core.record import Category, Record
from rules.core.ruleset import Ruleset
from rules.law.numbers import LawNumbers
from rules.law.pursuit import roll_hunters
from rules.law.recognition import chance_in, place_meant
from rules.law.tables import MURDER
from rules.law.writing import category_called_for, with_more_hunters, write_record
from rules.words.errors import Refusal
from rules.words.messages import Text, present, say, say_counted
from rules.words.names import tidy
from rules.words.stock import named
from rules.words.wording import full_stop, lower_case

_WRITE_ONE = say("Write a record with `/gm wanted`.")


def _new_category(old: Record, new: Record, fresh: int, *, reward_rolled: bool) -> tuple[Text, ...]:
    reward = (
        say("The new category raises the reward to {reward}.")
        if new.reward > old.reward
        else say("The reward stays at {reward}, since it never falls.")
    )
    return present(
        reward.filled(reward=new.price) if reward_rolled else None,
        say_counted("{count} more hunter takes up the trail.", "{count} more hunters take up the trail.", fresh)
        if fresh
        else None,
    )


def _by_the_book(character: Character, written: Record, rules: Ruleset) -> tuple[Text | None, tuple[Button, ...]]:
    """Where the motives and the category disagree, the GM is told, and the record still says what the GM said."""
    if worse := category_called_for(written, rules):
        offer = say(
            "By the book, murder and horse theft call for a worse category, which rolls a reward and more hunters."
        )
        label = say("Raise to {category}", category=lower_case(named("category", worse)))
        return offer, (Button(label, clicks.RaiseCategory(character.id, worse), "main"),)
    murderer = rules.numbers(LawNumbers).categories[written.category].murderer
    reminder = say(
        "By the book, a {category} is wanted for murder too. To add it, give `motives:+murder`.",
        category=lower_case(written.category_name),
    )
    return reminder if murderer and all(motive.role != MURDER for motive in written.motives) else None, ()


def _save(context: Context, character: Character, written: Record, *, reward_given: bool, hunters_given: bool) -> Reply:
    sheet, old, rules = character.sheet, character.sheet.wanted, context.rules_for(character)
    changed = old is not None and old.category != written.category
    fresh = roll_hunters(written.category, rules, context.die) if changed and not hunters_given else 0
    written = with_more_hunters(written, fresh)
    sheet = sheet.but(wanted=written, records=sheet.records + (old is None), may_roll_wanted=False)
    key = record(
        context, character, RecordWritten.of(character.name, written), audience_of_poster(character), sheet=sheet
    )
    if hunters_given and character.campaign:
        replace_the_gone(context, character.campaign, character, key)
    elif old and fresh:
        make_room_for(context, character, fresh, old, key)
    rolled = _new_category(old, written, fresh, reward_rolled=not reward_given) if old and changed else ()
    shown, (advice, offer) = poster_of(context, character, written), _by_the_book(character, written, rules)
    if not character.seen:
        return private(replace(shown, news=present(*rolled, advice), controls=offer))
    done = Notice(
        say("The record of {name} is written.", name=character.name),
        present(*rolled, advice),
        say("See who is on the trail with `/gm hunters`."),
        offer,
    )
    return context.announce(character.campaign, shown, done)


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
    old, rules = character.sheet.wanted, context.rules_for(character)
    if old is None or category_called_for(old, rules) != to:
        raise Refusal(say("The record of {name} has changed since. See it with `/poster`.", name=character.name))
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
    privacy = keep_secret(context, character, outcome.but(die=die), outcome)
    house = say("The chance is a house rule.") if rules.numbers(LawNumbers).recognition.origin == "house" else ""
    return private(Notice(full_stop(outcome.told), (die.told,), house, privacy.controls, "secret"))
