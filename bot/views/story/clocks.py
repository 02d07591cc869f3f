"""Clocks, for the table and for the GM."""

from functools import partial

from bot.events.clocks import ClockSet
from bot.results import Notice, clicks
from bot.results.clocks import ClockList, ClockNews, ClockPanel, ClockQuestion
from bot.results.controls import Button, Choice, Menu
from bot.views.card import Card, Field, draw
from bot.views.markup import md, quiet
from rules.words.messages import Text, say, say_counted

# More would not fit a line on a phone.
_MOST_SEGMENTS = 12
# Of each kind. The older ones answer to their names.
_LISTED = 12


def dial(face: ClockSet) -> Text:
    """Its name and where it stands, in one line."""
    segments = "●" * face.filled + "○" * (face.size - face.filled) if face.size <= _MOST_SEGMENTS else ""
    line = md("⏱️ **{}** {} {}", face.name, face.reading, segments)
    return md("{} **{}**", line, say("Full!")) if face.filled == face.size else line


@draw.register
def _news(news: ClockNews) -> Card:
    return Card(lines=(dial(news.face),))


@draw.register
def _panel(panel: ClockPanel) -> Card:
    step = partial(clicks.StepClock, panel.clock_id, panel.face.filled, panel.secret)
    buttons = [Button("−1", step("down")), Button("+1", step("up"), "main")]
    buttons.append(Button(say("All clocks"), clicks.ShowClocks(panel.campaign_id)))
    if panel.secret:
        buttons.append(Button(say("Show to the table"), clicks.RevealClock(panel.clock_id)))
    buttons.append(Button(say("Put away"), clicks.RemoveClock(panel.clock_id)))
    footer = say("Only GMs can see this.") if panel.secret else say("The table sees each move.")
    return Card(lines=(dial(panel.face), panel.news), footer=footer, tone="secret", controls=buttons)


def _menu(prompt: Text, number: int, faces: dict[str, ClockSet]) -> Menu:
    choices = tuple(Choice(face.name, clock_id, face.reading) for clock_id, face in faces.items())
    return Menu(prompt, clicks.OpenClock(number), choices[:_LISTED])


def _dials(faces: dict[str, ClockSet]) -> list[Text]:
    dials = [dial(face) for face in faces.values()]
    older = len(dials) - _LISTED
    if older <= 0:
        return dials
    rest = say_counted(
        "There is {count} older one. Name it in `/clock`.", "There are {count} older ones. Name one in `/clock`.", older
    )
    return [*dials[:_LISTED], quiet(rest)]


@draw.register
def _list(clocks: ClockList) -> Card:
    lines = _dials(clocks.open) or [say("No clock is in sight of the table.")]
    if not clocks.for_a_gm:
        return Card(say("Clocks"), lines)
    lines.append(quiet(say("Make one with `/clock name:Chase size:6`.")))
    secret = _dials(clocks.secret)
    fields = [Field(say("Secret clocks"), secret)] if secret else []
    menus = (_menu(say("Move an open clock…"), 0, clocks.open), _menu(say("Move a secret clock…"), 1, clocks.secret))
    return Card(say("Clocks"), lines, fields, tone="secret", controls=menus)


@draw.register
def _question(asked: ClockQuestion) -> Card:
    if asked.about == "reveal":
        question = say("Show the clock “{name}” to the table?", name=asked.name)
        yes = Button(say("Show it"), clicks.RevealClock(asked.clock_id, sure=True), "grave")
    else:
        question = say("Put away the clock “{name}”?", name=asked.name)
        yes = Button(say("Put it away"), clicks.RemoveClock(asked.clock_id, sure=True), "grave")
    no = Button(say("Leave it"), clicks.OpenClock(0, asked.clock_id))
    return draw(Notice(question, next=say("That cannot be undone."), controls=(yes, no)))
