"""The private panel on which a fighter takes a turn. Each control carries the whole choice that it stands for."""

import re
from dataclasses import dataclass, replace

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import Right, may
from bot.actions.fights import deeds, turns
from bot.actions.fights.attacking import check_target, weapon_in_hand
from bot.actions.fights.deeds import Deeds
from bot.actions.fights.fight import Fight, by_id
from bot.actions.lookup import finding
from bot.results import Notice, Reply, clicks, panel
from bot.results.controls import Button, Choice, Control, Menu
from bot.storage.models import Character
from rules.fights.attacks import Attack, Gunman, first_skill, prepare, within_reach
from rules.fights.chances import chance_of_damage
from rules.fights.moves import Plan
from rules.fights.numbers import RANGES
from rules.fights.weapons import Held, weapons_of
from rules.fights.wounds import supposed_hit_points
from rules.words.errors import Refusal
from rules.words.messages import Text, present, say, say_counted
from rules.words.stock import named
from rules.words.wording import capitalised, chance_in_percent, joined, labelled, series

_CODE = re.compile(r"([a-z]*)\.([0-9a-f]+)\.([1-5])([0-3])([01])([01])")


@dataclass(frozen=True, slots=True)
class Intent:
    target: str
    # The tag of a held weapon's key.
    weapon: str
    plan: Plan

    @property
    def code(self) -> str:
        plan = self.plan
        return f"{self.target}.{self.weapon}.{plan.shots}{RANGES.index(plan.range)}{plan.cover:d}{plan.other_hand:d}"

    @classmethod
    def read(cls, code: str) -> "Intent":
        if (parts := _CODE.fullmatch(code)) is None:
            raise Refusal(say("I do not know that button. Run the command again."))
        shots, distance, cover, other_hand = map(int, parts.groups()[2:])
        return cls(parts[1], parts[2], Plan(shots=shots, range=RANGES[distance], cover=cover, other_hand=other_hand))


def _held(fight: Fight, character: Character, tag: str) -> Held | None:
    return next((one for one in weapons_of(character.sheet, fight.rules) if finding.tag(one.key) == tag), None)


def _loaded(gunman: Gunman) -> Text | None:
    if gunman.loaded is None:
        return None
    return say("{loaded} of {holds} loaded", loaded=gunman.loaded, holds=gunman.held.holds)


def _position(plan: Plan, held: Held) -> Text:
    distance = named("range", "hand to hand" if held.weapon.hand_to_hand else plan.range)
    return capitalised(say("{range}, in cover", range=distance) if plan.cover else distance)


def _shots(count: int) -> Text:
    return say_counted("{count} shot", "{count} shots", count)


