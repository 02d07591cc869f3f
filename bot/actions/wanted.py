"""Wanted records: rolling one, showing one, and the GM's hand in them."""

from dataclasses import replace

from bot.actions import finding, ledger, workbench
from bot.actions.rights import Right, may, require
from bot.actions.rolls import in_secret
from bot.actions.scene import Scene, reads, writes
from bot.results import Notice, Offer, Reply, private
from bot.results.rolls import Wanted
from bot.storage import queries
from bot.storage.models import Audience, Character
from rules.errors import Refusal
from rules.names import listed, tidy
from rules.tables.meaning import MURDER
from rules.traits import Category
from rules.western import wanted
from rules.western.pursuit import chance_of_hunters
from rules.western.record import Record


def _poster(scene: Scene, character: Character, record: Record, note: str = "") -> Wanted:
    record = record.but(chance=chance_of_hunters(record, scene.rules_for(character)))
    return Wanted(character.name, record, queries.portrait_of(scene.session, character), note)


def _summary(character: Character, record: Record) -> str:
    return f"{character.name} is wanted {record.terms} for ${record.reward:,}: {listed(record.charges).lower()}"


def _stranger(scene: Scene) -> Reply:
    rules = scene.rules(scene.here)
    note = "A stranger, and not stored. Make your own character with /character create."
    return Reply(table=Wanted(None, wanted.roll_record(rules, scene.die), note=note))


def _roll(scene: Scene, character: Character) -> Reply:
    secret = character.npc and not character.on_table
    note, channel_id = "Already on record. Only a GM can lift it.", None
    if character.sheet.wanted is None:
        require(scene, finding.living(character), Right.BACK)
        sheet = wanted.roll_wanted(character.sheet, scene.rules_for(character), scene.die)
        assert sheet.wanted
        audience: Audience = "owner" if secret else "table"
        ledger.change(scene, character, "wanted", _summary(character, sheet.wanted), audience, "roll", sheet=sheet)
        note, channel_id = "Show the poster again with /poster.", scene.table_of(character.plays_in)
    assert character.sheet.wanted
    shown = _poster(scene, character, character.sheet.wanted, note)
    return private(shown) if secret else Reply(table=shown, channel_id=channel_id)


@writes
def roll(scene: Scene, typed: str | None) -> Reply:
    if typed is not None:
        return _roll(scene, finding.character(scene, typed, Right.FRONT))
    if (own := finding.active(scene)) is None:
        return _stranger(scene)
    offers = (
        Offer(f"For {own.name}", "outlaw", (own.id, str(own.sheet.records)), "main"),
        Offer("For a stranger", "stranger"),
    )
    warning = (
        f"{own.name} already has a record, which would be shown again."
        if own.sheet.wanted
        else "A record is permanent, and the table sees it."
    )
    return private(Notice("Who is the law after?", (f"{warning} A stranger is only for show.",), offers=offers))


@writes
def roll_confirmed(scene: Scene, typed: str, records: str) -> Reply:
    """The button knows how many records there were, so a doubled click posts one poster."""
    character = finding.character(scene, typed)
    reply = _roll(scene, character) if int(records) == character.sheet.records else Reply()
    offers = (Offer("Keep working", "resume", (character.id,), "main"),) if character.draft else ()
    done = Notice(f"The law wants {character.name}.", offers=offers)
    return replace(reply, caller=reply.caller or done, replace=True)


@writes
def roll_on_the_bench(scene: Scene, typed: str) -> Reply:
    character = finding.character(scene, typed)
    reply = _roll(scene, character) if character.sheet.wanted is None else Reply()
    return replace(reply, caller=workbench.bench(scene, character), replace=True)


@reads
def roll_stranger(scene: Scene) -> Reply:
    return replace(_stranger(scene), caller=Notice("A stranger it is."), replace=True)


@reads
def poster(scene: Scene, typed: str | None) -> Reply:
    character = finding.character(scene, typed, Right.FRONT)
    if (record := character.sheet.wanted) is None:
        hint = " Change that with /roll outlaw." if may(scene, character, Right.BACK) else ""
        raise Refusal(f"The law does not want {character.name}.{hint}")
    shown = replace(_poster(scene, character, record), with_dice=False)
    if character.on_table:
        return Reply(table=shown)
    return private(replace(shown, offers=(Offer("Finish", "finish", (character.id,), "main"),) * character.draft))


@writes
def write(
    scene: Scene,
    typed: str,
    category: Category | None,
    motives: str | None,
    places: str | None,
    reward: int | None,
    hunters: int | None,
    campaign: str | None,
) -> Reply:
    character = finding.gm_character(scene, typed, campaign)
    sheet, rules = character.sheet, scene.rules_for(character)
    record = wanted.write_record(
        sheet.wanted,
        rules,
        scene.die,
        category=category,
        motives=motives,
        places=places,
        reward=reward,
        hunters=hunters,
    )
    if sheet.wanted and record == sheet.wanted.but(dice=(), house_tables=()):
        raise Refusal("That changes nothing. Give a category, motives, places, reward or hunters.")
    sheet = sheet.but(wanted=record, records=sheet.records + (sheet.wanted is None), may_roll_wanted=False)
    ledger.change(
        scene, character, "wanted", _summary(character, record), ledger.seen_by(character), "ruling", sheet=sheet
    )
    shown = _poster(scene, character, record)
    if not character.on_table:
        return private(shown)
    lacks_murder = rules.numbers.categories[record.category].murderer and all(m.role != MURDER for m in record.motives)
    lines = (
        f"By the book, a {record.category} is wanted for murder too. To add it, give motives:+murder.",
    ) * lacks_murder
    done = Notice(f"The record of {character.name} is written.", lines, "See who is on the trail with /gm hunters.")
    return scene.announce(character.campaign, shown, done)


@writes
def pardon(scene: Scene, typed: str, new_roll: bool, campaign: str | None) -> Reply:
    character = finding.gm_character(scene, typed, campaign)
    old = character.sheet
    if old.wanted is None and (old.may_roll_wanted or not new_roll):
        raise Refusal(f"The law does not want {character.name}. Write a record with /gm wanted.")
    summary = f"{character.name} {'was pardoned' if old.wanted else 'has no record'}"
    summary += ", and may roll for the law again" * new_roll
    sheet = old.but(wanted=None, may_roll_wanted=new_roll)
    ledger.change(scene, character, "pardon", summary, ledger.seen_by(character), "ruling", sheet=sheet)
    notice = Notice(f"{summary}.", next="Roll with /roll outlaw." * new_roll, tone="good")
    return scene.announce(character.campaign, notice) if character.on_table else private(notice)


@writes
def recognize(scene: Scene, typed: str, place: str, campaign: str | None) -> Reply:
    character = finding.gm_character(scene, typed, campaign)
    if (record := character.sheet.wanted) is None:
        raise Refusal(f"There is no poster of {character.name}. Write a record with /gm wanted.")
    rules = scene.rules_for(character)
    chance, place, wanted_there = wanted.recognition_chance(record, tidy(place, "place"), rules)
    face = scene.die(100)
    outcome = f"{character.name} {'is' if face <= chance else 'is not'} recognized in {place}"
    dice = f"D100: {face}, against {chance}% ({'wanted there' if wanted_there else 'not wanted there'})"
    offers = in_secret(scene, character, "recognize", f"{outcome}. {dice}", outcome).offers
    house = "The chance is a house rule." * (rules.numbers.recognition.origin == "house")
    return private(Notice(f"{outcome}.", (dice,), house, offers, "secret"))
