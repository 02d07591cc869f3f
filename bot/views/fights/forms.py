"""What a shootout asks in forms, and in questions with buttons."""

from bot.results import clicks
from bot.results.controls import Button, Choice, Form, Menu, Pick, Question, TextBox, Tick
from bot.results.fight_questions import (
    EndQuestion,
    HealQuestion,
    LootQuestion,
    PlaceQuestion,
    Pockets,
    RangeQuestion,
    SetUpQuestion,
    SomethingElseQuestion,
)
from bot.views.card import Card, draw, form_for
from bot.views.fights.gm_view import label_of
from bot.views.markup import bold, quiet
from rules.core.numbers import GRADES
from rules.fights.moves import LONGEST_WORDS
from rules.fights.numbers import RANGES
from rules.words.messages import say
from rules.words.stock import named
from rules.words.wording import capitalised, series, shortened

_MENU = 25
_AS_IT_IS = Choice(say("As it is"), "same")
_AMOUNT = TextBox(say("Hit points to give back"), say("Empty heals all. -5 takes five away"), 5, required=False)
# A form has room for five questions, so range and cover are one.
_OPENINGS = {
    "nobody": say("{range}, in the open"),
    "party": say("{range}, the party in cover"),
    "foes": say("{range}, the foes in cover"),
    "both": say("{range}, everyone in cover"),
}


@form_for.register
def _set_up(asked: SetUpQuestion) -> Form:
    questions: list[Question] = [
        TextBox(say("Foes"), say("Such as: 3 {foes}, Slick", foes=asked.usual_foes), required=False),
        Pick(say("New ones are"), tuple(Choice(named("grade", one), one) for one in GRADES), "seasoned"),
    ]
    if not asked.begun:
        sides = (Choice(say("Nobody"), "nobody"), Choice(say("The party"), "party"), Choice(say("The foes"), "foes"))
        openings = tuple(
            Choice(capitalised(label.filled(range=named("range", distance))), f"{distance}.{cover}")
            for distance in RANGES
            for cover, label in _OPENINGS.items()
        )
        questions += [
            Pick(say("Who is surprised"), sides),
            Tick(say("Bring in the whole party"), ticked=True),
            Pick(say("Range and cover"), openings, f"{asked.range}.{asked.cover}"),
        ]
    return Form(say("Set up the shootout"), clicks.BringFoes(asked.board_id, asked.joined), tuple(questions))


@form_for.register
def _place(asked: PlaceQuestion) -> Form:
    sides = (Choice(say("All the foes"), "foes"), Choice(say("The whole party"), "party"))
    fighters = tuple(Choice(label_of(one), one.id) for one in asked.fighters[: _MENU - len(sides)])
    ranges = (Choice(capitalised(named("range", one)), one) for one in RANGES)
    ways_out = (Choice(capitalised(named("condition", one)), one) for one in ("surrendered", "tied", "fled"))
    questions = (
        Pick(say("Who"), (*fighters, *sides)),
        Pick(say("Range from the other side"), (_AS_IT_IS, *ranges)),
        Pick(say("Cover"), (_AS_IT_IS, Choice(say("In cover"), "cover"), Choice(say("In the open"), "open"))),
        Pick(say("In the fight or out"), (_AS_IT_IS, Choice(say("Fighting"), "fighting"), *ways_out)),
    )
    return Form(say("Move or free a fighter"), clicks.PlaceFighter(asked.board_id), questions)


@form_for.register
def _heal(asked: HealQuestion) -> Form:
    if asked.character:
        return Form(say("Heal {name}", name=asked.character.name), clicks.Heal(asked.character.id), (_AMOUNT,))
    choices = tuple(Choice(label_of(one), one.id, one.health) for one in asked.fighters[:_MENU])
    return Form(say("Heal a fighter"), clicks.Heal(), (Pick(say("Who"), choices), _AMOUNT))


@form_for.register
def _something_else(asked: SomethingElseQuestion) -> Form:
    who = asked.character
    question = TextBox(
        say("What {name} does", name=who.name), say("The table sees it, and the GM rules"), LONGEST_WORDS
    )
    return Form(say("Something else"), clicks.SayMove(asked.board_id, who.id, asked.acts), (question,))


@form_for.register
def _loot(asked: LootQuestion) -> Form:
    everything = Choice(say("Everything"), clicks.EVERYTHING, series(asked.things.values()))
    things = (everything, *(Choice(label, value) for value, label in asked.things.items()))
    questions = (
        Pick(say("What is taken"), things[:_MENU]),
        Pick(say("Who takes it"), tuple(Choice(one.name, one.id) for one in asked.takers[:_MENU])),
    )
    title = say("Loot {name}", name=shortened(asked.victim.name, 30))
    return Form(title, clicks.Loot(asked.board_id, asked.victim.id, asked.had), questions)


@draw.register
def _pockets(pockets: Pockets) -> Card:
    if not pockets.victims:
        return Card(lines=(bold(say("Nobody who can be looted has anything left.")),), tone="secret")
    choices = tuple(Choice(one.name, one.id, series(things)) for one, things in pockets.victims[:_MENU])
    takers = tuple(Choice(one.name, one.id) for one in pockets.takers[:_MENU])
    loot_all = clicks.LootTheFoes(pockets.board_id, pockets.foes_had)
    share = [Button(say("The party shares the money"), clicks.ShareTheLoot(pockets.board_id, pockets.foes_had), "main")]
    return Card(
        lines=(bold(say("Who is searched?")), quiet(say("The table sees only what changes hands."))),
        tone="secret",
        controls=(
            Menu(say("Search…"), clicks.AskForLoot(pockets.board_id), choices),
            Menu(say("All that the foes have goes to…"), loot_all, takers),
            *(share if pockets.money_to_share else ()),
        ),
    )


@draw.register
def _end(asked: EndQuestion) -> Card:
    return Card(
        lines=(bold(say("Both sides are still fighting. End the shootout?")), quiet(say("That cannot be undone."))),
        controls=(
            Button(say("End it"), clicks.EndShootout(asked.board_id, sure=True), "grave"),
            Button(say("Carry on"), clicks.Cancel()),
        ),
    )


@draw.register
def _range(asked: RangeQuestion) -> Card:
    quarry = asked.quarry
    return Card(
        lines=(
            bold(say("At what range do the hunters find {name}?", name=quarry.name)),
            quiet(say("The shootout begins at once.")),
        ),
        tone="secret",
        controls=[
            Button(capitalised(named("range", one)), clicks.BringThemIn(asked.adventure_id, quarry.id, one))
            for one in RANGES
        ],
    )
