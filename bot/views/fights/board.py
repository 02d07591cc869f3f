"""A shootout's board, and its account."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from bot.events.campaigns import by_post
from bot.results import clicks
from bot.results.controls import Button
from bot.results.fights import PAUSED, FighterShown, ShootoutAccount, ShootoutShown, Spoils
from bot.results.mentions import user
from bot.views.card import BOARD_ROOM, Card, draw
from bot.views.markup import bold, bullet, md, paragraph, quiet, struck
from bot.views.story.people import keep_button
from rules.fights.numbers import FAR, RANGES
from rules.words.messages import Text, present, say, say_counted
from rules.words.stock import named
from rules.words.wording import all_of, clip, full_stop, joined, sentences, shortened

# Of a board's room, what its first lines take, and each fighter's health and notes.
_ROOM_FOR_THE_TURN, _ROOM_FOR_A_STATE = 200, 45
_STANCES: dict[str | None, Text] = {"dodging": say("dodging"), "moving": say("on the move")}
_MOST_WINNERS_NAMED = 4


def range_of(distance: int) -> Text:
    return named("range", RANGES[distance]) if distance <= FAR else say("out of range")


def notes_on(one: FighterShown) -> tuple[Text, ...]:
    if one.condition == "dead":
        return ()
    if one.in_jail:
        return (say("in jail"),)
    if not one.fighting:
        return present(named("condition", one.out) if one.out else None)
    return present(
        say("surprised") if one.surprised else None,
        say("🪨 in cover") if one.cover else None,
        say("🎯 aiming") if one.aiming else None,
        _STANCES.get(one.stance),
    )


def by_spot(fighters: Sequence[FighterShown], line: Callable[[int, bool], Text]) -> Iterator[Text]:
    """Those who stand together, then the range to the next. Those who fled come last.

    `line` is given a fighter's index, and whether they are a foe among the party.
    """
    places = sorted(range(len(fighters)), key=lambda at: fighters[at].spot)
    here = [at for at in places if fighters[at].out != "fled"]
    last_spot = None
    for spot, together in groupby(here, lambda at: fighters[at].spot):
        if last_spot is not None:
            yield quiet(md("── {} ──", range_of(spot - last_spot)))
        last_spot, group = spot, list(together)
        mixed = len({fighters[at].side for at in group}) > 1
        if mixed:
            yield quiet(md("⚔ {}", range_of(0)))
        for at in sorted(group, key=lambda at: fighters[at].side == "foes"):
            yield line(at, mixed and fighters[at].side == "foes")
    if gone := [at for at in places if fighters[at].out == "fled"]:
        yield quiet(md("── {} ──", say("out of range")))
        yield from (line(at, False) for at in gone)


def _fighter(place: int, one: FighterShown, room: int, *, marked: bool) -> Text:
    name = clip(one.name, room)
    shown: Text = bold(name) if one.acting else name
    if not one.fighting:
        shown = struck(name)
    effects = (say("{name} {bonus:+}", name=trait, bonus=change) for trait, change in one.effects if one.fighting)
    extras = shortened(joined(" · ", (*effects, *one.counters)), max(2, room - len(one.name)))
    line = joined(" · ", (md("🔻 {}", shown) if marked else shown, one.health, *notes_on(one), extras))
    return md("▶ {}", line) if one.acting else md("{}\\. {}", place, line)


def _over(rounds: int) -> Text:
    return say_counted(
        "The shootout is over, after {count} round", "The shootout is over, after {count} rounds", rounds
    )


def _verdict(fighters: Sequence[FighterShown], room: int) -> Text:
    left = [one for one in fighters if one.fighting]
    if not left:
        return say("Nobody is left fighting.")
    if len(left) > _MOST_WINNERS_NAMED:
        return say("One side is out of the fight.")
    return say("Nobody in sight still stands against {names}.", names=all_of(clip(one.name, room) for one in left))


def _spoils(board_id: str, spoils: Spoils) -> list[Button]:
    buttons = []
    if spoils.wanted:
        label = say("Take them in") if spoils.to_the_law else say("Hand them over")
        buttons.append(Button(label, clicks.HandOver(board_id, spoils.wanted), "main"))
    if spoils.loot:
        buttons.append(Button(say("Loot…"), clicks.OfferLoot(board_id)))
    return buttons


def _buttons(shootout: ShootoutShown, acting: FighterShown | None) -> list[Button]:
    board, step = shootout.board_id, shootout.step
    join, gms_view = (
        Button(say("Join"), clicks.JoinShootout(board)),
        Button(say("GM's view"), clicks.ShowWholeOrder(board)),
    )
    next_turn = Button(say("Next"), clicks.NextTurn(board, step))
    if shootout.spoils:
        end = Button(say("End"), clicks.EndShootout(board), "plain" if shootout.spoils.wanted else "main")
        turn = [Button(say("Act"), clicks.Act(board)), next_turn] if acting else []
        return [*_spoils(board, shootout.spoils), end, *turn, gms_view]
    if acting is None:
        buttons = [
            Button(say("Set up…"), clicks.AskForFoes(board), "plain" if shootout.fighters else "main"),
            Button(say("Draw"), clicks.NextTurn(board, step), "main" if shootout.fighters else "plain"),
        ]
    elif shootout.paused:
        buttons = [Button(say("Carry on"), clicks.CarryOn(board), "main"), Button(say("Act"), clicks.Act(board))]
    elif acting.owner_id is None:
        run = Button(say("Run the foes"), clicks.RunFoes(board, step), "main")
        buttons = [Button(say("Act"), clicks.Act(board)), next_turn, run]
    else:
        buttons = [Button(say("Act"), clicks.Act(board), "main"), next_turn, Button(say("Nudge"), clicks.Nudge(board))]
    return [*buttons, join, gms_view, Button(say("End"), clicks.EndShootout(board), "grave")]


@draw.register
def _shootout(shootout: ShootoutShown) -> Card:
    if shootout.over:
        return Card(lines=(quiet(full_stop(_over(shootout.round))),))
    fighters = shootout.fighters
    room = (BOARD_ROOM - _ROOM_FOR_THE_TURN) // max(1, len(fighters)) - _ROOM_FOR_A_STATE
    acting = next((one for one in fighters if one.acting), None)
    opening: Text = say("Join, then click Draw.")
    if shootout.spoils:
        opening = bold(_verdict(fighters, room))
    elif shootout.paused:
        opening = bold(PAUSED)
    elif acting:
        opening = sentences(say("It is the turn of {name}", name=bold(acting.name)), user(acting.owner_id))
    buttons = _buttons(shootout, acting)
    if any(one.counters for one in fighters):
        buttons.append(Button(say("Counters"), clicks.ShowFightersCounters(shootout.board_id)))
    footer = present(
        by_post(shootout.hours) if shootout.hours and not shootout.spoils else None,
        say("A gunfight's numbers are house rules.") if shootout.step <= 1 else None,
    )
    return Card(
        say("Shootout: round {number}", number=shootout.round) if shootout.round else say("A shootout is brewing"),
        (opening, *by_spot(fighters, lambda at, marked: _fighter(at + 1, fighters[at], room, marked=marked))),
        footer=joined(" · ", footer) if footer else "",
        tone="bad",
        controls=buttons,
    )


def _as_left(one: FighterShown) -> Text:
    return bullet(joined(" · ", (bold(one.name), one.health, *(() if one.fighting else notes_on(one)))))


@draw.register
def _account(account: ShootoutAccount) -> Card:
    standing_first = sorted(account.fighters, key=lambda one: (one.side == "foes", not one.fighting))
    hurt = any(one.condition not in ("unhurt", "dead") for one in account.fighters)
    buttons = _spoils(account.board_id, account.spoils)
    if account.had_extras:
        buttons.append(keep_button(account.campaign_id))
    return Card(
        _over(account.rounds),
        (
            *map(_as_left, standing_first),
            paragraph(quiet(say("Give first aid from `/play`, under Health."))) if hurt else None,
        ),
        controls=buttons,
    )
