"""Making a fighter's move, however it was asked for. The rules carry it out, and this saves what came of it."""

from dataclasses import replace
from typing import Any, Literal

from bot.actions.base.context import Context
from bot.actions.base.rights import Right, may
from bot.actions.fights import turns
from bot.actions.fights.reports import Report
from bot.actions.saving.recording import note, record, together
from bot.actions.showing.sides import condition_of
from bot.events import Audience
from bot.events.fights import Attacked, AttackRolled, GritRolled, HandsUpCalled, Moved, NerveLost, Treated
from bot.events.play import CheckRolled
from bot.results.fights import AttackTold, MoveTold
from bot.storage.models import Character
from rules.core.belongings import one_fewer
from rules.core.checks import Check
from rules.fights.moves import Move
from rules.fights.nerve import Challenged, NerveChecked
from rules.fights.resolving import Aided, Fired, GritTried, Harm, carry_out
from rules.fights.shootout import Fighter, Trace
from rules.fights.tactics import habit_after
from rules.fights.traces import traced
from rules.fights.wounds import Health
from rules.games import AnySheet
from rules.words.messages import present
from rules.words.wording import series


def status_after(character: Character, health: Health) -> dict[str, Any]:
    """Only a GM's character dies of wounds alone."""
    return {"status": "dead"} if character.npc and health.condition == "dying" else {}


def _save_hidden_check(report: Report, character: Character, check: Check) -> None:
    """Someone else's check is nobody's doing: a player must not find it among their own actions."""
    context, facts = report.fight.context, CheckRolled(who=character.name, check=check)
    entitled = may(context, character, Right.BACK)
    note(context, character, facts, "owner", actor_id=context.actor_id if entitled else None)
    if entitled and report.with_dice:
        report.keep_secret(facts)


def _save_attackers_half(report: Report, attacker: Character, fired: Fired, sheet: AnySheet) -> tuple[str, bool]:
    """Returns the event's key, and whether the table sees the dice."""
    context, held = report.fight.context, fired.attack.held
    rolled = AttackRolled(who=attacker.name, at=fired.harms[0].target.name, checks=fired.checks)
    audience: Audience = "owner" if fired.attack.private else "public"
    if fired.against_a_secret:
        audience = "gm"
    entitled = audience != "gm" or report.fight.run_by_caller
    actor_id = context.actor_id if entitled else None
    if held.weapon.effect == "blast":
        sheet = sheet.but(gear=one_fewer(sheet.gear, held.item))
    if sheet == attacker.sheet:
        key = note(context, attacker, rolled, audience, actor_id=actor_id)
    else:
        key = record(context, attacker, rolled, audience, sheet=sheet, quietly=True)
    if report.with_dice and entitled and (audience != "public" or held.item.back):
        # A private answer comes first, and so keeps the command's options from the table too.
        report.keep_secret(rolled)
    return key, audience == "public"


def _save_harm(report: Report, attacker: Character, fired: Fired, harm: Harm) -> tuple[str, AttackTold]:
    fight, target, health = report.fight, report.fight.characters[harm.target.id], harm.target.health
    sheet = target.sheet.but(wounds=harm.target.wounds)
    if harm.wounded:
        sheet = sheet.but(treated=sheet.treated and fight.fighter(target).treated)
        report.wounded.append(target)
    status = status_after(target, health) if harm.wounded else {}
    effect: Literal["knocked out", "tied"] | None = "tied" if harm.tied else None
    if harm.knockout and not harm.knockout.passed:
        effect = "knocked out"
    facts = Attacked(
        who=target.name,
        by=attacker.name if attacker.seen else None,
        weapon=fired.attack.held.kind if attacker.seen else None,
        bullets=harm.bullets,
        condition="dead" if status else condition_of(target, health),
        effect=effect,
    )
    key = record(fight.context, target, facts, sheet=sheet, quietly=True, **status)
    if harm.knockout:
        _save_hidden_check(report, target, harm.knockout)
    reading = "" if target.npc or health.private else health.reading
    return key, AttackTold(facts, fired.attack.to_hit.working, fired.checks, reading)


def _save_attack(report: Report, attacker: Character, fired: Fired, sheet: AnySheet) -> str:
    _, openly = _save_attackers_half(report, attacker, fired, sheet)
    keys: list[str] = []
    for harm in fired.harms:
        key, told = _save_harm(report, attacker, fired, harm)
        if keys:
            told = replace(told, working="", checks=())
        elif not openly:
            told = replace(told, working=series(fired.attack.words) if attacker.seen else "", checks=())
        keys.append(key)
        report.public.append(told)
    return keys[0]


