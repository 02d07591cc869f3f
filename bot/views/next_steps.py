"""Where a card names a command, a way to run it on a phone, which ignores the links inside an embed.

A command that needs nothing typed gets a button. Any other gets a link outside the embed.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from bot.results import clicks
from bot.results.controls import Button, Control
from bot.results.subject import Subject
from bot.views.card import Card
from bot.views.markup import can_run, command_in, quiet
from rules.words.messages import ENGLISH, Language, Renderer, Text, say
from rules.words.wording import labelled

# With no character named, these mean the active one.
_FOR_THE_ACTIVE_CHARACTER: dict[str, Text] = {
    "/play": say("Play"),
    "/roll check": say("Play"),
    "/sheet": say("Sheet"),
    "/sheet format:image": say("Sheet as a picture"),
    "/poster": say("Poster"),
    "/map": say("Map"),
    "/character history": say("History"),
    "/gear list": say("Gear"),
    "/gear add": say("Add gear…"),
    "/gear buy": say("Buy"),
    "/money add": say("Money…"),
    "/counter set": say("Add or set…"),
    "/macro list": say("Macros"),
    "/macro save": say("Macros"),
    "/roll macro": say("Macros"),
}
# By the words that a sentence has between backticks. A card that already has a button with the label gets no second.
LABELS: dict[str, Text] = _FOR_THE_ACTIVE_CHARACTER | {
    "/character create": say("Make a character…"),
    "/character finish": say("Finish"),
    "/character list": say("Characters"),
    "/character undo": say("Undo…"),
    "/character undo roll:True": say("Undo a roll…"),
    "/skill spend": say("Spend points"),
    "/lifepath start": say("Begin a life…"),
    "/lifepath resume": say("Keep going"),
    "/campaign info": say("About the campaign"),
    "/adventure prepare": say("Prepare the next adventure"),
    "/adventure start": say("Start"),
    "/gm party": say("The party"),
    "/gm secrets": say("Secrets"),
    "/gm hunters": say("Hunters"),
    "/npc list": say("The GM's characters"),
    "/table list": say("Tables"),
    "/bounties": say("Bounties"),
    "/note": say("Notes"),
    "/clock": say("Clocks"),
    "/help": say("Help"),
    "/rules": say("Rules"),
    "/pings": say("Pings"),
    "/privacy": say("Privacy"),
}


@dataclass(frozen=True, eq=False)
class _Listener(Renderer):
    """Notes each command in our own sentences. What a person typed never comes here."""

    named: list[str] = field(default_factory=list)

    def ours(self, text: str) -> str:
        self.named.extend(code for code in text.split("`")[1::2] if code.startswith("/"))
        return text


def _commands_named(card: Card) -> list[str]:
    listener = _Listener(ENGLISH)
    for line in (*card.lines, *(line for one in card.fields for line in one.lines)):
        if line:
            listener(line)
    return list(dict.fromkeys(listener.named))


def _means_another(code: str, subject: Subject) -> bool:
    return bool(subject.active_name) and code in _FOR_THE_ACTIVE_CHARACTER


def _button(code: str, subject: Subject) -> Button:
    label = labelled(LABELS[code], subject.name) if _means_another(code, subject) else LABELS[code]
    return Button(label, clicks.RunCommand.of(code, subject.character_id, subject.campaign_id))


def _whom_it_means(subject: Subject) -> Text:
    return say(
        "Typed as it is, that command means {active}. For {name}, use the button or the `character` option.",
        active=subject.active_name,
        name=subject.name,
    )


def with_next_steps(
    card: Card, language: Language, subject: Subject, fits: Callable[[Sequence[Control]], bool]
) -> tuple[Card, list[str]]:
    """The card with its new buttons, and the links that must go outside it."""
    named = _commands_named(card)
    controls = list(card.controls)
    labels = [control.label for control in controls if isinstance(control, Button)]
    if any(isinstance(control.click, clicks.ShowFront) for control in controls):
        labels.append(LABELS["/sheet"])
    links = []
    for code in named:
        if LABELS.get(code) in labels:
            continue
        command = command_in(code, language)
        if code in LABELS and fits([*controls, _button(code, subject)]):
            controls.append(_button(code, subject))
            labels.append(LABELS[code])
        elif command and can_run(command, language):
            links.append(language.links[command])
    lines = card.lines
    if any(_means_another(code, subject) for code in named):
        lines = (*lines, quiet(_whom_it_means(subject)))
    return replace(card, lines=lines, controls=controls), list(dict.fromkeys(links))