@dataclass(frozen=True)
class _Aim:
    """A fighter with a weapon and a target, and the menus that would change them."""

    fight: Fight
    character: Character
    gunman: Gunman
    target: Character
    plan: Plan

    @property
    def intent(self) -> Intent:
        return Intent(self.target.id, finding.tag(self.gunman.held.key), self.plan)

    @property
    def knows_the_target(self) -> bool:
        public = self.target.public and not self.fight.health(self.target).private
        return public or may(self.fight.context, self.target, Right.BACK)

    @property
    def hit_points(self) -> int:
        """The chance of bringing down a foe would give away figures, so a player gets it for an ordinary person."""
        health = self.fight.health(self.target)
        return health.left if self.knows_the_target else supposed_hit_points(health.condition, self.fight.rules)

    def attack(self, plan: Plan) -> Attack:
        return prepare(self.gunman, plan, dodging=deeds.is_dodging(self.fight, self.target))

    def odds(self, plan: Plan) -> Text:
        attack = self.attack(plan)
        down = chance_of_damage(attack, self.hit_points)
        return say(
            "{hit} to hit, {down} to bring down",
            hit=chance_in_percent(attack.to_hit.goal.chance),
            down=chance_in_percent(down, 0, estimated=not self.knows_the_target),
        )

    def menu(self, at: int, prompt: Text, choices: list[Choice]) -> Menu:
        """One with nothing to change is left out."""
        click = clicks.ChangePlan(self.fight.board.id, self.character.id, at)
        return Menu(prompt, click, tuple(choices) if choices[1:] else ())

    def targets(self, others: list[Character]) -> Menu:
        seen = (self.fight.as_the_table_sees(one) for one in others)
        choices = [
            Choice(one.name, replace(self.intent, target=one.id).code, series((state.health, *state.notes)))
            for one, state in zip(others, seen, strict=True)
        ]
        return self.menu(0, labelled(say("Target"), self.target.name), choices)

    def weapons(self) -> Menu:
        fight, held, choices = self.fight, self.gunman.held, []
        usual_hand = self.plan.but(other_hand=False)
        for one in weapons_of(self.character.sheet, fight.rules):
            if first_skill(self.character.sheet, one.weapon.skills, fight.rules):
                code = replace(self.intent, weapon=finding.tag(one.key), plan=usual_hand).code
                detail = series((one.weapon.damage, _loaded(deeds.gunman(fight, self.character, one))))
                choices.append(Choice(one.label, code, detail))
        other_hand = say("{weapon}, other hand", weapon=held.label)
        choices.append(Choice(other_hand, replace(self.intent, plan=self.plan.but(other_hand=True)).code))
        return self.menu(1, labelled(say("Weapon"), other_hand if self.plan.other_hand else held.label), choices)

    def _choice(self, label: Text, plan: Plan) -> Choice:
        return Choice(label, replace(self.intent, plan=plan).code, self.odds(plan))

    def bursts(self) -> Menu:
        counts = range(1, self.gunman.most_shots + 1)
        return self.menu(2, _shots(self.plan.shots), [self._choice(_shots(n), self.plan.but(shots=n)) for n in counts])

    def positions(self) -> Menu:
        held = self.gunman.held
        plans = [self.plan.but(range=one, cover=cover) for one in held.weapon.ranges for cover in (False, True)]
        return self.menu(3, _position(self.plan, held), [self._choice(_position(plan, held), plan) for plan in plans])


def _moves(fight: Fight, character: Character, gunman: Gunman) -> list[Button]:
    own = (fight.board.id, character.id, fight.place(character).acts)
    reload = Button(say("Reload"), clicks.Ready(*own, "reload", finding.tag(gunman.held.key)))
    dodge, other = (
        Button(say("Dodge"), clicks.Ready(*own, "dodge")),
        Button(say("Something else"), clicks.Ready(*own, "other")),
    )
    if gunman.loaded == 0:
        return [replace(reload, weight="main"), dodge, other]
    return [Button(say("Aim"), clicks.Ready(*own, "aim")), dodge, *([reload] if gunman.spent else []), other]


def turn_panel(fight: Fight, character: Character, intent: Intent | None = None, *news: Text) -> Notice:
    place, enemies = fight.place(character), fight.enemies(character)
    others = [*enemies, *(one for one in fight.visible if fight.able(one) and one not in (*enemies, character))]
    held = (intent and _held(fight, character, intent.weapon)) or weapon_in_hand(fight, character)
    gunman = deeds.gunman(fight, character, held)
    wanted = intent.target if intent else place.target
    target = next((one for one in others if one.id == wanted), next(iter(enemies or others), None))
    status = joined(" · ", (labelled(say("Hit points"), fight.health(character).in_full), held.label, _loaded(gunman)))
    waiting = "" if fight.acting is character else say("It is not the turn of {name}.", name=character.name)
    moves = _moves(fight, character, gunman)
    if target is None:
        heading = say("{name} has nobody left to attack.", name=character.name)
        return Notice(heading, (*news, status), waiting, tuple(moves), "secret")
    aim = _Aim(fight, character, gunman, target, within_reach(intent.plan if intent else place.plan, gunman))
    controls: list[Control] = [aim.targets(others), aim.weapons()]
    if gunman.loaded == 0:
        heading = say("{name}: {weapon} is empty.", name=character.name, weapon=held.label)
        return Notice(heading, (*news, status), waiting, (*controls, *moves), "secret")
    fire = clicks.Fire(fight.board.id, character.id, place.acts, aim.intent.code)
    controls += [aim.bursts(), aim.positions(), Button(say("Fire") if held.holds else say("Strike"), fire, "grave")]
    supposed = say("“About” supposes an ordinary person, with {left} hit points left.", left=aim.hit_points)
    return Notice(
        say("{name} at {target}: {odds}", name=character.name, target=target.name, odds=aim.odds(aim.plan)),
        (capitalised(aim.attack(aim.plan).to_hit.working), status, *news),
        joined(" ", (waiting, None if aim.knows_the_target else supposed)),
        (*controls, *moves),
        "secret",
    )


