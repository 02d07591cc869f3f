"""What a fighter does with an action, however it was asked for."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from bot.actions.fights import turns
from bot.actions.fights.fight import Fight
from bot.actions.saving.recording import note, record, together
from bot.actions.showing.sides import condition_of
from bot.events import Facts
from bot.events.fights import Attacked, AttackRolled, Readied
from bot.results import Notice, Reply, Result, clicks
from bot.results.controls import Button
from bot.results.fights import AttackTold, FightNews
from bot.storage.models import Character
from rules.fights.attacks import Attack, Gunman, gunman_of, prepare
from rules.fights.moves import Plan, Stance
from rules.fights.shootout import Burst
from rules.fights.weapons import Held
from rules.fights.wounds import Health, health_of
from rules.words.errors import Refusal
from rules.words.messages import Text, present, say
from rules.words.wording import full_stop, series

_STANCES: dict[str, Stance] = {"aim": "aiming", "dodge": "dodging"}


@dataclass
class Deeds:
    """All that one command or click did in a fight."""

    fight: Fight
    public: list[AttackTold | Readied] = field(default_factory=list)
    secret: list[Text] = field(default_factory=list)
    moved: bool = False
    # Whether the caller is shown the dice that the table is not. They are in the log either way.
    with_dice: bool = True

    def spend_action(self, character: Character, stance: Stance | None = None, attack: str = "") -> None:
        passing = turns.spend_action(self.fight, character, stance, attack)
        self.moved |= passing.moved
        self.secret += present(passing.unseen)

    def keep_secret(self, facts: Facts) -> None:
        self.secret.append(full_stop(facts.told))

    def reply(self, private: Result | None = None) -> Reply:
        """News goes above the board, which moves under it and pings."""
        fight = self.fight
        if private is None and self.secret:
            private = Notice(say("Kept from the table"), tuple(self.secret), tone="secret")
        if not self.public:
            if self.moved:
                turns.ping_the_turn(fight)
            return Reply(private=private, board=fight.posted() if self.moved else None)
        hit = {deed.facts.who for deed in self.public if isinstance(deed, AttackTold)}
        news = FightNews(
            tuple(self.public), tuple(death_buttons(fight, [one for one in fight.visible if one.name in hit]))
        )
        board = fight.posted(moves=True, pings=turns.whom_to_ping(fight) if self.moved else ())
        fight.context.board_up_to_date = board.board_id
        return Reply(public=news, private=private, channel_id=fight.channel_id, board=board)


def death_buttons(fight: Fight, characters: list[Character]) -> list[Button]:
    dying = [one for one in characters if one.living and fight.health(one).condition == "dying"]
    return [Button(say("GM: let {name} die", name=one.name), clicks.LetDie(one.id), "grave") for one in dying[:3]]


def status_after(character: Character, health: Health) -> dict[str, Any]:
    """Only a GM's character dies of wounds alone."""
    return {"status": "dead"} if character.npc and health.condition == "dying" else {}


def gunman(fight: Fight, character: Character, held: Held) -> Gunman:
    place = fight.place(character)
    spent, aiming = place.spent.get(held.key, 0), place.stance == "aiming"
    return gunman_of(character.sheet, held, fight.rules, spent, aiming=aiming)


def is_dodging(fight: Fight, target: Character) -> bool:
    return fight.place(target).stance == "dodging" and fight.able(target)


def prepared(fight: Fight, attacker: Character, target: Character, held: Held, plan: Plan) -> Attack:
    return prepare(gunman(fight, attacker, held), plan, dodging=is_dodging(fight, target))


def strike(deeds: Deeds, attacker: Character, target: Character, attack: Attack, plan: Plan) -> None:
    fight, context = deeds.fight, deeds.fight.context
    checks, bullets = attack.roll(context.die)
    rolled = AttackRolled(who=attacker.name, at=target.name, checks=checks)
    openly = attacker.public and not attack.to_hit.private
    with together(context):
        note(context, attacker, rolled, "public" if openly else "owner")
        if deeds.with_dice and (not openly or attack.held.item.back):
            # A private answer comes first, and so keeps the command's options from the table too.
            deeds.keep_secret(rolled)

        sheet = target.sheet.but(wounds=attack.wounds(bullets, target.sheet, fight.rules))
        if sheet.wounds > target.sheet.wounds:
            sheet = sheet.but(treated=sheet.treated and fight.place(target).treated)
        health = health_of(sheet, fight.rules)
        status = status_after(target, health)
        facts = Attacked(
            who=target.name,
            by=attacker.name if attacker.seen else None,
            weapon=attack.held.kind if attacker.seen else None,
            bullets=bullets,
            condition="dead" if status else condition_of(target, health),
        )
        key = record(context, target, facts, sheet=sheet, quietly=True, **status)

    told = AttackTold(facts, attack.to_hit.working, checks, "" if target.npc or health.private else health.reading)
    deeds.public.append(
        told if openly else replace(told, working=series(attack.setting) if attacker.seen else "", checks=())
    )
    shots = len(bullets) if attack.held.holds else 0
    state = fight.state.firing(Burst(attack=key, by=attacker.id, at=target.id, weapon=attack.held.key, shots=shots))
    fight.state = state.with_place(attacker.id, target=target.id, weapon=attack.held.key, plan=plan)
    deeds.spend_action(attacker, attack=key)


def ready(deeds: Deeds, character: Character, how: Literal["aim", "dodge", "reload"]) -> None:
    facts = Readied(who=character.name, how=how)
    note(deeds.fight.context, character, facts, "public" if character.seen else "owner")
    if character.seen:
        deeds.public.append(facts)
    else:
        deeds.keep_secret(facts)
    deeds.spend_action(character, _STANCES.get(how))


def reload(deeds: Deeds, character: Character, held: Held) -> None:
    """Of a pair of revolvers, one at a time."""
    fight = deeds.fight
    if not fight.place(character).spent.get(held.key):
        raise Refusal(say("{weapon} needs no reloading. Do something else with the turn.", weapon=held.label))
    fight.state = fight.state.spending(character.id, held.key, -max(1, held.weapon.holds))
    ready(deeds, character, "reload")
