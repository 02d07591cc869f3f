from collections.abc import Iterable, Iterator
from functools import partial

from bot.results import Notice, clicks
from bot.results.controls import Button, Choice, Control, Form, Menu, Pick, TextBox, Tick
from bot.results.play_panel import (
    Chance,
    CounterQuestion,
    DiceQuestion,
    DifficultyQuestion,
    GearPanel,
    GearQuestion,
    MacroPanel,
    MacroQuestion,
    MoneyQuestion,
    NewGearQuestion,
    PlayPanel,
    PurchaseQuestion,
    Recipient,
    ShopPanel,
)
from bot.views.card import Card, draw, form_for
from bot.views.markup import bold
from bot.views.sheets import in_hand
from rules.core.belongings import counted
from rules.core.numbers import DIFFICULTIES
from rules.words.messages import Text, say, say_counted
from rules.words.stock import named
from rules.words.wording import chance_in_percent, joined, labelled, series, shortened

_MENU = 25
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


def _skill_choices(panel: PlayPanel) -> tuple[Choice, ...]:
    skills = _choices(panel.skills)
    if panel.more_skills:
        return *skills, Choice(say("Other skills…"), f"{clicks.PAGE}{panel.page + 1}")
    if panel.page:
        return *skills, Choice(say("Back to the best skills…"), f"{clicks.PAGE}0")
    return skills


def _controls(panel: PlayPanel) -> Iterator[Control]:
    own = panel.character_id
    setting = (panel.circumstances.difficulty, panel.circumstances.modifier, panel.circumstances.law, panel.to)
    yield Menu(say("Roll a skill…"), clicks.PlayCheck(own, 0, *setting), _skill_choices(panel))
    yield Menu(say("Roll a characteristic…"), clicks.PlayCheck(own, 1, *setting), _choices(panel.characteristics))
    if panel.call:
        yield Button(say("Answer the GM"), clicks.AnswerFor(panel.call.board_id, own), "main")
    if panel.shootout_id:
        yield Button(say("Fight"), clicks.Act(panel.shootout_id, 0, own), "main")
    elif panel.has_points:
        yield Button(say("Spend points"), clicks.OpenPart(own, "points"), "main" if panel.awarded else "plain")
    yield Button(say("Difficulty…"), clicks.OpenPart(own, "difficulty"))
    yield Button(say("Dice…"), clicks.OpenPart(own, "dice"))
    yield Button(say("Macros"), clicks.OpenPart(own, "macros"))
    yield Button(say("Gear"), clicks.OpenPart(own, "gear"))
    if panel.may_buy and not panel.shootout_id:
        yield Button(say("Buy"), clicks.OpenPart(own, "buy"))
    if panel.may_spend:
        yield Button(say("Money…"), clicks.OpenPart(own, "money"))
    yield Button(say("Health"), clicks.OpenPart(own, "health"))
    yield Button(say("Sheet"), clicks.ShowFront(own))
    if panel.campaign_id:
        yield Button(say("Notes"), clicks.RunCommand.of("/note", own, panel.campaign_id))
    yield Button(say("History"), clicks.ShowHistory(own, 0))
    yield Button(say("Undo…"), clicks.OpenPart(own, "undo"))
    if panel.front.counters:
        yield Button(say("Counters"), clicks.ShowCounters(0, own))


@draw.register
def _play(panel: PlayPanel) -> Card:
    lines = [joined(" · ", (in_hand(panel.front), panel.standing)), *panel.news]
    if panel.awarded:
        lines.append(say_counted("{count} awarded point to spend.", "{count} awarded points to spend.", panel.awarded))
    if panel.call:
        lines.append(say("The GM calls for {check}.", check=panel.call.check))
    unusual = series((*panel.circumstances.words, _SEEN_BY.get(panel.to)))
    if unusual:
        lines.append(say("The next check is {how}.", how=bold(unusual)))
    footer = say("Pick a check to roll it.") if panel.skills else ""
    return Card(panel.front.name, lines, footer=footer, tone="secret", controls=tuple(_controls(panel)))


def _back_button(character_id: str) -> Button:
    return Button(say("Back"), clicks.Play(character_id))


# Checks and dice


def _who_sees(usual_audience: str) -> Pick:
    choices = (Choice(say("The table"), "table"), Choice(say("The GM"), "gm"), Choice(say("Only me"), "me"))
    return Pick(say("Who sees it"), choices, usual_audience)


@form_for.register
def _difficulty_form(asked: DifficultyQuestion) -> Form:
    questions = (
        Pick(say("Difficulty"), tuple(Choice(named("difficulty", one), one) for one in DIFFICULTIES), "normal"),
        TextBox(say("Modifier"), say("Such as 10 or -5"), 5, required=False),
        Tick(say("With the law (always private)")),
        _who_sees(asked.usual_audience),
    )
    return Form(say("The next check"), clicks.SetDifficulty(asked.character_id), questions)


@form_for.register
def _dice_form(asked: DiceQuestion) -> Form:
    examples = series(("2d6+1", "1d100 <= {observe} - 10"))
    questions = (TextBox(say("Dice"), examples), _who_sees(asked.usual_audience))
    return Form(say("Roll dice"), clicks.PlayDice(asked.character_id), questions)


# Gear and money


