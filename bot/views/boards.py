"""The public messages that are kept up to date."""

from bot.results import Offer
from bot.results.campaigns import CallShown, Fighter, ShootoutShown
from bot.views.card import Card, draw, quiet
from bot.views.markup import Markup, clip, join, md, user
from rules.names import counted, listed

# A board is edited in place, so it must fit one message even if every character in it needs an escape.
_ROOM = 1_700
_MARKS = {"passed": "✅", "failed": "❌", "rolled": "🎲"}


@draw.register
def _call(call: CallShown) -> Card:
    room = _ROOM // 2 // max(1, len(call.answers) + len(call.left_out))
    lines = [
        md("{} **{}** {}", _MARKS[told.split()[0]] if told else "⏳", clip(name, room), told or user(owner_id))
        for name, owner_id, told in call.answers
    ]
    waiting = any(told is None for _, _, told in call.answers)
    left_out = (
        f"Left out, having no such skill: {listed(clip(name, room) for name in call.left_out)}."
        if call.left_out
        else ""
    )
    return Card(
        f"The GM calls for {call.check}",
        (*lines, quiet(left_out)),
        footer="Only the GM learns the results." * call.blind,
        offers=(Offer("Roll", "answer", (call.board_id,), "main"),) * waiting,
    )


def _fighter(place: int, one: Fighter, over: bool, room: int) -> Markup:
    name = md("~~{}~~" if one.down else "**{}**" if one.acting and not over else "{}", clip(one.name, room))
    return md(
        "{} {}",
        "▶" if one.acting and not over else Markup(f"{place}\\."),
        join(" · ", (name, clip(" · ".join(one.counters), max(2, room - len(one.name))))),
    )


@draw.register
def _shootout(shootout: ShootoutShown) -> Card:
    room = _ROOM // max(1, len(shootout.fighters))
    lines = [_fighter(place, one, shootout.over, room) for place, one in enumerate(shootout.fighters, 1)]
    if shootout.over:
        return Card(f"The shootout is over, after {counted(shootout.round, 'round')}", lines)
    own = (shootout.board_id,)
    acting = next((one for one in shootout.fighters if one.acting), None)
    turn = md("It is the turn of **{}** {}", acting.name, user(acting.owner_id)) if acting else "Join, then click Draw."
    return Card(
        f"Shootout: round {shootout.round}" if shootout.round else "A shootout is brewing",
        (turn, *lines),
        footer="The turn order is a house rule.",
        tone="bad",
        offers=(
            Offer("Next" if shootout.round else "Draw", "next", (*own, str(shootout.step)), "main"),
            Offer("Join", "join-shootout", own),
            Offer("Counters", "shootout-counters", own),
            Offer("GM's view", "order", own),
            Offer("End", "end-shootout", own, "grave"),
        ),
    )
