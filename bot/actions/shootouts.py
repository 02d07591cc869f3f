"""Shootouts. The table's message is drawn from the visible fighters alone."""

from bot.actions import finding, ledger
from bot.actions.rights import Right, is_gm, may, require_gm
from bot.actions.scene import Scene, reads, writes
from bot.results import Notice, Posted, Reply, private
from bot.results.campaigns import Fighter, ShootoutShown
from bot.storage import queries
from bot.storage.models import Board, Character
from rules.dice import roll
from rules.errors import Refusal
from rules.names import counted, listed
from rules.shootout import MOST_FIGHTERS, Place, Shootout


def fighters(scene: Scene, board: Board) -> list[Character]:
    """Everyone in it, hidden or not, in turn order."""
    order = Shootout.model_validate(board.state).order
    present = queries.characters_by_id(scene.session, board.campaign, order)
    return [present[one] for one in order if one in present]


def posted(scene: Scene, board: Board) -> Posted:
    state = Shootout.model_validate(board.state)
    visible = tuple(
        Fighter(
            one.name,
            one.owner_id,
            tuple(f"{counter.name} {counter.reading}" for counter in one.sheet.counters),
            acting=one.id == state.turn,
            down=not one.living,
        )
        for one in fighters(scene, board)
        if one.on_table
    )
    shown = ShootoutShown(board.id, state.round, state.step, visible, over=not board.open)
    return Posted(board.id, shown, board.channel_id, board.message_id)


def board_with(scene: Scene, character: Character) -> Posted | None:
    """The shootout's message, if the character is on it. Even an edit that changed nothing would be a trace."""
    board = (
        queries.open_shootout(scene.session, character.campaign) if character.campaign and character.on_table else None
    )
    return posted(scene, board) if board and character.id in Shootout.model_validate(board.state).order else None


def running(scene: Scene, board_id: str | None) -> tuple[Board, Shootout]:
    if board_id is None:
        board = queries.open_shootout(scene.session, finding.campaign(scene))
    else:
        board = scene.session.get(Board, board_id)
    if board is None or not board.open:
        raise Refusal("No shootout is going on. A GM starts one with /shootout start.")
    return board, Shootout.model_validate(board.state)


@writes
def start(scene: Scene, typed: str | None) -> Reply:
    campaign = finding.gm_campaign(scene, typed)
    if queries.open_shootout(scene.session, campaign):
        raise Refusal("A shootout is already going on. Carry on with /shootout next, or stop it with /shootout end.")
    board = Board(campaign=campaign, kind="shootout", state=Shootout().model_dump(), open=True, created_at=scene.now)
    board.channel_id = scene.table_of(campaign) or scene.caller.channel_id
    scene.session.add(board)
    return Reply(board=posted(scene, board))


@writes
def join(scene: Scene, board_id: str | None, typed: str | None = None) -> Reply:
    board, state = running(scene, board_id)
    if typed is None and is_gm(scene, board.campaign_id) and finding.active(scene) is None:
        raise Refusal("Bring in one of your characters with /shootout join and its name. Make one with /npc create.")
    character = finding.living(finding.character(scene, typed))
    if character.plays_in is not board.campaign:
        raise Refusal(f"{character.name} is not in {board.campaign.name}. Ask to join with /campaign join.")
    if not character.npc:
        finding.presentable(character)
    if character.id in state.order:
        raise Refusal(f"{character.name} is already in the shootout.")
    if sum(one.on_table == character.on_table for one in fighters(scene, board)) >= MOST_FIGHTERS:
        raise Refusal(f"A shootout holds {MOST_FIGHTERS} fighters. Make room with /shootout remove.")
    dice = scene.rules(board.campaign).numbers.shootout.die
    if (place := state.place(character.id)) is None:
        place = Place(character=character.id, speed=character.sheet.speed, thrown=roll(dice, scene.die).total)
        state = state.but(places=(*state.places, place))
    board.state = state.with_presence(character.id, True).model_dump()
    lines = (f"Speed {place.speed} + {dice} ({place.thrown}) = {place.speed + place.thrown}",)
    next_step = (
        "The table sees the order, never the numbers." if character.on_table else "The table sees no trace of it."
    )
    joined = Notice(f"{character.name} is in the shootout.", lines, next_step, tone="secret")
    return Reply(caller=joined, board=posted(scene, board) if character.on_table else None)


def _advance(scene: Scene, board: Board, state: Shootout) -> Notice | None:
    """Move to the next visible turn. A GM who moved it is told of hidden turns here, and the others by DM."""
    standing = {one.id: one for one in fighters(scene, board) if one.living}
    state, passed = state.advanced([one.id for one in standing.values() if one.on_table])
    board.state = state.model_dump()
    hidden = [standing[one].name for one in passed if one in standing]
    if not hidden or state.turn is None:
        return None
    summary = f"Unseen, before {standing[state.turn].name}: it is the turn of {listed(hidden, 'and then')}"
    ledger.note(scene, board.campaign, "turn", summary, "gm", tell_gms=True)
    return Notice(f"{summary}.", tone="secret") if is_gm(scene, board.campaign_id) else None


@writes
def next_turn(scene: Scene, board_id: str | None = None, step: str | None = None) -> Reply:
    board, state = running(scene, board_id)
    if step is not None and int(step) != state.step:
        return Reply(board=posted(scene, board), caller=Notice("That turn has already passed."))
    visible = [one for one in fighters(scene, board) if one.on_table and one.living]
    if not visible:
        raise Refusal("Nobody that the table can see is in the shootout. Click Join first.")
    acting = [one for one in visible if one.id == state.turn] or visible
    if not (is_gm(scene, board.campaign_id) or any(may(scene, one, Right.OWN) for one in acting)):
        raise Refusal("Only the GM or whoever has the turn can end it. Wait for yours.")
    unseen = _advance(scene, board, state)
    return Reply(board=posted(scene, board), caller=unseen)


@writes
def remove(scene: Scene, typed: str | None) -> Reply:
    board, state = running(scene, None)
    character = finding.character(scene, typed)
    if character.id not in state.order:
        raise Refusal(f"{character.name} is not in the shootout. Bring them in with /shootout join.")
    state = state.with_presence(character.id, False)
    board.state = state.model_dump()
    unseen = _advance(scene, board, state) if state.turn == character.id else None
    done = Notice(f"{character.name} is out of the shootout.", (unseen.text,) if unseen else ())
    return Reply(caller=done, board=posted(scene, board) if character.on_table else None)


@writes
def end(scene: Scene, board_id: str | None = None) -> Reply:
    board, state = running(scene, board_id)
    require_gm(scene, board.campaign)
    board.open = False
    names = listed(one.name for one in fighters(scene, board) if one.on_table)
    summary = f"A shootout of {counted(state.round, 'round')}" + f", with {names}" * bool(names)
    ledger.note(scene, board.campaign, "shootout", summary, "table")
    return Reply(board=posted(scene, board))


@reads
def full_order(scene: Scene, board_id: str) -> Reply:
    board, state = running(scene, board_id)
    require_gm(scene, board.campaign)
    lines = tuple(
        f"{place.speed + place.thrown}: {one.name}{' (hidden)' * (not one.on_table)}{' ◀' * (one.id == state.turn)}"
        for one in fighters(scene, board)
        if (place := state.place(one.id))
    )
    return private(Notice("The whole order", lines, "Add your own with /shootout join.", tone="secret"))