@draw.register
def _gear(panel: GearPanel) -> Card:
    own = panel.character_id
    choices = tuple(Choice(counted(item.label, item.count), item.tag) for item in panel.gear)
    controls: list[Control] = []
    if not panel.obstacle:
        controls.append(Menu(say("Use up, move or give…"), clicks.PickGear(own), choices))
        controls.append(Button(say("Add…"), clicks.OpenPart(own, "new-gear"), "main"))
        controls.append(Button(say("Buy"), clicks.OpenPart(own, "buy")))
    controls += panel.page.buttons(partial(clicks.OpenPart, own, "gear"))
    controls.append(_back_button(own))
    heading = say("{name} has {money} and this gear:") if panel.gear else say("{name} has {money} and no gear.")
    heading = heading.filled(name=panel.name, money=panel.money)
    listed = series(choice.label for choice in choices)
    return draw(Notice(heading, (listed,), panel.obstacle or panel.news, tuple(controls), "secret"))


def _how_many() -> TextBox:
    return TextBox(say("How many"), "1", 5, required=False)


@draw.register
def _shop(shop: ShopPanel) -> Card:
    own = shop.character_id
    controls: list[Control] = []
    for at in range(0, len(shop.goods), _MENU):
        goods = shop.goods[at : at + _MENU]
        prompt = say("From {first} to {last}…", first=shortened(goods[0].name, 40), last=shortened(goods[-1].name, 40))
        choices = tuple(Choice(joined(" · ", (good.name, good.price)), good.tag) for good in goods)
        controls.append(Menu(prompt, clicks.BuyPicked(own, shop.page.number, at), choices))
    controls += shop.page.buttons(partial(clicks.OpenPart, own, "buy"))
    controls.append(Button(say("Several, or something else…"), clicks.OpenPart(own, "purchase")))
    controls.append(_back_button(own))
    heading = say("{name} has {money} to spend.", name=shop.name, money=shop.money)
    return draw(Notice(heading, (shop.news,), say("Pick something to buy one."), tuple(controls), "secret"))


@form_for.register
def _purchase_form(asked: PurchaseQuestion) -> Form:
    price = TextBox(say("The price of one"), say("Empty takes it from the price list"), 20, required=False)
    questions = (TextBox(say("What it is"), longest=60), _how_many(), price)
    return Form(say("Buy"), clicks.BuyTyped(asked.character_id), questions)


def _gifts(recipients: Iterable[Recipient]) -> list[Choice]:
    return [Choice(say("Give to {name}", name=one.name), one.character_id) for one in recipients]


@form_for.register
def _new_gear_form(asked: NewGearQuestion) -> Form:
    questions = (TextBox(say("What it is"), longest=60), _how_many(), Tick(say("Keep it on the back of the sheet")))
    return Form(say("Add gear"), clicks.AddGear(asked.character_id), questions)


@form_for.register
def _gear_form(asked: GearQuestion) -> Form:
    item = asked.item
    move = say("Move it all to the front") if item.on_the_back else say("Move it all to the back")
    choices = (
        Choice(say("Use up or lose"), "remove"),
        Choice(say("Counts as…"), "counts"),
        Choice(move, "move"),
        *_gifts(asked.recipients),
    )
    title = shortened(counted(item.label, item.count), 45)
    return Form(title, clicks.UseGear(asked.character_id, item.tag), (Pick(say("What to do"), choices), _how_many()))


@form_for.register
def _money_form(asked: MoneyQuestion) -> Form:
    choices = (Choice(say("Spend or lose"), "remove"), Choice(say("Gain"), "add"), *_gifts(asked.recipients))
    questions = (
        Pick(say("What to do"), choices),
        TextBox(say("How much"), say("Such as 12, 3.50 or 25c"), 20),
        TextBox(say("What for, if it is spent or gained"), required=False),
    )
    return Form(labelled(shortened(asked.name, 25), asked.money), clicks.UseMoney(asked.character_id), questions)


# Counters and macros


@form_for.register
def _counter_form(asked: CounterQuestion) -> Form:
    questions = (
        TextBox(say("Name"), say("Such as Wounds or Cartridges"), 30),
        TextBox(say("Its value now"), "0", 4, required=False),
        TextBox(say("The most it can be"), say("0 for no limit"), 4, required=False),
        Tick(say("Remove this counter")),
    )
    return Form(say("Add, set or remove a counter"), clicks.SetCounter(asked.character_id), questions)


@draw.register
def _macros(panel: MacroPanel) -> Card:
    own = panel.character_id
    choices = tuple(Choice(macro.name, tag, macro.expression) for tag, macro in panel.macros.items())
    controls = (
        Menu(say("Roll…"), clicks.RollMacro(own), choices),
        Menu(say("Remove…"), clicks.RemoveMacro(own), choices),
        Button(say("Save one…"), clicks.OpenPart(own, "new-macro"), "main"),
        _back_button(own),
    )
    heading = say("{name} has these macros:") if choices else say("{name} has no macros.")
    listed = series(choice.label for choice in choices)
    return draw(Notice(heading.filled(name=panel.name), (listed,), panel.news, controls, "secret"))


@form_for.register
def _macro_form(asked: MacroQuestion) -> Form:
    questions = (
        TextBox(say("Name"), longest=40),
        TextBox(say("Dice, with any of your values in braces"), say("1d100 <= {{revolver}} - 10"), 200),
    )
    return Form(say("Save a roll"), clicks.SaveMacro(asked.character_id), questions)
