"""Hunters and old acquaintances, and the GM's account of them."""

from collections.abc import Iterable, Iterator

from bot.results import clicks
from bot.results.controls import Button, Choice, Control, Menu
from bot.results.law import Account, Quarry
from bot.views.card import Card, Field, draw
from bot.views.markup import bold, md, quiet, struck
from rules.law.pursuit import Visiting
from rules.words.messages import Text, say
from rules.words.wording import full_stop, joined, labelled, sentences


def described(visitor: Visiting) -> Text:
    person = visitor.person
    name = say("{name} (gone)", name=struck(person.name)) if visitor.gone else bold(person.name)
    return md("{}\n*{}*", labelled(name, joined(". ", (person.wants, person.look))), person.figures)


def sheet_menu(visitors: Iterable[Visiting]) -> Menu:
    choices = {one.id: Choice(one.person.name, one.id, one.person.look) for one in visitors if one.id}
    return Menu(say("Open a sheet…"), clicks.MakeNpc(), tuple(choices.values())[:25])


def _mark(hunter: Visiting, quarry: Quarry) -> Choice:
    after = say("After {name}", name=quarry.name)
    if hunter.gone:
        return Choice(say("{name} is back", name=hunter.person.name), f"{hunter.id}.back", after)
    return Choice(say("{name} is gone", name=hunter.person.name), f"{hunter.id}.gone", after)


def _controls(account: Account) -> Iterator[Control]:
    marks = tuple(_mark(hunter, quarry) for quarry in account.quarries for hunter in quarry.hunters)
    click = clicks.MarkHunters(account.campaign_id, account.page)
    yield Menu(say("Mark hunters gone or back…"), click, marks, most=len(marks))
    yield sheet_menu(hunter for quarry in account.quarries for hunter in quarry.hunters)
    if account.page:
        yield Button(say("Previous"), clicks.ShowHunters(account.campaign_id, account.page - 1))
    if account.more:
        yield Button(say("More"), clicks.ShowHunters(account.campaign_id, account.page + 1))


def _trail(quarry: Quarry) -> Field:
    if quarry.chance is None:
        title = say("After {name} (in jail, so no roll)", name=quarry.name)
    else:
        title = say("After {name} ({chance}% an adventure)", name=quarry.name, chance=quarry.chance)
    return Field(title, [*map(described, quarry.hunters)] or [say("Nobody")])


@draw.register
def _account(account: Account) -> Card:
    lines = [sentences(*(full_stop(facts.told) for facts in account.news))]
    if not account.quarries:
        lines.append(quiet(say("Nobody in the campaign is wanted. Write a record with `/gm wanted`.")))
    return Card(
        say("Hunters in {campaign}", campaign=account.campaign),
        lines,
        [*map(_trail, account.quarries)],
        say("For GMs only."),
        "secret",
        tuple(_controls(account)),
    )
