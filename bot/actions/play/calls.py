"""Called rolls: the GM asks, each player clicks once, and one message gathers the results."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from sqlalchemy import bindparam, select

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.rights import Right, is_gm, require_gm
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, able_to, can
from bot.actions.saving.pinging import willing
from bot.actions.saving.recording import note
from bot.actions.showing.audiences import addressed, keep_secret, tell
from bot.actions.showing.checks import check_facts, target_of
from bot.results import Notice, Ping, Posted, Reply, clicks, private
from bot.results.controls import Button, Choice, Menu
from bot.results.play import Called, CallShown, CheckShown
from bot.storage import queries
from bot.storage.models import Board, Campaign, Character
from rules.core.calls import MOST_CALLED, Answer, Call
from rules.core.checks import Circumstances, Target, find_trait
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.names import fold
from rules.words.wording import all_of, lower_case, series

_OVER = say("This call is over. Roll on your own with `/roll check`.")
_ANSWERED = say("You have already rolled for this call.")
_OPEN_CALLS = (
    select(Board)
    .where(Board.campaign_id == bindparam("campaign"), Board.kind == "call", Board.open)
    .order_by(Board.created_at.desc())
)
_JOINING = r"(?:and|et|&|\+)"

Mode = Literal["open", "blind", "secret"]


def check_of(board: Board) -> Text:
    return series((board.call.name, *board.call.circumstances.words))


def waiting_for(context: Context, character: Character) -> list[Board]:
    """The open calls that the character has yet to answer, from the latest."""
    if character.plays_in is None or not character.living:
        return []
    boards = context.session.scalars(_OPEN_CALLS, {"campaign": character.campaign_id})
    return [board for board in boards if character.id in board.call.answers and not board.call.answers[character.id]]


def _late(context: Context, board: Board) -> list[Character]:
    unanswered = [one for one, answer in board.call.answers.items() if answer is None]
    return [one for one in queries.characters_by_id(context.session, board.campaign, unanswered).values() if one.living]


def reminder(context: Context, board: Board) -> Ping | None:
    able = (one for one in _late(context, board) if can(context, one, Doing.CHECK, by_its_player=True))
    people = willing(context, (one.owner_id for one in able))
    text = say("The GM is waiting for your roll of {check}.", check=check_of(board))
    button = Button(say("Roll"), clicks.AnswerCall(board.id), "main")
    return Ping(board.channel_id, people, text, (button,)) if people else None


def posted(context: Context, board: Board) -> Posted:
    call = board.call
    found = queries.characters_by_id(context.session, board.campaign, [*call.answers, *call.left_out])
    shown = CallShown(
        board.id,
        check_of(board),
        call.blind,
        tuple(
            Called(found[one].name, found[one].owner_id, answer, found[one].living)
            for one, answer in call.answers.items()
            if one in found
        ),
        tuple(found[one].name for one in call.left_out if one in found),
        board.open,
    )
    return context.posted(board, shown)


def _named(context: Context, campaign: Campaign, players: str) -> Iterator[Character]:
    """“And” parts two names, unless it is in one."""
    whole_names = {fold(one.name) for one in finding.known(context)}
    for piece in re.split(r"[,;]|<@!?[0-9]+>", players):
        names = [piece] if fold(piece) in whole_names else re.split(rf"(?i)(?:^|\s){_JOINING}(?:\s|$)", piece)
        yield from (finding.character(context, name.strip(), Right.GM, campaign) for name in names if name.strip())


def _called(context: Context, campaign: Campaign, players: str | None, mode: Mode) -> list[Character]:
    party = queries.party(context.session, campaign, as_the_table_knows_it=mode != "secret")
    if players is None:
        return party
    chosen = []
    for user_id in re.findall(r"<@!?([0-9]+)>", players):
        if not (theirs := [character for character in party if character.owner_id == int(user_id)]):
            raise Refusal(say("One of those players has no finished character in the party. See `/gm party`."))
        chosen += theirs
    for character in _named(context, campaign, players):
        if mode != "secret" and (character.npc or not character.public):
            raise Refusal(
                say("{name} cannot be called on in the open. Use `mode:secret`, or `/roll check`.", name=character.name)
            )
        chosen.append(finding.living(character))
    return list(dict.fromkeys(chosen))


def _target(context: Context, character: Character, call: Call) -> Target:
    traits = {trait.key: trait for trait in character.sheet.traits(context.rules_for(character))}
    if call.trait not in traits:
        raise Refusal(
            say(
                "{name} no longer has {skill}. Roll something else with `/roll check`.",
                name=character.name,
                skill=call.name,
            )
        )
    return target_of(context, character, traits[call.trait], call.circumstances)


def _roll_in_secret(context: Context, campaign: Campaign, call: Call, called: list[Character]) -> Notice:
    lines: list[Text] = []
    for character in called:
        if character.id in call.answers:
            target = _target(context, character, call)
            facts, outcome = check_facts(character, target, target.goal.roll(context.die))
            keep_secret(context, character, facts, outcome or facts)
            lines.append(facts.told)
    if unable := all_of(one.name for one in called if one.id in call.left_out):
        lines.append(say("Left out, having no such skill: {names}.", names=unable))
    buttons = (Button(say("Reveal one…"), clicks.ShowPrivateRolls(campaign.id)),)
    usual = lower_case(call.circumstances.difficulty_name) if call.circumstances.difficulty == "normal" else None
    check = series((call.name, usual, *call.circumstances.words))
    return Notice(
        say("{skill}, rolled with nobody knowing", skill=check), tuple(lines), controls=buttons, tone="secret"
    )


@writes
def call(
    context: Context,
    name: str,
    circumstances: Circumstances,
    players: str | None,
    mode: Mode,
    which_campaign: str | None,
) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    called, rules = _called(context, campaign, players, mode), context.rules(campaign)
    if not 1 <= len(called) <= MOST_CALLED:
        raise Refusal(
            say(
                "A call goes to between 1 and {most} finished characters. See who there is with `/gm party`.",
                most=MOST_CALLED,
            )
        )
    traits = {one.id: {trait.key: trait for trait in one.sheet.traits(rules)} for one in called}
    among_them = {key: replace(trait, value=0) for theirs in traits.values() for key, trait in theirs.items()}
    trait = find_trait(
        name, among_them.values(), say("There is no skill or characteristic in the party called “{typed}”.")
    )
    state = Call(
        trait=trait.key,
        name=trait.name,
        circumstances=circumstances,
        blind=mode == "blind",
        answers={one.id: None for one in called if trait.key in traits[one.id]},
        left_out=tuple(one.id for one in called if trait.key not in traits[one.id]),
    )
    if mode == "secret":
        return private(_roll_in_secret(context, campaign, state, called))
    board = Board(campaign=campaign, kind="call", state=state, open=True, created_at=context.now)
    board.channel_id = context.news_channel(campaign) or context.caller.channel_id
    context.session.add(board)
    able = (one for one in called if can(context, one, Doing.CHECK, by_its_player=True))
    pings = willing(context, (one.owner_id for one in able if one.id in state.answers))
    return Reply(board=replace(posted(context, board), pings=pings))


def _board(context: Context, board_id: str) -> Board:
    board = context.session.get(Board, board_id)
    if board is None or board.kind != "call":
        raise Refusal(_OVER)
    context.concerns(board.campaign)
    return board


def _for_whom(context: Context, board: Board) -> Notice:
    choices = tuple(Choice(one.name, one.id) for one in _late(context, board) if board.open)
    question = say("Roll for someone who is away?") if choices else say("Nobody is left to roll.")
    return Notice(question, controls=(Menu(say("Roll for…"), clicks.AnswerFor(board.id), choices),))


@writes
def answer(context: Context, board_id: str) -> Reply:
    board = _board(context, board_id)
    called = queries.characters_by_id(context.session, board.campaign, board.call.answers)
    own = [one for one in called.values() if one.owner_id == context.user_id]
    character = next((one for one in own if board.call.answers[one.id] is None), None)
    if character is None and is_gm(context, board.campaign_id):
        return private(_for_whom(context, board))
    if character is None:
        raise Refusal(_ANSWERED if own else say("This call is not for you. Use `/roll check`."))
    if not board.open:
        raise Refusal(_OVER)
    shown = _roll_for(context, board, finding.living(character))
    return Reply(board=posted(context, board), private=None if shown is None or shown.privacy.public else shown)


@writes
def answer_for(context: Context, board_id: str, character_id: str) -> Reply:
    """From a character's panel, or a GM's list of those who are late."""
    board, character = _board(context, board_id), finding.living(finding.character(context, character_id))
    if board not in waiting_for(context, character):
        raise Refusal(_ANSWERED if board.open else _OVER)
    return answer_from_afar(context, board, character)


def answer_from_afar(context: Context, board: Board, character: Character) -> Reply:
    """The board may have scrolled out of sight, so the roll is also told on its own."""
    shown = _roll_for(context, board, character)
    context.after_commit.boards.append(posted(context, board))
    if shown is None:
        done = say("{name} has answered the GM's call.", name=character.name)
        return private(Notice(done, next=say("Only the GM learns the results."), tone="secret"))
    return addressed(shown, shown.privacy)


def _roll_for(context: Context, board: Board, character: Character) -> CheckShown | None:
    """Nothing is shown of a blind roll."""
    able_to(context, character, Doing.CHECK)
    call, shown = board.call, None
    by_the_gm = character.owner_id != context.user_id
    target = _target(context, character, call)
    check = target.goal.roll(context.die)
    facts, outcome = check_facts(character, target, check)
    if call.blind:
        key = note(context, character, facts, "gm", tell_gms=True, tell_caller=by_the_gm, reveal=outcome or facts)
        told = Answer(outcome="blind", event=key)
    else:
        privacy = tell(context, character, "table", facts, outcome)
        shown = CheckShown(character.name, target, check, privacy, by_the_gm, answers_call=True)
        told = Answer(outcome="private", event=privacy.event)
        if privacy.public:
            told = told.but(outcome="passed" if check.passed else "failed", check=check)
    board.state = call.but(answers=call.answers | {character.id: told})
    board.open = None in board.call.answers.values()
    return shown


def close_all(context: Context, campaign: Campaign) -> None:
    """A call does not outlive its adventure."""
    for board in context.session.scalars(_OPEN_CALLS, {"campaign": campaign.id}).all():
        board.open = False
        context.after_commit.boards.append(posted(context, board))


@writes
def close(context: Context, board_id: str) -> Reply:
    board = _board(context, board_id)
    require_gm(context, board.campaign)
    board.open = False
    return Reply(board=posted(context, board))
