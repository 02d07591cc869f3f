"""Opposed checks. One that uses the back of another player's sheet waits for their word, or anyone could probe it."""

from sqlalchemy import select

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.rights import Right, may
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, able_to
from bot.actions.saving.pinging import willing
from bot.actions.saving.recording import note
from bot.actions.showing.checks import contest, named_target
from bot.events.base import kinds_of
from bot.events.play import ChallengeAnswered, Challenged
from bot.results import Notice, Reply
from bot.results.play import Challenge
from bot.storage.models import Character, Event
from rules.core.checks import Circumstances
from rules.words.errors import Refusal
from rules.words.messages import english, say
from rules.words.names import reading_option
from rules.words.wording import full_stop


def _check_pair(context: Context, challenger: Character, opponent: Character) -> None:
    if opponent is challenger:
        raise Refusal(say("{name} needs someone else to roll against. Name another character.", name=opponent.name))
    finding.in_one_campaign(challenger, opponent)
    for one in (challenger, opponent):
        able_to(context, one, Doing.CHECK)
        if not one.npc:
            finding.presentable(one)


@writes
def roll(context: Context, name: str, against: str, their_skill: str | None, which_character: str | None) -> Reply:
    with reading_option("which_character"):
        challenger = finding.character(context, which_character)
    with reading_option("against"):
        opponent = finding.character(context, against, Right.NAME)
    _check_pair(context, challenger, opponent)
    with reading_option("name"):
        mine = named_target(context, challenger, name, Circumstances())
    with reading_option("their_skill"):
        theirs = named_target(context, opponent, their_skill or english(mine.goal.name), Circumstances())
    # The front shows which values are on the back, so the asking gives nothing away.
    if theirs.private and not opponent.npc and not may(context, opponent, Right.BACK):
        facts = Challenged(
            who=challenger.name, name=mine.goal.name, opponent=opponent.name, their_name=theirs.goal.name
        )
        challenge = Challenge(facts, note(context, challenger, facts), challenger.id, opponent.id)
        return Reply(public=challenge, pings=willing(context, [opponent.owner_id]))
    _, reply = contest(context, {challenger: mine, opponent: theirs})
    return reply


def _open_challenge(context: Context, challenger: Character, key: str) -> Challenged:
    """Each is answered once, or the opponent could probe the challenger's value in turn."""
    theirs = (Event.character_id == challenger.id, Event.kind.in_(kinds_of(Challenged, ChallengeAnswered)))
    for event in context.session.scalars(select(Event).where(*theirs).order_by(Event.id.desc())).all():
        facts = event.facts
        if isinstance(facts, ChallengeAnswered) and facts.challenge == key:
            break
        if isinstance(facts, Challenged) and event.key == key:
            return facts
    raise Refusal(say("That challenge has been answered. Make another with `/roll opposed`."))


@writes
def answer(context: Context, challenger_id: str, key: str, opponent_id: str, accepted: bool) -> Reply:
    opponent = finding.character(context, opponent_id)
    challenger = finding.character(context, challenger_id, Right.NAME)
    challenge = _open_challenge(context, challenger, key)
    facts = ChallengeAnswered(challenge=key, opponent=opponent.name, accepted=accepted)
    note(context, challenger, facts)
    if not accepted:
        return Reply(public=Notice(full_stop(facts.told)))
    _check_pair(context, challenger, opponent)
    mine = named_target(context, challenger, english(challenge.name), Circumstances())
    theirs = named_target(context, opponent, english(challenge.their_name), Circumstances())
    _, reply = contest(context, {challenger: mine, opponent: theirs})
    return reply
