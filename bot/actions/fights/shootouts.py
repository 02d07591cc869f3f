"""Starting a shootout, and who is in it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Literal

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.posting import require_posting
from bot.actions.fights import turns
from bot.actions.fights.fight import Fight, in_this_channel, meant, of_character, run_by_caller
from bot.actions.fights.foes import muster
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, able_to, can, in_jail
from bot.actions.showing.checks import contest, target_of
from bot.actions.showing.sides import show_by_name
from bot.results import Notice, RefusalWithButtons, Reply, clicks
from bot.results.controls import Button
from bot.results.fight_questions import (
    SetUpQuestion,
)
from bot.storage import queries
from bot.storage.models import Board, Campaign, Character
from rules.core.checks import Circumstances
from rules.core.numbers import Grade
from rules.fights.moves import Side
from rules.fights.numbers import RANGES, FightNumbers, Range
from rules.fights.shootout import MOST_FIGHTERS, Fighter, Opening, Shootout
from rules.words.errors import Refusal
from rules.words.messages import Text, present, say
from rules.words.wording import all_of

Surprise = Literal["nobody", Side]

_COVERED: dict[str, tuple[Side, ...]] = {
    "nobody": (),
    "party": ("party",),
    "foes": ("foes",),
    "both": ("party", "foes"),
}


def opening_of(distance: Range | None, cover: clicks.Covered | None, *, nerve: bool = True) -> Opening:
    return Opening(distance=RANGES.index(distance or "short"), cover=_COVERED[cover or "nobody"], nerve=nerve)


def open_fight(context: Context, campaign: Campaign, opening: Opening) -> Fight:
    """Where the caller is or, if that is not the campaign's, in its own channel."""
    channel_id = context.news_channel(campaign) or context.caller.channel_id
    require_posting(context, channel_id)
    running = queries.open_shootouts(context.session, campaign)
    if any(one.channel_id == channel_id for one in running) or in_this_channel(context, campaign):
        raise Refusal(
            say("A shootout is already going on here. Carry on with `/shootout next`, or stop it with `/shootout end`.")
        )
    if len(running) >= limits.SHOOTOUTS_A_CAMPAIGN:
        raise Refusal(
            say("A campaign can have {most} shootouts at once. Stop one with `/shootout end`.", most=len(running))
        )
    board = Board(
        campaign=campaign, kind="shootout", state=Shootout(opening=opening), open=True, created_at=context.now
    )
    board.campaign_id, board.channel_id = campaign.id, channel_id
    context.session.add(board)
    return Fight(context, board)


def _starting_place(fight: Fight, side: Side) -> dict[str, Any]:
    """With the hindmost of that side who still fight or, failing them, as the fight opened."""
    opening, scene = fight.state.opening, fight.scene()
    spot = opening.distance if side == "foes" else 0
    if fight.state.round:
        hindmost = max if side == "foes" else min
        spot = hindmost((scene.fighter(one).spot for one in scene.still_fighting(side)), default=spot)
    return {"side": side, "spot": spot, "cover": side in opening.cover and not fight.state.round}


def enter(fight: Fight, character: Character, side: Side | None = None) -> Fighter:
    campaign = fight.board.campaign
    if finding.living(character).plays_in is not campaign:
        raise Refusal(
            say(
                "{name} is not in {campaign}. Ask to join with `/campaign join`.",
                name=character.name,
                campaign=campaign.name,
            )
        )
    if not character.npc:
        finding.presentable(character)
    able_to(fight.context, character, Doing.FIGHT)
    if character.id in fight.state.order:
        raise Refusal(say("{name} is already in the shootout.", name=character.name))
    if of_character(fight.context, character):
        raise Refusal(say("{name} is in another shootout. Leave it with `/shootout remove`.", name=character.name))
    if sum(one.seen == character.seen for one in fight.fighters) >= MOST_FIGHTERS:
        raise Refusal(say("A shootout holds {most} fighters. Make room with `/shootout remove`.", most=MOST_FIGHTERS))
    earlier = fight.state.fighter(character.id)
    place = _starting_place(fight, side or ("foes" if character.npc else "party"))
    if earlier is None:
        speed, thrown = fight.body(character).throw_for_order(fight.context.die)
        fighter = Fighter(character=character.id, speed=speed, thrown=thrown, **place)
        fight.state = fight.state.but(fighters=(*fight.state.fighters, fighter))
    elif earlier.side != place["side"]:
        fight.state = fight.state.with_fighter(character.id, **place)
    fight.state = fight.state.with_fighter(character.id, present=True).with_order(character.id, None)
    if fight.run_by_caller:
        fight.state = fight.state.with_fighter(character.id, out=None)
    character.offstage = False
    fight.characters[character.id] = character
    return fight.fighter(character)


