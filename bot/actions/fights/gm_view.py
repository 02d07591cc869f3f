"""The whole shootout, figures and hidden fighters included, and the GM's word on where anyone is."""

from typing import Any

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.fights import orders, turns
from bot.actions.fights.fight import Fight, run_by_caller
from bot.actions.saving.recording import note
from bot.events.fights import StandingRuled
from bot.results import Reply, panel
from bot.results.fight_questions import (
    PlaceQuestion,
)
from bot.results.fights import FighterInFull, WholeOrder
from bot.storage.models import Character
from rules.fights.numbers import RANGES
from rules.fights.scene import Scene
from rules.fights.shootout import Trace
from rules.fights.traces import traced
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.stock import named


def _in_full(fight: Fight, scene: Scene, character: Character) -> FighterInFull:
    shown, body = fight.as_the_table_sees(character), fight.body(character)
    health = named("condition", "dead") if shown.condition == "dead" else body.health.in_full
    order = fight.fighter(character).total
    left = orders.order_of(fight, character)
    return FighterInFull(character.id, shown, not character.seen, order, health, scene.gets_a_turn(body), left)


def living_in_full(fight: Fight) -> list[FighterInFull]:
    scene = fight.scene()
    return [_in_full(fight, scene, one) for one in fight.fighters if one.living]


def last_attack(fight: Fight) -> Trace | None:
    return next((trace for trace in reversed(fight.state.traces) if trace.at), None)


def _whole_order(fight: Fight, *news: Text) -> WholeOrder:
    state, scene, attack = fight.state, fight.scene(), last_attack(fight)
    return WholeOrder(
        fight.board.id,
        state.step,
        tuple(_in_full(fight, scene, one) for one in fight.fighters),
        bool(state.earlier),
        (attack.at, attack.event) if attack else None,
        state.opening.nerve,
        news,
    )


@reads
def show(context: Context, board_id: str) -> Reply:
    return panel(_whole_order(run_by_caller(context, board_id)))


@reads
def ask_where(context: Context, board_id: str) -> Reply:
    fight = run_by_caller(context, board_id)
    out_first = sorted(living_in_full(fight), key=lambda one: one.shown.out is None)
    return Reply(form=PlaceQuestion(board_id, tuple(out_first)))


def _spot_at(scene: Scene, character: Character, distance: int) -> int:
    """So far from the foremost of the other side."""
    body = scene.bodies[character.id]
    fighter = scene.fighter(body)
    others = scene.enemies(body) or scene.side("foes" if fighter.side == "party" else "party")
    foremost = min if fighter.facing > 0 else max
    front = foremost((scene.fighter(one).spot for one in others), default=fighter.spot + fighter.facing)
    return front - fighter.facing * distance


def _changes(scene: Scene, character: Character, distance: str, cover: str, out: str) -> dict[str, Any]:
    fighter = scene.fighter(scene.bodies[character.id])
    changes: dict[str, Any] = {}
    if distance == "same" and fighter.out == "fled" and out not in ("same", "fled"):
        body = scene.bodies[character.id]
        distance = "same" if scene.enemy_within(body, len(RANGES) - 1) else RANGES[-1]
    if distance in RANGES:
        changes["spot"] = _spot_at(scene, character, RANGES.index(distance))
    if cover != "same":
        changes["cover"] = cover == "cover"
    if out != "same":
        changes["out"] = None if out == "fighting" else out
    return {name: value for name, value in changes.items() if getattr(fighter, name) != value}


@writes
def place(context: Context, board_id: str, who: str, distance: str, cover: str, out: str) -> Reply:
    """It takes nobody's turn."""
    fight = run_by_caller(context, board_id)
    before, scene = fight.state, fight.scene()
    meant = [one for one in fight.fighters if one.living and who in (one.id, fight.fighter(one).side)]
    changed = {one: changes for one in meant if (changes := _changes(scene, one, distance, cover, out))}
    if not changed:
        raise Refusal(say("That would change nothing. Choose a range, cover or state that is new."))
    for character, changes in changed.items():
        fight.state = fight.state.with_fighter(character.id, **changes)
        if "out" in changes:
            facts = StandingRuled(who=character.name, out=changes["out"])
            note(context, character, facts, "public" if character.seen else "owner")
    fight.state = traced(before, fight.state, Trace(event=""))
    turns.pass_over_the_fallen(fight)
    shows = any(one.seen for one in changed)
    return Reply(private=_whole_order(fight, say("Done.")), replace=True, board=fight.posted() if shows else None)
