"""First aid, and a GM's healing."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from sqlalchemy import func, or_, select

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import Right, may
from bot.actions.fights import turns
from bot.actions.fights.fight import Fight, body_of, of_character, run_by_caller
from bot.actions.fights.gm_view import living_in_full
from bot.actions.fights.moving import make_move, save_first_aid, status_after
from bot.actions.fights.reports import Report
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, obstacle
from bot.actions.saving.recording import record, together
from bot.actions.showing.sides import health_shown
from bot.events import kinds_of
from bot.events.fights import Attacked, Healed, Treated
from bot.events.play import CheckRolled
from bot.results import Notice, Reply, clicks, panel, private
from bot.results.campaigns import RestOffer
from bot.results.controls import Button
from bot.results.fight_questions import (
    HealQuestion,
)
from bot.results.fights import HealthPanel, Named
from bot.storage import queries
from bot.storage.models import Adventure, Campaign, Character, Event
from rules.fights import resolving
from rules.fights.fitting import against_first_aid, best_aid
from rules.fights.moves import Move
from rules.fights.numbers import FightNumbers
from rules.fights.shootout import Trace
from rules.fights.traces import traced
from rules.fights.wounds import health_of, with_wounds
from rules.words.errors import Refusal
from rules.words.messages import Text, present, say, say_counted
from rules.words.names import whole_number
from rules.words.wording import full_stop, labelled

_WOUNDED = (
    Character.status == "finished",
    Character.deleted_at.is_(None),
    queries.sheet_holds('"wounds":'),
    ~queries.sheet_holds('"wounds":0,'),
)


def _wounded_party(context: Context, campaign: Campaign) -> Sequence[Character]:
    return queries.characters(context.session, *queries.seated_players(campaign), *_WOUNDED)


def _patients(context: Context, healer: Character) -> list[Character]:
    """Someone who is in a fight can reach only those who are in it too."""
    seen, near = or_(Character.public, Character.named), Character.id == healer.id
    if healer.plays_in:
        near = (Character.campaign_id == healer.campaign_id) & (Character.seat != "waiting")
    patients = [one for one in queries.characters(context.session, seen, near, *_WOUNDED) if not one.sheet.treated]
    if fight := of_character(context, healer):
        patients = [one for one in patients if one in fight.fighters and fight.fighter(one).out != "fled"]
    return sorted(patients, key=lambda one: one.npc)


def _obstacle_to_aid(context: Context, healer: Character) -> Text | None:
    """It is a check that not even a GM rolls for someone who is down, and in a fight it is a move."""
    doing = Doing.FIGHT if of_character(context, healer) else Doing.CHECK
    return obstacle(context, healer, doing, by_its_player=True)


def _resting(context: Context, character: Character) -> Sequence[Character]:
    """A GM calls a day's rest for the whole party. Outside a campaign, the player does."""
    if character.plays_in is None:
        return [character] if character.living and character.sheet.wounds else []
    if not may(context, character, Right.GM) or queries.open_shootouts(context.session, character.plays_in):
        return []
    return _wounded_party(context, character.plays_in)


def _tag_of_wounds(characters: Sequence[Character]) -> str:
    return finding.tag(" ".join(f"{one.name} {one.sheet.wounds}" for one in characters)) if characters else ""


def health_screen(context: Context, character: Character, *news: Text) -> HealthPanel:
    """For the panel of /play."""
    body, in_the_way = body_of(character, context.rules_for(character)), _obstacle_to_aid(context, character)
    aid = None if in_the_way else best_aid(body)
    patients = _patients(context, character) if aid else []
    return HealthPanel(
        Named(character.id, character.name),
        body.health.reading,
        (aid.goal.name, aid.goal.chance) if aid else None,
        tuple((Named(one.id, one.name), health_shown(context, one)) for one in patients),
        may(context, character, Right.GM),
        _tag_of_wounds(_resting(context, character)),
        present(*news, in_the_way),
    )


def _aid_in_a_fight(fight: Fight, healer: Character, patient: Character) -> Reply:
    fight.fighter(patient)
    turns.require_turn(fight, healer)
    report = Report(fight)
    make_move(report, healer, Move(kind="first aid", target=patient.id))
    return replace(report.reply(health_screen(fight.context, healer, *report.secret)), replace=True)


@writes
def first_aid(context: Context, healer_id: str, patient_id: str) -> Reply:
    healer, patient = finding.character(context, healer_id), finding.character(context, patient_id, Right.NAME)
    for one in (healer, patient):
        if not finding.living(one).seen:
            finding.presentable(one)
    finding.in_one_campaign(healer, patient)
    bodies = [body_of(one, context.rules_for(one)) for one in (healer, patient)]
    if reason := _obstacle_to_aid(context, healer) or against_first_aid(*bodies):
        raise Refusal(reason)
    if fight := of_character(context, healer):
        return _aid_in_a_fight(fight, healer, patient)
    aided = resolving.first_aid(bodies[0], bodies[1], context.die)
    with together(context):
        key, facts, hidden = save_first_aid(context, healer, patient, aided)
    if theirs := of_character(context, patient):
        theirs.state = traced(theirs.state, theirs.state.with_fighter(patient.id, treated=True), Trace(event=key))
    lines = present(
        labelled(facts.check.goal.name, facts.check.outcome) if facts.check else None,
        labelled(patient.name, health_shown(context, patient)),
    )
    news = Notice(full_stop(facts.told), lines, tone="good" if aided.check.passed else "bad")
    own = health_screen(context, healer, *present(full_stop(hidden.told) if hidden else None))
    return replace(context.announce(patient.plays_in, news, own), replace=True)


