"""What the table is told of each move."""

from collections.abc import Iterable

from bot.events.fights import NerveLost, bullet_told
from bot.results import clicks
from bot.results.controls import Button
from bot.results.fights import AttackTold, FightNews, MoveTold, Named
from bot.views.card import Card, draw
from bot.views.markup import bold, md, paragraph, quiet
from rules.words.messages import Text, present, say
from rules.words.wording import capitalised, joined, labelled

_MARKS = {"miss": "💨", "fumble": "⚠️", "hit": "🩸", "critical": "💥"}
_MOST_DEATH_BUTTONS = 3


def death_buttons(dying: Iterable[Named]) -> list[Button]:
    buttons = [Button(say("GM: let {name} die", name=one.name), clicks.LetDie(one.id), "grave") for one in dying]
    return buttons[:_MOST_DEATH_BUTTONS]


def _attack(told: AttackTold) -> tuple[Text, ...]:
    facts = told.facts
    dice = [check.dice for check in told.checks] or [""] * len(facts.bullets)
    bullets = (
        md("{} {}", _MARKS[one.result], joined(" · ", (capitalised(bullet_told(one)), quiet(thrown))))
        for one, thrown in zip(facts.bullets, dice, strict=True)
    )
    struck = any(one.struck for one in facts.bullets)
    state = joined(" · ", (bold(facts.state), told.reading)) if struck else ""
    return present(bold(facts.opening), quiet(told.working and capitalised(told.working)), *bullets, state)


def _move(told: MoveTold) -> tuple[Text, ...]:
    check = told.check
    return present(bold(told.facts.told), quiet(labelled(check.goal.name, check.outcome)) if check else None)


@draw.register
def _news(news: FightNews) -> Card:
    lines: list[Text] = []
    for told in news.told:
        first, *rest = _attack(told) if isinstance(told, AttackTold) else _move(told)
        # A loss of nerve belongs with the move that brought it.
        follows_on = not lines or isinstance(told.facts, NerveLost)
        lines += [first if follows_on else paragraph(first), *rest]
    surrenders = (
        Button(say("{name}: surrender", name=one.name), clicks.Ready(news.board_id, one.id, acts, "surrender"))
        for one, acts in news.asked_to_surrender
    )
    return Card(lines=lines, controls=(*surrenders, *death_buttons(news.dying)))
