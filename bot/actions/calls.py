"""Called rolls: the GM asks, each player clicks once, and one message gathers the results."""

import re
from typing import Literal

from bot.actions import finding, ledger
from bot.actions.rights import Right
from bot.actions.rolls import aim, hear, in_secret, verdicts
from bot.actions.scene import Scene, writes
from bot.results import Notice, Offer, Posted, Reply, private
from bot.results.campaigns import CallShown
from bot.results.rolls import Checked
from bot.storage import queries
from bot.storage.models import Board, Campaign, Character
from rules.checks import Circumstances, roll_check
from rules.errors import Refusal
from rules.names import find, listed
from rules.traits import OTHER_NAMES
from rules.values import Frozen

Mode = Literal["open", "blind", "secret"]
MOST_CALLED = 25


class Call(Frozen):
    name: str
    circumstances: Circumstances
    blind: bool
    # What the table may know of each character's roll, once it is made.
    answers: dict[str, str | None]
    left_out: tuple[str, ...]


def posted(scene: Scene, board: Board) -> Posted:
    call = Call.model_validate(board.state)
    called = queries.characters_by_id(scene.session, board.campaign, [*call.answers, *call.left_out])
    shown = CallShown(
        board.id,
        ", ".join([call.name, *call.circumstances.words]),
        call.blind,
        tuple((called[one].name, called[one].owner_id, told) for one, told in call.answers.items() if one in called),
        tuple(called[one].name for one in call.left_out if one in called),
    )
    return Posted(board.id, shown, board.channel_id, board.message_id)


def _called(scene: Scene, campaign: Campaign, players: str | None, mode: Mode) -> list[Character]:
    party = queries.party(scene.session, campaign, as_the_table_knows_it=mode != "secret")
    if players is None:
        return party
    chosen = []
    for user_id in re.findall(r"<@!?([0-9]+)>", players):
        if not (theirs := [character for character in party if character.owner_id == int(user_id)]):
            raise Refusal("One of those players has no finished character in the party. See /gm party.")
        chosen += theirs
    for name in re.split(r"[,;]|<@!?[0-9]+>", players):
        if name.strip():
            character = finding.living(finding.character(scene, name.strip(), Right.GM, campaign))
            if mode != "secret" and (character.npc or not character.on_table):
                raise Refusal(f"{character.name} cannot be called on in the open. Use mode:secret, or /roll check.")
            chosen.append(character)
    return list(dict.fromkeys(chosen))


def _roll_in_secret(scene: Scene, able: list[Character], name: str, circumstances: Circumstances) -> list[str]:
    lines = []
    for character in able:
        summary, veiled = verdicts(character, roll_check(aim(scene, character, name, circumstances), scene.die))
        in_secret(scene, character, "check", summary, veiled or summary)
        lines.append(summary)
    return lines


@writes
def call(
    scene: Scene, name: str, circumstances: Circumstances, players: str | None, mode: Mode, typed: str | None
) -> Reply:
    campaign = finding.gm_campaign(scene, typed)
    called = _called(scene, campaign, players, mode)
    if not 1 <= len(called) <= MOST_CALLED:
        raise Refusal(
            f"A call goes to between 1 and {MOST_CALLED} finished characters. See who there is with /gm party."
        )
    traits = {one: {trait.key: trait.name for trait in one.sheet.traits(scene.rules(campaign))} for one in called}
    names = {key: name for theirs in traits.values() for key, name in theirs.items()}
    keys = {key: key for key in names} | {other: key for other, key in OTHER_NAMES.items() if key in names}
    key = find(name, keys, "skill or characteristic in the party")
    able, unable = [one for one in called if key in traits[one]], [one for one in called if key not in traits[one]]
    if mode == "secret":
        lines = _roll_in_secret(scene, able, key, circumstances)
        lines += [f"Left out, having no such skill: {listed(one.name for one in unable)}."] * bool(unable)
        offers = (Offer("Reveal one…", "whispers", (campaign.id,)),)
        return private(Notice(f"{names[key]}, rolled with nobody knowing", tuple(lines), offers=offers, tone="secret"))
    state = Call(
        name=names[key],
        circumstances=circumstances,
        blind=mode == "blind",
        answers=dict.fromkeys(one.id for one in able),
        left_out=tuple(one.id for one in unable),
    )
    board = Board(campaign=campaign, kind="call", state=state.model_dump(mode="json"), created_at=scene.now)
    board.channel_id = scene.table_of(campaign) or scene.caller.channel_id
    scene.session.add(board)
    return Reply(board=posted(scene, board))


@writes
def answer(scene: Scene, board_id: str) -> Reply:
    board = scene.session.get(Board, board_id)
    if board is None:
        raise Refusal("This call has lapsed. Roll on your own with /roll check.")
    call = Call.model_validate(board.state)
    called = queries.characters_by_id(scene.session, board.campaign, call.answers)
    own = [one for one in called.values() if one.owner_id == scene.user_id]
    character = next((one for one in own if call.answers[one.id] is None), None)
    if character is None:
        raise Refusal("You have already rolled for this call." if own else "This call is not for you. Use /roll check.")
    check = roll_check(aim(scene, finding.living(character), call.name, call.circumstances), scene.die)
    summary, veiled = verdicts(character, check)
    result = None
    if call.blind:
        ledger.note(scene, character, "check", summary, "gm", "roll", tell_gms=True, reveal=veiled or summary)
        told = "rolled"
    elif (hearing := hear(scene, character, "table", "check", summary, veiled)).privacy:
        told, result = "rolled in private", Checked(character.name, check, hearing.privacy)
    else:
        told = f"{check.verdict} ({check.dice})"
    board.state = call.but(answers=call.answers | {character.id: told}).model_dump(mode="json")
    return Reply(board=posted(scene, board), caller=result)
