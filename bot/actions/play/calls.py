"""Called rolls: the GM asks, each player clicks once, and one message gathers the results."""

from sqlalchemy import bindparam, select

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.rights import is_gm, require_gm
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, able_to, can
from bot.actions.saving.pinging import willing
from bot.actions.saving.recording import note
from bot.actions.showing.audiences import addressed, tell
from bot.actions.showing.checks import check_facts, target_of
from bot.actions.story import clocks
from bot.events.play import CheckOutcome, CheckRolled
from bot.results import Notice, Ping, Posted, Reply, clicks, private
from bot.results.controls import Button, Choice, Menu
from bot.results.play import Called, CallShown, CheckShown
from bot.storage import queries
from bot.storage.models import Board, Campaign, Character, Clock
from rules.core.calls import Answer, Call, places
from rules.core.checks import Check, Target
from rules.core.opposed import standing
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.wording import series

_OVER = say("This call is over. Roll on your own with `/roll check`.")
_ANSWERED = say("You have already rolled for this call.")
_OPEN_CALLS = (
    select(Board)
    .where(Board.campaign_id == bindparam("campaign"), Board.kind == "call", Board.open)
    .order_by(Board.created_at.desc())
)


def check_of(board: Board) -> Text:
    return series((board.call.name, *board.call.circumstances.words))


def waiting_for(context: Context, character: Character) -> list[Board]:
    """The open calls that the character has yet to answer, from the latest."""
    campaign = character.plays_in
    if campaign is None or not campaign.had_open_call or not character.living:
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


def clock_of(context: Context, call: Call) -> Clock | None:
    """None too if it has been put away."""
    return context.session.get(Clock, call.clock) if call.clock else None


def posted(context: Context, board: Board) -> Posted:
    call, clock = board.call, clock_of(context, board.call)
    found = queries.characters_by_id(context.session, board.campaign, [*call.answers, *call.left_out])
    answers = {one: answer for one, answer in call.answers.items() if one in found}
    waiting = board.open and any(answer is None and found[one].living for one, answer in answers.items())
    ranked = {} if waiting else places({one: call.standings[one] for one in call.standings if answers.get(one)})
    shown = CallShown(
        board.id,
        check_of(board),
        call.blind,
        tuple(
            Called(found[one].name, found[one].owner_id, answer, found[one].living, ranked.get(one))
            for one, answer in answers.items()
        ),
        tuple(found[one].name for one in call.left_out if one in found),
        board.open,
        clocks.face_of(clock) if clock and not clock.secret else None,
        call.opposed,
    )
    return context.posted(board, shown)


def target_for(context: Context, character: Character, call: Call) -> Target:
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
    _, shown = roll_for(context, board, finding.living(character))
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
    _, shown = roll_for(context, board, character)
    context.after_commit.boards.append(posted(context, board))
    if shown is None:
        done = say("{name} has answered the GM's call.", name=character.name)
        return private(Notice(done, next=say("Only the GM learns the results."), tone="secret"))
    return addressed(shown, shown.privacy)


def _keep_answer(context: Context, board: Board, character: Character, told: Answer, check: Check) -> None:
    """Only an outcome that the table is told is ranked, or moves a clock that the table sees."""
    call = board.call.but(answers=board.call.answers | {character.id: told})
    in_sight = told.outcome in ("passed", "failed")
    standings = {one: theirs for one, theirs in call.standings.items() if one != character.id}
    if in_sight:
        standings[character.id] = standing(check)
    board.state = call.but(standings=standings)
    board.open = None in call.answers.values()
    clock = clock_of(context, call)
    if clock and (clock.secret or in_sight):
        clocks.tick(context, clock, call.tick_for(passed=check.passed, npc=character.npc), told.event)


def roll_for(context: Context, board: Board, character: Character) -> tuple[CheckRolled, CheckShown | None]:
    """The roll in full, and what to show of it, which is nothing if it is blind."""
    able_to(context, character, Doing.CHECK)
    call, shown = board.call, None
    for_a_player = character.owner_id not in (None, context.user_id)
    target = target_for(context, character, call)
    check = target.goal.roll(context.die)
    facts, outcome = check_facts(character, target, check)
    if not character.public:
        outcome = CheckOutcome(who=character.name, name=check.goal.name, passed=check.passed)
    if call.blind:
        tell_gms = not character.npc
        key = note(
            context, character, facts, "gm", tell_gms=tell_gms, tell_caller=for_a_player, reveal=outcome or facts
        )
        told = Answer(outcome="blind", event=key)
    else:
        privacy = tell(context, character, "table", facts, outcome)
        shown = CheckShown(character.name, target, check, privacy, for_a_player, answers_call=True)
        told = Answer(outcome="private", event=privacy.event)
        if privacy.public or character.npc or call.opposed:
            told = told.but(outcome="passed" if check.passed else "failed", check=check if privacy.public else None)
    _keep_answer(context, board, character, told, check)
    return facts, shown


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