def _drawn(fight: Fight, lines: Iterable[Text] = ()) -> Reply:
    """Begin the first round, if two sides are there to begin it."""
    begins = fight.state.turn is None and fight.scene().contested
    passing = turns.advance(fight) if begins else turns.Passing()
    # The private answer also keeps the command's options from the table.
    done = Notice(
        say("The shootout is set up."),
        present(*lines, passing.unseen),
        controls=(Button(say("GM's view"), clicks.ShowWholeOrder(fight.board.id)),),
        tone="secret",
    )
    return Reply(private=done, board=fight.posted(moves=True, pings=turns.whom_to_ping(fight) if passing.moved else ()))


def free_party(context: Context, campaign: Campaign) -> list[Character]:
    """Those whom the table knows, and who are not in jail."""
    party = queries.party(context.session, campaign, as_the_table_knows_it=True)
    return [one for one in party if not in_jail(one)]


def set_up(fight: Fight, foes: Sequence[Character], *, party: bool = True, surprise: Surprise = "nobody") -> Reply:
    """Bring in the party and some of the GM's characters, who are shown by name, and draw."""
    context = fight.context
    elsewhere, down = [], []
    for member in free_party(context, fight.board.campaign) if party else ():
        theirs = of_character(context, member)
        if theirs is None and can(context, member, Doing.FIGHT):
            enter(fight, member)
        elif theirs is None:
            down.append(member.name)
        elif theirs.board is not fight.board:
            elsewhere.append(member.name)
    for foe in foes:
        show_by_name(context, foe)
        if foe.id not in fight.state.order:
            enter(fight, foe, "foes")
    if fight.state.round == 0:
        for one in fight.fighters:
            fight.state = fight.state.with_fighter(one.id, surprised=fight.fighter(one).side == surprise)
    lines = present(
        say("The table now knows {names} by name, and no figure.", names=all_of(one.name for one in foes))
        if foes
        else None,
        say("Left out, being in another shootout: {names}.", names=all_of(elsewhere)) if elsewhere else None,
        say("Left out, being down: {names}.", names=all_of(down)) if down else None,
    )
    return _drawn(fight, lines)


def _duel(fight: Fight, duellists: Sequence[Character]) -> Reply:
    context, skills = fight.context, fight.rules.numbers(FightNumbers).shootout.duel
    targets = {}
    sides: tuple[Side, Side] = ("foes", "party") if duellists[0].npc and not duellists[1].npc else ("party", "foes")
    for duellist, side in zip(duellists, sides, strict=True):
        show_by_name(context, duellist)
        enter(fight, duellist, side)
        if (skill := fight.body(duellist).skill(skills)) is None:
            raise Refusal(
                say("{name} has no skill to draw with. Use `/roll opposed` with another.", name=duellist.name)
            )
        targets[duellist] = target_of(context, duellist, skill, Circumstances())
    won, told = contest(context, targets)
    fight.state = fight.state.but(quickest=won and won.id)
    reply = _drawn(fight, told.private.lines if isinstance(told.private, Notice) else ())
    return replace(reply, public=told.public, channel_id=fight.board.channel_id)


