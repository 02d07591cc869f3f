"""The GM's hand in a wanted record."""

from dataclasses import dataclass, replace

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.law import secret_rolls
from bot.actions.law.hunters import make_room_for, replace_the_gone
from bot.actions.law.wanted import audience_of_poster, poster_of
from bot.actions.lookup import finding
from bot.actions.lookup.groups import is_the_party, members
from bot.actions.saving.recording import notice_of, record, together
from bot.actions.showing.audiences import keep_secret
from bot.events.law import Pardoned, RecognitionDie, RecognitionRolled, RecordWritten
from bot.results import Notice, RefusalWithButtons, Reply, clicks, private
from bot.results.controls import Button
from bot.results.law import PartyRecordsSaved, PartyWanted, RecordSaved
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
from rules.words.wording import all_of, full_stop

_NO_CHANGE = say("That changes nothing. Give a category, motives, places, reward or hunters.")
_WRITE_ONE = say("Write a record with `/gm wanted`.")


@dataclass(frozen=True)
class _Options:
    """What the GM gave. The rest of a record stays, or is rolled."""

    category: Category | None = None
    motives: str | None = None
    places: str | None = None
    reward: int | None = None
    hunters: int | None = None


def _lacks_murder(written: Record, rules: Ruleset) -> bool:
    murderer = rules.numbers(LawNumbers).categories[written.category].murderer
    return murderer and all(motive.role != MURDER for motive in written.motives)


def _unrolled_in(context: Context, campaign: Campaign, character: Character) -> str | None:
    """The id of the running adventure, if it lacks a roll for this member of the party."""
    running = queries.adventure_in(context.session, campaign, "running")
    if running is None or character.id not in queries.party_ids(context.session, campaign):
        return None
    return running.id if secret_rolls.missing([character], running.rolls) else None


def _save(context: Context, character: Character, given: _Options) -> RecordSaved | None:
    """None if the record would stay as it is."""
    campaign = character.campaign
    assert campaign
    old = character.sheet.wanted
    rules = context.rules_for(character)
    written = write_record(old, rules, context.die, **vars(given))
    hunters_given = given.hunters is not None
    if old and not hunters_given and written == old.but(dice=None, old_dice=(), house_tables=()):
        return None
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
    return RecordSaved(
        campaign_id=campaign.id,
        character_id=character.id,
        name=character.name,
        record=written,
        old_reward=old.reward if old and worse and given.reward is None else None,
        fresh_hunters=fresh,
        category_called_for=category_called_for(written, rules),
        lacks_murder=_lacks_murder(written, rules),
        unrolled_in=_unrolled_in(context, campaign, character),
    )


def _write_one(context: Context, character: Character, given: _Options) -> Reply:
    saved = _save(context, character, given)
    if saved is None:
        raise Refusal(_NO_CHANGE)
    poster = poster_of(context, character, saved.record)
    if not character.seen:
        return private(replace(poster, written=saved))
    return context.announce(character.campaign, poster, saved)


def _write_for_the_party(context: Context, campaign: Campaign, given: _Options) -> Reply:
    """Motives and places are always added, since each member has a past of their own."""
    party = members(context, campaign)
    unwanted = [one.name for one in party if one.sheet.wanted is None]
    if unwanted and not (given.motives and given.places):
        raise Refusal(
            say("There is no record yet for {names}, so give `motives` and `places`.", names=all_of(unwanted))
        )
    added = replace(given, motives=given.motives and f"+{given.motives}", places=given.places and f"+{given.places}")
    with together(context):
        saved = tuple(filter(None, [_save(context, one, added) for one in party]))
    if not saved:
        raise Refusal(_NO_CHANGE)
    news = PartyWanted(tuple((one.name, one.record) for one in saved))
    return context.announce(campaign, news, PartyRecordsSaved(saved))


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
    given = _Options(category, motives, places, reward, hunters)
    if is_the_party(context, which_character):
        return _write_for_the_party(context, finding.gm_campaign(context, campaign), given)
    return _write_one(context, finding.gm_character(context, which_character, campaign), given)


@writes
def raise_category(context: Context, character_id: str, to: Category) -> Reply:
    character = finding.gm_character(context, character_id)
    old = character.sheet.wanted
    rules = context.rules_for(character)
    if old is None or category_called_for(old, rules) != to:
        changed = say("The record of {name} has changed since. See it with `/poster`.", name=character.name)
        raise RefusalWithButtons(changed, Button(say("Poster"), clicks.ShowPoster(character.id)))
    return replace(_write_one(context, character, _Options(category=to)), replace=True)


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
    lines = present(witness.told if witness else None, die.told)
    return private(Notice(full_stop(outcome.told), lines, controls=privacy.controls, tone="secret"))
