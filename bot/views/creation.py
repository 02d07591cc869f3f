"""The private panels on which a western character is made."""

from collections.abc import Iterator

from bot.results import Notice, clicks
from bot.results.characters import (
    CreationPanel,
    FinishQuestion,
    NameQuestion,
    PointsQuestion,
    SkillPicker,
    SkillRoom,
    ValuesQuestion,
)
from bot.results.controls import Button, Choice, Control, Form, Menu, TextBox
from bot.views.card import Card, Field, draw, form_for
from bot.views.law.wanted import price
from bot.views.markup import quiet
from bot.views.sheets import grids, sections
from rules.core.sides import Section
from rules.western.traits import POOLS
from rules.words.messages import Text, say, say_counted
from rules.words.names import LONGEST_NAME
from rules.words.stock import named
from rules.words.wording import percent, sentences, shortened

_MENU_SIZE = 25
_FORM_SIZE = 5
_STANDINGS = {"army": say("Army standing"), "nations": say("Nations standing")}


def _trades(panel: CreationPanel) -> Iterator[Choice]:
    for trade in panel.trades:
        yield Choice(trade.name, trade.tag, trade.detail)
    if panel.may_leave_trade:
        yield Choice(say("No trade"), clicks.NO_TRADE, say("Give back its bonuses, kit and money"))


def _controls(panel: CreationPanel) -> Iterator[Control]:
    own = panel.character_id
    if panel.draft and panel.may_roll_wanted:
        yield Button(say("Roll as an outlaw"), clicks.RollOutlawOnPanel(own))
    if panel.draft and panel.may_try_trade:
        yield Button(say("Try for bounty hunter"), clicks.TryTrade(own))
    if panel.draft and panel.may_ask_for_trade:
        yield Button(say("Ask to be a bounty hunter"), clicks.AskForTrade(own))
    for side in panel.unrolled_standings:
        yield Button(_STANDINGS[side], clicks.RollStanding(own, side))
    if panel.draft:
        yield Menu(say("Choose a former trade…"), clicks.ChooseTrade(own), tuple(_trades(panel)))
    if panel.has_points:
        archetypes = tuple(Choice(named("archetype", key), key) for key in panel.archetypes)
        yield Menu(say("Spend it all for me, as a…"), clicks.SpreadPoints(own), archetypes)
    if panel.has_points or panel.draft:
        yield Menu(
            say("Pick skills from…"), clicks.OpenPool(own), tuple(Choice(named("pool", pool), pool) for pool in POOLS)
        )
        yield Button(say("Type points"), clicks.TypePoints(own))
    if panel.draft:
        yield Button(say("Refund all"), clicks.RefundPoints(own))
        yield Button(say("Finish"), clicks.FinishDraft(own), "main")
    else:
        yield Button(say("Play"), clicks.Play(own))


def _law(panel: CreationPanel) -> Text:
    if panel.wanted:
        return price(panel.wanted)
    choice = say("Rolling is up to you. It is public and permanent, and brings bonuses.")
    return sentences(say("Not wanted."), choice if panel.may_roll_wanted else None)


@draw.register
def _creation(panel: CreationPanel) -> Card:
    points = grids(panel.points)
    controls = tuple(_controls(panel))
    (raised,) = sections([Section(say("Skills raised"), panel.raised, alphabetical=True)])
    if not panel.draft:
        return Card(
            panel.name, panel.news, [Field(say("Points left"), points), raised], tone="secret", controls=controls
        )
    fields = (
        *sections([Section(say("Characteristics"), panel.characteristics)]),
        Field(say("1. The law"), (_law(panel),)),
        Field(say("2. Past trade and standing"), (*panel.past, panel.trade)),
        Field(say("3. Skills: points left"), points),
        raised,
        Field(say("4. Finish"), (say("The table can then see the front. Unspent points keep."),)),
    )
    house = say("The skill list is a house table, not the book's.") if panel.house_skills else None
    pasts = say("Open trades and standing are house rules.") if panel.house_pasts else None
    footer = sentences(house, pasts, say("Reopen this panel from `/character list`."))
    return Card(say("{name} (draft)", name=panel.name), panel.news, fields, footer, "secret", controls)


def _skill_choice(skill: SkillRoom) -> Choice:
    room = say_counted("Room for {count} point", "Room for {count} points", skill.room)
    return Choice(sentences(skill.name, percent(skill.percent)), skill.tag, room)


@draw.register
def _picker(picker: SkillPicker) -> Card:
    choices = tuple(map(_skill_choice, picker.skills))
    pages = [choices[at : at + _MENU_SIZE] for at in range(0, len(choices), _MENU_SIZE)]
    prompt = say("Pick up to {most} skills…", most=_FORM_SIZE)
    menus = [
        Menu(prompt, clicks.PickSkills(picker.character_id, at), page, _FORM_SIZE) for at, page in enumerate(pages)
    ]
    return Card(
        say_counted(
            "{pool}: {count} point left", "{pool}: {count} points left", picker.points, pool=named("pool", picker.pool)
        ),
        (*picker.news, quiet(say("Pick some skills, then give each its new value."))),
        tone="secret",
        controls=(*menus, Button(say("Done"), clicks.Resume(picker.character_id), "main")),
    )


@draw.register
def _finish_question(question: FinishQuestion) -> Card:
    warnings = []
    if question.points_unspent:
        warnings.append(
            say("Points are still unspent. They keep, but finishing ends refunds and the choice of a past trade.")
        )
    if question.request_waiting:
        warnings.append(
            say("The GM has not answered your request for a bounty hunter's past. A yes that comes later will show.")
        )
    finish, keep_working = clicks.FinishAnyway(question.character_id), clicks.Resume(question.character_id)
    if warnings:
        buttons = (Button(say("Keep working"), keep_working, "main"), Button(say("Finish anyway"), finish, "grave"))
    else:
        buttons = (Button(say("Finish for good"), finish, "main"), Button(say("Keep working"), keep_working))
    lines = (say("The table can then see the front of the sheet, and it cannot be a draft again."), *warnings)
    if question.empty_handed:
        lines += (say("The sheet has no gear or money: a past trade or profession brings some."),)
    return draw(Notice(say("Finish {name} for good?", name=question.name), lines, controls=buttons))


@form_for.register
def _name_form(_: NameQuestion) -> Form:
    return Form(say("Make a character"), clicks.CreateCharacter(), (TextBox(say("Name"), longest=LONGEST_NAME),))


@form_for.register
def _points_form(asked: PointsQuestion) -> Form:
    box = TextBox(say("40 raises it to 40%, +20 adds 20 points"), asked.example, 1000)
    return Form(say("Spend skill points"), clicks.SpendTyped(asked.character_id), (box,))


def _value_box(skill: SkillRoom) -> TextBox:
    label = say("{skill} (now {value}%)", skill=shortened(skill.name, 30), value=skill.percent)
    hint = say("New value, up to {most}, or +points", most=skill.percent + skill.room)
    return TextBox(label, hint, longest=5, required=False)


@form_for.register
def _values_form(asked: ValuesQuestion) -> Form:
    click = clicks.SpendPicked(asked.character_id, ".".join(skill.tag for skill in asked.skills))
    return Form(say("Spend skill points"), click, tuple(map(_value_box, asked.skills)))
