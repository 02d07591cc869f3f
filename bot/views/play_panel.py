from collections.abc import Iterable

from bot.results import clicks
from bot.results.controls import Button, Choice, Menu
from bot.results.play_panel import Chance, PlayPanel
from bot.views.card import Card, draw
from bot.views.markup import bold
from bot.views.sheets import in_hand
from rules.words.messages import Text, say
from rules.words.wording import chance_in_percent, joined, series

_SEEN_BY: dict[str, Text] = {"me": say("for your eyes only"), "gm": say("kept from the table")}


def _choices(chances: Iterable[Chance]) -> tuple[Choice, ...]:
    return tuple(
        Choice(
            say("{name}: {chance} to pass", name=one.name, chance=chance_in_percent(one.chance)),
            one.tag,
            series((one.dice, say("private") if one.private else None)),
        )
        for one in chances
    )


@draw.register
def _play(panel: PlayPanel) -> Card:
    own, how = panel.character_id, panel.circumstances
    setting = (how.difficulty, how.modifier, how.law, panel.to)
    turn = Choice(say("Other skills…"), f"{clicks.PAGE}{panel.page + 1}") if panel.more_skills else None
    if panel.page and turn is None:
        turn = Choice(say("Back to the best skills…"), f"{clicks.PAGE}0")
    skills = (*_choices(panel.skills), *((turn,) if turn else ()))
    unusual = series((*how.words, _SEEN_BY.get(panel.to)))
    return Card(
        panel.front.name,
        (
            joined(" · ", (in_hand(panel.front), panel.standing)),
            *panel.news,
            say("The next check is {how}.", how=bold(unusual)) if unusual else None,
        ),
        footer=say("Pick a check to roll it.") if skills else "",
        tone="secret",
        controls=(
            Menu(say("Roll a skill…"), clicks.PlayCheck(own, 0, *setting), skills),
            Menu(say("Roll a characteristic…"), clicks.PlayCheck(own, 1, *setting), _choices(panel.characteristics)),
            *panel.urgent,
            Button(say("Difficulty…"), clicks.OpenPart(own, "difficulty")),
            Button(say("Dice…"), clicks.OpenPart(own, "dice")),
            Button(say("Macros"), clicks.OpenPart(own, "macros")),
            Button(say("Gear"), clicks.OpenPart(own, "gear")),
            *([Button(say("Money…"), clicks.OpenPart(own, "money"))] if panel.may_spend else []),
            Button(say("Health"), clicks.OpenPart(own, "health")),
            Button(say("Sheet"), clicks.ShowFront(own)),
            Button(say("History"), clicks.ShowHistory(own, 0)),
            Button(say("Undo…"), clicks.OpenPart(own, "undo")),
            *([Button(say("Counters"), clicks.ShowCounters(0, own))] if panel.front.counters else []),
        ),
    )