def _save_challenge(report: Report, challenger: Character, challenged: Challenged) -> str:
    target = report.fight.characters[challenged.target.id]
    answer: Literal["refused", "surrendered", "asked"] = "refused"
    if challenged.won:
        answer = "surrendered" if target.npc else "asked"
    facts = HandsUpCalled(
        who=target.name,
        by=challenger.name if challenger.seen else None,
        check=None if challenged.private else challenged.check,
        answer=answer,
    )
    key = note(report.fight.context, target, facts)
    if challenged.private:
        _save_hidden_check(report, challenger, challenged.check)
    _save_hidden_check(report, target, challenged.their_check)
    report.public.append(MoveTold(facts, facts.check))
    if answer == "asked":
        report.asked_to_surrender.append(target)
    return key


def save_first_aid(
    context: Context, healer: Character, patient: Character, aided: Aided
) -> tuple[str, Treated, CheckRolled | None]:
    """Returns the event's key, what the table is told, and the check if the table may not see it."""
    facts = Treated(who=patient.name, by=healer.name, check=None if aided.private else aided.check, healed=aided.healed)
    key = record(context, patient, facts, sheet=patient.sheet.but(wounds=aided.patient.wounds, treated=True))
    if not aided.private:
        return key, facts, None
    hidden = CheckRolled(who=healer.name, check=aided.check)
    note(context, healer, hidden, "owner")
    return key, facts, hidden


def _save_aid(report: Report, healer: Character, aided: Aided) -> str:
    patient = report.fight.characters[aided.patient.id]
    key, facts, hidden = save_first_aid(report.fight.context, healer, patient, aided)
    report.public.append(MoveTold(facts, facts.check))
    if hidden:
        report.keep_secret(hidden)
    return key


def _save_grit(report: Report, character: Character, tried: GritTried, wounds: int) -> str:
    facts = GritRolled(who=character.name, check=None if tried.private else tried.check, got_up=tried.check.passed)
    key = record(report.fight.context, character, facts, sheet=character.sheet.but(wounds=wounds), quietly=True)
    if tried.private:
        _save_hidden_check(report, character, tried.check)
    report.public.append(MoveTold(facts, facts.check))
    return key


def _save_plain_move(report: Report, character: Character, move: Move, after: Fighter | None) -> str:
    fight = report.fight
    whom = fight.characters[move.target].name if move.target else ""
    how = "flee" if after and after.out == "fled" else move.kind
    facts = Moved.model_validate({"who": character.name, "how": how, "whom": whom, "words": move.words})
    if character.seen:
        report.public.append(MoveTold(facts))
    else:
        report.keep_secret(facts)
    return note(fight.context, character, facts, "public" if character.seen else "owner")


def _save_nerve(report: Report, checked: NerveChecked) -> None:
    """The table hears only of nerve that breaks."""
    character = report.fight.characters[checked.who.id]
    _save_hidden_check(report, character, checked.check)
    if checked.out:
        facts = NerveLost(who=character.name, fled=checked.out == "fled")
        note(report.fight.context, character, facts)
        report.public.append(MoveTold(facts))


def make_move(report: Report, character: Character, move: Move, *, chosen_on_the_panel: bool = False) -> None:
    """Carry it out, or refuse if it does not fit. It passes the turn, if that was theirs."""
    fight, context = report.fight, report.fight.context
    before, scene, body = fight.state, fight.scene(), fight.body(character)
    sheet = character.sheet
    if chosen_on_the_panel and move.kind == "attack":
        sheet = sheet.but(habit=habit_after(scene, body, move))
    outcome = carry_out(scene, body, move, context.die)
    with together(context):
        match outcome.rolled:
            case Fired() as fired:
                key = _save_attack(report, character, fired, sheet)
            case Challenged() as challenged:
                key = _save_challenge(report, character, challenged)
            case Aided() as aided:
                key = _save_aid(report, character, aided)
            case GritTried() as tried:
                key = _save_grit(report, character, tried, body.wounds)
            case None:
                key = _save_plain_move(report, character, move, scene.state.fighter(character.id))
        for checked in outcome.nerves:
            _save_nerve(report, checked)
    attacked = move.target if move.kind == "attack" else ""
    # Not sooner, or the board would be saved with the first event and again at the end.
    fight.state = traced(before, scene.state, Trace(event=key, by=character.id, at=attacked, harmed=outcome.harmed))
    passing = turns.spend_action(fight, character, key)
    report.turn_has_passed |= passing.moved
    report.secret += present(passing.unseen)
