"""The private panel on which a fighter takes a turn. Each control carries the whole choice that it stands for."""

from dataclasses import replace

from pydantic import ValidationError

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import Right, may
from bot.actions.fights import orders, turns
from bot.actions.fights.fight import Fight, by_id
from bot.actions.fights.moving import make_move
from bot.actions.fights.offers import Offers
from bot.actions.fights.reports import Report
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, able_to
from bot.actions.saving.recording import note
from bot.events.fights import Moved
from bot.results import Reply, panel
from bot.results.fight_questions import (
    SomethingElseQuestion,
)
from bot.results.fights import MoveMade, MoveTold, Named, TurnPanel
from bot.storage.models import Character
from rules.fights import tactics
from rules.fights.moves import LONGEST_WORDS, Move
from rules.words.errors import Refusal
from rules.words.messages import Text, present, say
from rules.words.names import tidy


def turn_panel(fight: Fight, character: Character, chosen: Move | None = None, *news: Text) -> TurnPanel:
    """On the chosen attack as far as it still fits, and otherwise on the good move."""
    offers = Offers(fight, character)
    scene, body = offers.scene, offers.body
    enemies = scene.enemies(body) if scene.fighting(body) else []
    target = next((one for one in enemies if chosen and one.id == chosen.target), None)
    if target is None or (chosen and not offers.fits(chosen)):
        chosen = None
    if target is None and enemies:
        target = tactics.sensible_target(scene, body)
    attack = chosen or (tactics.usual_attack(scene, body, target) if target else None)
    suggested = chosen or tactics.suggested(scene, body, target)
    moves = {move: offers.move(move, attack) for move in offers.moves(target)}
    return TurnPanel(
        fight.board.id,
        Named(character.id, character.name),
        fight.fighter(character).acts,
        body.health.in_full,
        fight.acting is character,
        offers.target(target, attack) if target else None,
        offers.attack(attack) if attack else None,
        offers.targets(attack) if target else (),
        offers.weapons(target, attack) if target else (),
        offers.bursts(attack) if attack else (),
        tuple(moves.values()),
        moves.get(suggested) if suggested else None,
        news,
        order=orders.order_of(fight, character),
        leaves_an_order=turns.must_wait(fight, character),
        may_hold=turns.may_hold(fight, character),
        picked=chosen is not None,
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
    turns.require_able(fight, character)
    return panel(turn_panel(fight, character, Offers(fight, character).read(code) if code else None))


def _about_to_move(context: Context, board_id: str, character_id: str, acts: int, kind: str) -> Offers:
    fight, character = by_id(context, board_id), finding.character(context, character_id)
    turns.require_able(fight, character)
    if kind not in ("grit", "best"):
        able_to(context, character, Doing.FIGHT)
    if fight.fighter(character).acts != acts:
        raise Refusal(
            say("{name} has acted since that panel was drawn. Click Act for a fresh one.", name=character.name)
        )
    # Anyone may put their hands up when they are told to.
    if kind != "surrender" and not turns.must_wait(fight, character):
        turns.require_turn(fight, character)
    return Offers(fight, character)


def _made(offers: Offers, move: Move) -> Reply:
    """Out of turn it is left as an order. Whoever has the next turn too goes straight on to it."""
    fight, character = offers.fight, offers.character
    if move.kind != "surrender" and turns.must_wait(fight, character):
        return panel(orders.leave(fight, character, move, from_the_panel=True))
    report = Report(fight)
    make_move(report, character, move, chosen_on_the_panel=True)
    acting = fight.acting
    needs_a_click = report.turn_has_passed and not fight.decided and not turns.plays_itself(fight)
    if needs_a_click and acting and may(fight.context, acting, Right.OWN):
        return replace(report.reply(turn_panel(fight, acting, None, *report.secret)), replace=True)
    done = MoveMade(fight.board.id, present(*report.secret), _orders_next(offers))
    return replace(report.reply(done), replace=True)


def _orders_next(offers: Offers) -> str:
    """By post, the character for whom to leave the next order while their player is here."""
    fight = offers.fight
    still_in_it = fight.scene().gets_a_turn(offers.body)
    return offers.character.id if fight.by_post and still_in_it and turns.must_wait(fight, offers.character) else ""


@writes
def fire(context: Context, board_id: str, character_id: str, acts: int, code: str) -> Reply:
    offers = _about_to_move(context, board_id, character_id, acts, "attack")
    move = offers.read(code)
    target = offers.scene.bodies.get(move.target)
    if target not in offers.scene.enemies(offers.body):
        changed = say("⚠️ That target is out of the fight, so nothing was spent.")
    elif not move.weapon:
        changed = say("⚠️ That weapon is gone, so nothing was spent.")
    elif offers.code(move) != code or not offers.fits(move):
        changed = say("⚠️ Things have changed since that panel was drawn, so nothing was spent.")
    else:
        return _made(offers, move)
    return panel(turn_panel(offers.fight, offers.character, move, changed))


@writes
def ready(context: Context, board_id: str, character_id: str, acts: int, kind: str, about: str) -> Reply:
    """Any move but an attack, or something else."""
    offers = _about_to_move(context, board_id, character_id, acts, kind)
    try:
        move = Move.model_validate({"kind": kind})
    except ValidationError:
        raise Refusal(say("I do not know that button. Run the command again.")) from None
    if kind == "reload":
        move = move.but(weapon=offers.weapon_tagged(about))
    elif kind in ("close in", "hands up", "tie", "first aid") and about in offers.scene.bodies:
        move = move.but(target=about if offers.scene.bodies[about].seen else "")
    return _made(offers, move)


@reads
def ask_what(context: Context, board_id: str, character_id: str, acts: int) -> Reply:
    character = _about_to_move(context, board_id, character_id, acts, "other").character
    return Reply(form=SomethingElseQuestion(board_id, Named(character.id, character.name), acts))


@writes
def something_else(context: Context, board_id: str, character_id: str, acts: int, typed: str) -> Reply:
    try:
        offers = _about_to_move(context, board_id, character_id, acts, "other")
    except Refusal as refusal:
        raise Refusal(refusal.text, say("You typed: {typed}", typed=typed)) from None
    return _made(offers, Move(kind="other", words=tidy(typed, LONGEST_WORDS)))


@writes
def best_move(context: Context, board_id: str, character_id: str, acts: int) -> Reply:
    """As an order or, if the turn has come meanwhile, at once."""
    offers = _about_to_move(context, board_id, character_id, acts, "best")
    fight, character = offers.fight, offers.character
    if turns.must_wait(fight, character):
        return panel(orders.leave(fight, character, None))
    move = tactics.suggested(offers.scene, offers.body)
    if move is None:
        raise Refusal(say("{name} has no enemy left in sight.", name=character.name))
    return _made(offers, move)


@writes
def withdraw_order(context: Context, board_id: str, character_id: str) -> Reply:
    fight, character = by_id(context, board_id), finding.character(context, character_id)
    turns.require_able(fight, character)
    if character.id not in fight.state.orders:
        gone = say("{name} has no order: it was carried out or withdrawn.", name=character.name)
        return panel(turn_panel(fight, character, None, gone))
    fight.state = fight.state.with_order(character.id, None)
    return panel(turn_panel(fight, character, None, say("The order is withdrawn.")))


@writes
def hold(context: Context, board_id: str, character_id: str, acts: int) -> Reply:
    """The panel stays, on which to leave an order for the end of the round."""
    offers = _about_to_move(context, board_id, character_id, acts, "hold")
    fight, character = offers.fight, offers.character
    if not turns.may_hold(fight, character):
        raise Refusal(say("A turn can be held once a round, while someone else has yet to act. Choose a move."))
    facts = Moved(who=character.name, how="hold")
    note(context, character, facts, "public")
    passing = turns.hold(fight, character)
    report = Report(fight, public=[MoveTold(facts)], turn_has_passed=True)
    return replace(report.reply(turn_panel(fight, character, None, *present(passing.unseen))), replace=True)
