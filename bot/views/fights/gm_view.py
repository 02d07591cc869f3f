"""The whole shootout, with all that a GM can do to it."""

from bot.results import clicks
from bot.results.controls import Button, Choice, Control, Menu
from bot.results.fights import FighterInFull, Named, WholeOrder
from bot.views.card import Card, draw
from bot.views.fights.board import by_spot, notes_on
from bot.views.fights.news import death_buttons
from bot.views.fights.turn_panel import order_told
from bot.views.markup import bold, quiet
from rules.words.messages import Text, say
from rules.words.wording import joined, labelled, sentences, shortened

_MENU = 25
_ROOM_FOR_AN_ORDER = 80


def label_of(one: FighterInFull) -> Text:
    return say("{name} (hidden)", name=one.shown.name) if one.hidden else one.shown.name


def _line(one: FighterInFull, *, marked: bool) -> Text:
    name = sentences("🔻" if marked else None, label_of(one))
    line: Text = labelled(str(one.order), joined(" · ", (name, one.health, *notes_on(one.shown))))
    if one.order_left:
        mark = "⚠️" if one.order_left.misfit else "📜"
        line = sentences(line, mark, shortened(order_told(one.order_left), _ROOM_FOR_AN_ORDER))
    return sentences("▶" if one.shown.acting else None, line)


def _controls(order: WholeOrder) -> list[Control]:
    board = order.board_id
    able = [Choice(label_of(one), one.id) for one in order.fighters if one.gets_a_turn]
    controls: list[Control] = [
        Menu(say("Act for…"), clicks.Act(board, at + 1), tuple(able[at : at + _MENU]))
        for at in range(0, len(able), _MENU)
    ]
    if order.can_step_back:
        controls.append(Button(say("Step back"), clicks.StepBack(board, order.step)))
    if order.last_attack:
        controls.append(Button(say("Undo the attack"), clicks.UndoAttack(board, *order.last_attack)))
    if order.fighters:
        controls.append(Button(say("Move or free…"), clicks.AskToPlace(board)))
        controls.append(Button(say("Heal…"), clicks.AskWhomToHeal(board)))
    dying = (Named(one.id, one.shown.name) for one in order.fighters if one.shown.condition == "dying")
    return [*controls, Button(say("Add foes…"), clicks.AskForFoes(board)), *death_buttons(dying)]


@draw.register
def _whole_order(order: WholeOrder) -> Card:
    fighters = order.fighters
    return Card(
        lines=(
            bold(say("The whole order")),
            *by_spot([one.shown for one in fighters], lambda at, marked: _line(fighters[at], marked=marked)),
            None if order.nerve else say("Your characters fight to the last."),
            *order.news,
            quiet(say("Add a hidden one of your own with `/shootout join`.")),
        ),
        tone="secret",
        controls=_controls(order),
    )
