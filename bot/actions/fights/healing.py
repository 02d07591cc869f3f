"""First aid, and a GM's healing."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import func, or_, select

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import Right, may
from bot.actions.fights import turns
from bot.actions.fights.deeds import status_after
from bot.actions.fights.fight import of_character, run_by_caller
from bot.actions.fights.gm_view import label_of
from bot.actions.lookup import finding
from bot.actions.saving.recording import note, record, together
from bot.actions.showing.checks import target_of
from bot.actions.showing.sides import health_shown
from bot.events import kinds_of
from bot.events.fights import Attacked, Healed, Treated
from bot.events.play import CheckRolled
from bot.results import Notice, Reply, clicks, private
from bot.results.controls import Button, Choice, Control, Form, Menu, Pick, TextBox
from bot.storage import queries
from bot.storage.models import Adventure, Campaign, Character, Event
from rules.core.checks import Circumstances, Target
from rules.dice import roll
from rules.fights.numbers import FightNumbers
from rules.fights.wounds import health_of, with_wounds
from rules.words.errors import Refusal
from rules.words.messages import Text, present, say
from rules.words.names import whole_number
from rules.words.wording import chance_in_percent, full_stop, labelled

_AMOUNT = TextBox(say("Hit points to give back"), say("Empty heals all. -5 takes five away"), 5, required=False)
_WOUNDED = (
    Character.status == "finished",
    Character.deleted_at.is_(None),
    queries.sheet_holds('"wounds":'),
    ~queries.sheet_holds('"wounds":0,'),
)


def _best_aid(context: Context, healer: Character) -> Target | None:
    rules = context.rules_for(healer)
    keys = rules.numbers(FightNumbers).first_aid.skills
    targets = (
        target_of(context, healer, one, Circumstances()) for one in healer.sheet.traits(rules) if one.key in keys
    )
    return max(targets, key=lambda target: target.goal.chance, default=None)


def health_screen(context: Context, character: Character) -> Notice:
    """For the panel of /play."""
    health, aid = health_of(character.sheet, context.rules_for(character)), _best_aid(context, character)
    seen, near = or_(Character.public, Character.named), Character.id == character.id
    if character.plays_in:
        near = (Character.campaign_id == character.campaign_id) & (Character.seat != "waiting")
    patients = [one for one in queries.characters(context.session, seen, near, *_WOUNDED) if not one.sheet.treated]
    patients.sort(key=lambda one: one.npc)
    controls: list[Control] = []
    line: Text = say("Nobody is waiting for first aid.")
    if aid and patients:
        choices = tuple(Choice(one.name, one.id, health_shown(context, one)) for one in patients[:25])
        controls.append(Menu(say("Give first aid to…"), clicks.GiveFirstAid(character.id), choices))
        line = say(
            "{skill}: {chance} to pass. Each patient gets one try for each fight.",
            skill=aid.goal.name,
            chance=chance_in_percent(aid.goal.chance),
        )
    if may(context, character, Right.GM):
        controls.append(Button(say("Heal or harm…"), clicks.OpenPart(character.id, "heal")))
    controls += [
        Button(say("Counters"), clicks.ShowCounters(0, character.id)),
        Button(say("Back"), clicks.Play(character.id)),
    ]
    heading = say("{name} has {health} hit points.", name=character.name, health=health.reading)
    return Notice(heading, (line,), controls=tuple(controls), tone="secret")


def _check_first_aid(context: Context, healer: Character, patient: Character) -> Target:
    for one in (healer, patient):
        if not finding.living(one).seen:
            finding.presentable(one)
    finding.in_one_campaign(healer, patient)
    if not health_of(healer.sheet, context.rules_for(healer)).standing:
        raise Refusal(say("{name} is down, and cannot act. First aid or the GM can change that.", name=healer.name))
    if not patient.sheet.wounds or patient.sheet.treated:
        raise Refusal(say("First aid can do no more for {name}. The GM can heal the rest.", name=patient.name))
    if (aid := _best_aid(context, healer)) is None:
        raise Refusal(say("{name} has no skill for first aid. Ask someone else, or the GM.", name=healer.name))
    return aid


@writes
def first_aid(context: Context, healer_id: str, patient_id: str) -> Reply:
    healer, patient = finding.character(context, healer_id), finding.character(context, patient_id, Right.NAME)
    aid = _check_first_aid(context, healer, patient)
    if fight := of_character(context, healer):
        turns.require_turn(fight, healer)
    check, dice = aid.goal.roll(context.die), context.rules_for(patient).numbers(FightNumbers).first_aid.heals
    healed, openly = roll(dice, context.die).total if check.passed else None, healer.public and not aid.private
    rolled = CheckRolled(who=healer.name, check=check)
    if not openly:
        note(context, healer, rolled, "owner")
    facts = Treated(who=patient.name, by=healer.name, check=check if openly else None, healed=healed)
    record(
        context,
        patient,
        facts,
        sheet=patient.sheet.but(wounds=with_wounds(patient.sheet, -(healed or 0)), treated=True),
    )
    if theirs := of_character(context, patient):
        theirs.state = theirs.state.with_place(patient.id, treated=True)
    passing = turns.spend_action(fight, healer) if fight else turns.Passing()
    if fight and passing.moved:
        turns.ping_the_turn(fight)
    lines = present(
        labelled(aid.goal.name, check.outcome) if openly else None,
        labelled(patient.name, health_shown(context, patient)),
    )
    screen = health_screen(context, healer)
    own = replace(screen, lines=present(None if openly else full_stop(rolled.told), passing.unseen, *screen.lines))
    news = Notice(full_stop(facts.told), lines, tone="good" if check.passed else "bad")
    return replace(context.announce(patient.plays_in, news, own), replace=True, board=fight.posted() if fight else None)


def heal_form(character: Character) -> Reply:
    return Reply(form=Form(say("Heal {name}", name=character.name), clicks.Heal(character.id), (_AMOUNT,)))


@reads
def ask_whom(context: Context, board_id: str) -> Reply:
    fight = run_by_caller(context, board_id)
    worst_first = sorted((one for one in fight.fighters if one.living), key=lambda one: -one.sheet.wounds)
    if not worst_first:
        raise Refusal(say("Nobody in the shootout is alive. Bring one back with `/gm kill revive:True`."))
    choices = tuple(Choice(label_of(one), one.id, fight.health(one).in_full) for one in worst_first[:25])
    return Reply(form=Form(say("Heal a fighter"), clicks.Heal(), (Pick(say("Who"), choices), _AMOUNT)))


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


def _wounded_party(context: Context, campaign: Campaign) -> Sequence[Character]:
    return queries.characters(context.session, *queries.seated_players(campaign), *_WOUNDED)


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
