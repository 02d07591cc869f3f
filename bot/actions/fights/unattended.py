"""The turns that nobody clicks for: orders, foes by post, and those whose time is up."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.fights import turns
from bot.actions.fights.fight import Fight, by_id
from bot.actions.fights.moving import make_move
from bot.actions.fights.reports import Report
from bot.actions.saving.recording import note
from bot.events.fights import Moved
from bot.results import Notice, Reply, private
from bot.results.fights import MoveTold
from bot.storage.models import Board, Character
from rules.fights import tactics
from rules.fights.orders import move_of, when_time_is_up
from rules.words.errors import Refusal
from rules.words.messages import say


def _follow_the_order(report: Report, character: Character) -> None:
    fight = report.fight
    order = fight.state.orders[character.id]
    move = move_of(fight.scene(), fight.body(character), order)
    assert move
    fight.state = fight.state.played_in(fight.state.round)
    make_move(report, character, move, chosen_on_the_panel=order.from_the_panel)


def _choose_for(report: Report, character: Character) -> None:
    """A foe fights on. Someone's character only takes cover, or lets the turn go."""
    fight = report.fight
    scene, body = fight.scene(), fight.body(character)
    move = tactics.left_to_themselves(scene, body, fight.context.die) if character.npc else when_time_is_up(scene, body)
    if move:
        make_move(report, character, move)
    else:
        report.turn_has_passed |= turns.let_the_turn_go(fight, character).moved


def _play_on(report: Report) -> Reply:
    """It ends, since each order is used up and foes stop at a pause."""
    fight = report.fight
    while fight.acting and turns.plays_itself(fight):
        if fight.acting.npc:
            _choose_for(report, fight.acting)
        else:
            _follow_the_order(report, fight.acting)
    return report.reply()


def play_on(fight: Fight) -> Reply:
    """Every turn up to one that needs somebody."""
    return _play_on(Report(fight, with_dice=False))


def run_out(fight: Fight) -> Reply:
    """End the turn whose time is up, and play on."""
    report = Report(fight, with_dice=False)
    if late := fight.acting:
        facts = Moved(who=late.name, how="late")
        note(fight.context, late, facts, "public")
        report.public.append(MoveTold(facts))
        _choose_for(report, late)
    else:
        report.turn_has_passed = turns.advance(fight).moved
    return _play_on(report)


def drop_orders_of_the_gone(fight: Fight) -> None:
    """An order may hold a player's own words, which go when the character is deleted or leaves the campaign."""
    for character_id in fight.state.orders.keys() - fight.characters.keys():
        fight.state = fight.state.with_order(character_id, None)


def _resume(fight: Fight) -> None:
    """It pauses again if no player acts in this round either."""
    fight.state = fight.state.played_in(max(0, fight.state.round - 1))


def follow_the_pace(context: Context, board: Board) -> None:
    fight = Fight(context, board)
    _resume(fight)
    context.after_commit.boards.append(fight.posted())


@writes
def carry_on(context: Context, board_id: str) -> Reply:
    fight = by_id(context, board_id)
    if not fight.run_by_caller and all(one.owner_id != context.user_id for one in fight.visible):
        raise Refusal(say("You have nobody in this shootout. Click Join first."))
    if not fight.paused:
        return private(Notice(say("The shootout is not paused.")))
    _resume(fight)
    turns.ping_the_turn(fight)
    return Reply(board=fight.posted())