def _a_days_rest(context: Context, campaign: Campaign | None) -> int:
    return context.rules(campaign).numbers(FightNumbers).wounds.a_days_rest


def _rest_for(context: Context, resting: Sequence[Character], days: int) -> Notice:
    """Returns the news for the table."""
    amount = days * _a_days_rest(context, resting[0].plays_in)
    with together(context):
        healed = [_heal(context, one, amount) for one in resting]
    told = tuple(full_stop(facts.told) for one, facts in zip(resting, healed, strict=True) if one.public)
    heading = say_counted("{count} day of rest goes by.", "{count} days of rest go by.", days)
    return Notice(say("A day of rest goes by.") if days == 1 else heading, told, tone="good")


@writes
def rest(context: Context, character_id: str, wounds: str) -> Reply:
    character = finding.character(context, character_id)
    resting = _resting(context, character)
    if not resting or _tag_of_wounds(resting) != wounds:
        return panel(health_screen(context, character, say("Things have changed, so nobody has rested yet.")))
    news = _rest_for(context, resting, 1)
    return replace(context.announce(character.plays_in, news, health_screen(context, character)), replace=True)


def rest_on_offer(context: Context, campaign: Campaign) -> RestOffer | None:
    """For a GM's panel, between fights."""
    wounded, a_day = _wounded_party(context, campaign), _a_days_rest(context, campaign)
    if not (wounded and a_day) or queries.open_shootouts(context.session, campaign):
        return None
    return RestOffer(_tag_of_wounds(wounded), ceil(max(one.sheet.wounds for one in wounded) / a_day))


def rest_the_party(context: Context, campaign: Campaign, wounds: str, days: int) -> Notice:
    """Returns the news for the table."""
    offer = rest_on_offer(context, campaign)
    if offer is None or offer.wounds != wounds:
        raise Refusal(say("Things have changed, so nobody has rested yet."), say("See `/gm party`."))
    return _rest_for(context, _wounded_party(context, campaign), days)


def heal_form(character: Character) -> Reply:
    return Reply(form=HealQuestion(Named(character.id, character.name)))


@reads
def ask_whom(context: Context, board_id: str) -> Reply:
    fight = run_by_caller(context, board_id)
    worst_first = sorted(living_in_full(fight), key=lambda one: -fight.characters[one.id].sheet.wounds)
    if not worst_first:
        raise Refusal(say("Nobody in the shootout is alive. Bring one back with `/gm kill revive:True`."))
    return Reply(form=HealQuestion(fighters=tuple(worst_first)))


def _heal(context: Context, character: Character, amount: int) -> Healed:
    sheet = character.sheet.but(wounds=with_wounds(character.sheet, -amount))
    facts = Healed(who=character.name, amount=character.sheet.wounds - sheet.wounds)
    status = status_after(character, health_of(sheet, context.rules_for(character))) if amount < 0 else {}
    record(context, character, facts, sheet=sheet.but(treated=sheet.treated and bool(sheet.wounds)), **status)
    return facts


@writes
def heal(context: Context, which_character: str, typed_amount: str) -> Reply:
    character = finding.living(finding.gm_character(context, which_character))
    amount = whole_number(typed_amount, -999, 999)
    amount = character.sheet.wounds if amount is None else min(amount, character.sheet.wounds)
    if not amount:
        raise Refusal(
            say("That would change nothing for {name}. A number such as -5 takes hit points away.", name=character.name)
        )
    facts, health = _heal(context, character, amount), health_of(character.sheet, context.rules_for(character))
    done = Notice(
        full_stop(facts.told), (labelled(character.name, health.in_full),), say("Take it back with `/character undo`.")
    )
    if not character.public or character.npc:
        return private(replace(done, tone="secret"))
    news = Notice(
        full_stop(facts.told), (labelled(character.name, health.for_the_table),), tone="good" if amount > 0 else "bad"
    )
    return context.announce(character.campaign, news, done)


def heal_all_button(context: Context, adventure: Adventure) -> tuple[Button, ...]:
    if not _wounded_party(context, adventure.campaign):
        return ()
    return (Button(say("Heal all"), clicks.HealParty(adventure.campaign_id, adventure.id), "main"),)


def _play_has_moved_on(context: Context, campaign: Campaign, adventure_id: str) -> bool:
    """Since that adventure ended: another has, a shootout is going on, or the table has seen a roll or a wound."""
    ended = select(Adventure.id).where(Adventure.campaign_id == campaign.id, Adventure.phase == "ended")
    last = context.session.scalar(ended.order_by(Adventure.number.desc()).limit(1))
    if last is None or adventure_id not in ("", last) or queries.open_shootouts(context.session, campaign):
        return True
    its_end = select(func.max(Event.id)).where(Event.adventure_id == last).scalar_subquery()
    since = (Event.campaign_id == campaign.id, Event.id > its_end, Event.audience == "public", ~Event.undone)
    played = Event.kind.in_(kinds_of(Attacked, Treated, Healed, CheckRolled))
    return queries.count(context.session, *since, played) > 0


@writes
def heal_party(context: Context, campaign_id: str, adventure_id: str) -> Reply:
    campaign = finding.gm_campaign(context, campaign_id)
    if not (wounded := _wounded_party(context, campaign)):
        raise Refusal(say("Nobody in the party is hurt."))
    if _play_has_moved_on(context, campaign, adventure_id):
        raise Refusal(
            say("Play has moved on since that adventure ended, so I healed nobody."),
            say("Heal anyone from `/play`, under Health."),
        )
    with together(context):
        for character in wounded:
            _heal(context, character, character.sheet.wounds)
    return context.announce(campaign, Notice(say("The party's wounds have healed."), tone="good"))