def _own_fighter(fight: Fight) -> Character:
    context = fight.context
    if fight.acting and may(context, fight.acting, Right.BACK):
        return fight.acting
    if own := next((one for one in fight.visible if one.owner_id == context.user_id), None):
        return own
    if fight.run_by_caller:
        raise Refusal(say("Nobody has the turn. Click Draw, or act for anyone from the GM's view."))
    raise Refusal(say("You have nobody in this shootout. Click Join first."))


@reads
def show(context: Context, board_id: str, character_id: str, code: str = "") -> Reply:
    fight = by_id(context, board_id)
    character = finding.character(context, character_id) if character_id else _own_fighter(fight)
    if not fight.able(character):
        turns.require_turn(fight, character)
    return panel(turn_panel(fight, character, Intent.read(code) if code else None))


def _taking_a_turn(context: Context, board_id: str, which_character: str, acts: int) -> tuple[Deeds, Character]:
    fight, character = by_id(context, board_id), finding.character(context, which_character)
    if fight.place(character).acts != acts:
        raise Refusal(
            say("{name} has acted since that panel was drawn. Click Act for a fresh one.", name=character.name)
        )
    turns.require_turn(fight, character)
    return Deeds(fight), character


def _and_then(done: Deeds) -> Reply:
    """Whoever has the next turn too goes straight on to it."""
    fight, acting = done.fight, done.fight.acting
    again = done.moved and acting and may(fight.context, acting, Right.OWN) and fight.enemies(acting)
    if acting and again:
        return replace(done.reply(turn_panel(fight, acting, None, *done.secret)), replace=True)
    return replace(done.reply(Notice(say("Done."), present(*done.secret), tone="secret")), replace=True)


@writes
def fire(context: Context, board_id: str, typed: str, acts: int, code: str) -> Reply:
    (done, character), intent = _taking_a_turn(context, board_id, typed, acts), Intent.read(code)
    fight = done.fight
    target = next((one for one in fight.visible if one.id == intent.target and fight.able(one)), None)
    held = _held(fight, character, intent.weapon)
    if target is None or held is None:
        gone = (
            say("⚠️ That target is down or gone, so nothing was spent.")
            if held
            else say("⚠️ That weapon is gone, so nothing was spent.")
        )
        return panel(turn_panel(fight, character, intent, gone))
    check_target(fight, character, target)
    deeds.strike(done, character, target, deeds.prepared(fight, character, target, held, intent.plan), intent.plan)
    return _and_then(done)


@writes
def ready(context: Context, board_id: str, typed: str, acts: int, move: clicks.Move, weapon: str) -> Reply:
    done, character = _taking_a_turn(context, board_id, typed, acts)
    if move == "other":
        done.spend_action(character)
    elif move == "reload":
        deeds.reload(done, character, _held(done.fight, character, weapon) or weapon_in_hand(done.fight, character))
    else:
        deeds.ready(done, character, move)
    return _and_then(done)
