"""The private panel on which a life is lived."""

from bot.results import Notice, clicks
from bot.results.controls import Button, Choice, Control, Form, Menu, TextBox
from bot.results.lifepath import Grave, LifeNameQuestion, LifePanel, OpenTerm, Plea
from bot.views.card import Card, Field, draw, form_for
from bot.views.markup import bold, md, quiet
from bot.views.sheets import sections, story
from rules.lifepath.traits import Stage, stage_name
from rules.words.messages import Text, say
from rules.words.names import LONGEST_NAME
from rules.words.stock import named
from rules.words.wording import chance_in_percent, joined, labelled

# Four rows of buttons. Any more terms get one menu for each stage.
_MOST_BUTTONS = 20


def _risks(term: OpenTerm) -> Text:
    chances = (term.prospects.enrolment, term.prospects.injury, term.prospects.death)
    shown = chances[1:] if term.stage == "background" else chances
    return md("**{}** {}", term.name, joined(" · ", map(chance_in_percent, shown)))


def _stage(stage: Stage, terms: list[OpenTerm]) -> Field:
    legend = say("injury · death") if stage == "background" else say("enrol · injury · death")
    chance = terms[0].prospects.decoration
    decoration = say("A Decoration: {chance} in each.", chance=chance_in_percent(chance)) if chance else None
    return Field(labelled(named("stage", stage), legend), (*map(_risks, terms), quiet(decoration)))


def _last_term(dice: tuple[Text, ...]) -> list[Text]:
    return [md("*🎲 {}*", line) for line in dice]


@draw.register
def _life(panel: LifePanel) -> Card:
    front = panel.front
    own = panel.character_id
    stages = {term.stage: [one for one in panel.terms if one.stage == term.stage] for term in panel.terms}
    controls: list[Control] = [Button(term.name, clicks.LiveTerm(own, panel.lived, term.tag)) for term in panel.terms]
    if len(controls) > _MOST_BUTTONS:
        controls = [
            Menu(
                say("A {stage} term…", stage=stage_name(stage)),
                clicks.PickTerm(stage, own, panel.lived),
                tuple(Choice(term.name, term.tag) for term in terms),
            )
            for stage, terms in stages.items()
        ]
    if panel.lived:
        controls.append(Button(say("Stop here"), clicks.FinishDraft(own), "main"))
    latest = bold(front.story[-1]) if front.story else say("Choose where they grew up. Each choice shows its risks.")
    return Card(
        labelled(front.name, front.tagline),
        (
            panel.note,
            latest,
            *_last_term(panel.dice),
            None if panel.terms else say("That is a full life. Stop here to play it."),
        ),
        [*sections(front.sections), *(_stage(stage, terms) for stage, terms in stages.items())],
        say("Learning and professional terms are house tables, not the book's.") if panel.house_tables else "",
        "secret",
        (*controls, Button(say("Give up"), clicks.GiveUp(own))),
    )


@draw.register
def _grave(grave: Grave) -> Card:
    return Card(
        md("🪦 {}", say("Here lies {name}", name=grave.front.name)),
        (bold(grave.epitaph), *_last_term(grave.dice)),
        (story(grave.front),),
        say("The grave stays in your `/character list`."),
        "bad",
        (Button(say("Roll another"), clicks.AskForAnotherLife(), "main"),),
    )


@form_for.register
def _name_form(_: LifeNameQuestion) -> Form:
    return Form(say("Begin a life"), clicks.StartLife(), (TextBox(say("Name"), longest=LONGEST_NAME),))


@draw.register
def _plea(plea: Plea) -> Card:
    own = plea.character_id
    lines = []
    buttons = [Button(say("Keep going"), clicks.Resume(own), "main")]
    if plea.can_improve:
        lines.append(say("Poor attributes can improve: every term may raise them."))
    if plea.army_now:
        lines.append(say("For a hopeless case there is the Army, which makes a character or ends one."))
        buttons.append(Button(say("Join the Army"), clicks.LiveTerm(own, plea.lived, plea.army_now)))
    if plea.army_later:
        lines.append(say("For a hopeless case there is the Army, once a background and some learning are behind them."))
        buttons.append(Button(say("Head for the Army"), clicks.HeadForArmy(own)))
    buttons.append(Button(say("Give up"), clicks.Retire(own), "grave"))
    question = say("Give up on {name}?", name=plea.name)
    return draw(Notice(question, tuple(lines), say("An abandoned life stays in your list."), tuple(buttons)))
