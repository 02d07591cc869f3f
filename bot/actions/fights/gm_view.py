"""The whole shootout, figures and hidden fighters included, with all that a GM can do to it."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.fights.deeds import death_buttons
from bot.actions.fights.fight import Fight, run_by_caller
from bot.actions.showing.sides import condition_of
from bot.results import Notice, Reply, clicks, panel
from bot.results.controls import Button, Choice, Control, Menu
from bot.storage.models import Character
from rules.words.messages import Text, say
from rules.words.stock import named
from rules.words.wording import joined, labelled, sentences


def label_of(character: Character) -> Text:
    return character.name if character.seen else say("{name} (hidden)", name=character.name)


def _line(fight: Fight, character: Character) -> Text:
    health = fight.health(character)
    state = named("condition", "dead") if condition_of(character, health) == "dead" else health.in_full
    line = labelled(str(fight.place(character).total), joined(" · ", (label_of(character), state)))
    return sentences("▶" if character is fight.acting else None, line)


@reads
def show(context: Context, board_id: str) -> Reply:
    fight = run_by_caller(context, board_id)
    state, able = fight.state, [one for one in fight.fighters if fight.able(one)]
    controls: list[Control] = [
        Menu(
            say("Act for…"),
            clicks.Act(board_id, at + 1),
            tuple(Choice(label_of(one), one.id) for one in able[at : at + 25]),
        )
        for at in range(0, len(able), 25)
    ]
    if state.earlier:
        controls.append(Button(say("Step back"), clicks.StepBack(board_id, state.step)))
    if state.bursts:
        controls.append(Button(say("Undo the attack"), clicks.UndoRoll(state.bursts[-1].at, state.bursts[-1].attack)))
    if fight.fighters:
        controls.append(Button(say("Heal…"), clicks.AskWhomToHeal(board_id)))
    controls += [Button(say("Add foes…"), clicks.AskForFoes(board_id)), *death_buttons(fight, fight.fighters)]
    lines = tuple(_line(fight, one) for one in fight.fighters)
    hint = say("Add a hidden one of your own with `/shootout join`.")
    return panel(Notice(say("The whole order"), lines, hint, tuple(controls), "secret"))