@writes
def start(
    context: Context,
    which_campaign: str | None,
    foes: str | None = None,
    grade: Grade = "seasoned",
    surprise: Surprise | None = None,
    duel: str | None = None,
    against: str | None = None,
    opening: Opening | None = None,
) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    if (duel is None) != (against is None) or (duel and (foes or surprise)):
        raise Refusal(say("A duel takes two names, in `duel` and `against`, and no other foes or surprise."))
    fight = open_fight(context, campaign, opening or Opening())
    if duel and against:
        return _duel(fight, [finding.gm_character(context, one, campaign.id) for one in (duel, against)])
    if foes is None and surprise is None:
        return Reply(board=fight.posted())
    return set_up(fight, muster(context, campaign, foes or "", grade), surprise=surprise or "nobody")


def open_afresh(fight: Fight, opening: Opening) -> None:
    """Before the first round, put everyone where this opening has them."""
    if fight.state.round == 0 and opening != fight.state.opening:
        fight.state = fight.state.but(opening=opening)
        for one in fight.state.fighters:
            fight.state = fight.state.with_fighter(one.character, **_starting_place(fight, one.side))


@reads
def ask_for_foes(context: Context, board_id: str) -> Reply:
    fight = run_by_caller(context, board_id)
    state = fight.state
    cover = next(name for name, sides in _COVERED.items() if {*sides} == {*state.opening.cover})
    distance = RANGES[state.opening.distance]
    foes = context.rules(fight.board.campaign).usual_foes
    return Reply(form=SetUpQuestion(board_id, len(state.fighters), state.round > 0, distance, cover, foes))


@writes
def bring_foes(
    context: Context, board_id: str, places: int, foes: str, grade: Grade, surprise: Surprise, party: bool, opening: str
) -> Reply:
    fight = run_by_caller(context, board_id)
    if any(one.side == "foes" for one in fight.state.fighters[places:]):
        raise Refusal(say("Foes have come in since that form was opened, so I added none. See the GM's view."))
    distance, _, cover = opening.partition(".")
    if distance in RANGES and cover in _COVERED:
        open_afresh(fight, fight.state.opening.but(distance=RANGES.index(distance), cover=_COVERED[cover]))
    return set_up(fight, muster(context, fight.board.campaign, foes, grade), party=party, surprise=surprise)


@writes
def join(context: Context, board_id: str | None, which_character: str | None = None, side: Side | None = None) -> Reply:
    fight = meant(context, board_id)
    if which_character is None and fight.run_by_caller and finding.active(context) is None:
        raise RefusalWithButtons(
            say("Bring in one of your characters with `/shootout join` and its name, or make some here."),
            Button(say("Add foes…"), clicks.AskForFoes(fight.board.id), "main"),
        )
    character = finding.character(context, which_character)
    fighter = enter(fight, character, side)
    dice = fight.rules.numbers(FightNumbers).shootout.die
    order = say(
        "Speed {speed} + {dice} ({thrown}) = {total}",
        speed=fighter.speed,
        dice=dice,
        thrown=fighter.thrown,
        total=fighter.total,
    )
    joined = Notice(
        say("{name} is in the shootout.", name=character.name),
        (order,),
        say("The table sees the order, never the numbers.")
        if character.seen
        else say("The table sees no trace of it."),
        () if character.seen else (Button(say("Show by name"), clicks.ShowNpcByName(character.id)),),
        tone="secret",
    )
    return Reply(private=joined, board=fight.posted() if character.seen else None)


@writes
def remove(context: Context, which_character: str | None) -> Reply:
    character = finding.character(context, which_character)
    fight = of_character(context, character) or meant(context)
    if fight.fighter(character).out in ("surrendered", "tied") and not fight.run_by_caller:
        able_to(context, character, Doing.FIGHT)
    fight.state = fight.state.with_fighter(character.id, present=False)
    passing = turns.advance(fight) if fight.state.turn == character.id else turns.Passing()
    if passing.moved:
        turns.ping_the_turn(fight)
    done = Notice(say("{name} is out of the shootout.", name=character.name), present(passing.unseen))
    return Reply(private=done, board=fight.posted() if character.seen else None)


def leave(context: Context, prisoner: Character) -> None:
    """Getting out of jail is no way back into the fight in which they were taken."""
    for board in queries.open_shootouts(context.session, prisoner.campaign) if prisoner.campaign else ():
        if prisoner.id in board.shootout.order:
            board.state = board.shootout.with_fighter(prisoner.id, present=False)
