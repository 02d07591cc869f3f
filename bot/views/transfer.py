"""Importing in parts, and what is stored about a person."""

from bot.results import Notice, clicks
from bot.results.controls import Button, FileBox, Form, TextBox
from bot.results.transfer import ForgetMeQuestion, PartsAwaited, PartsQuestion, WhatIsStored
from bot.views.card import Card, draw, form_for
from rules.words.messages import say, say_counted
from rules.words.wording import sentences


@draw.register
def _parts_awaited(awaited: PartsAwaited) -> Card:
    # A form cannot follow a defer, and reading the file may have taken one, so a button opens it.
    button = Button(say("Add the other parts…"), clicks.AskForParts(awaited.count), "main")
    return draw(Notice(awaited.which, next=say("Nothing is imported until I have them all."), controls=(button,)))


@form_for.register
def _parts_form(asked: PartsQuestion) -> Form:
    boxes = [FileBox(say("The other parts, in any order"))]
    if asked.count > FileBox.MOST:
        boxes.append(FileBox(say("Those that did not fit above"), required=False))
    return Form(say("Import a campaign"), clicks.SendParts(), tuple(boxes))


@draw.register
def _what_is_stored(stored: WhatIsStored) -> Card:
    lines = (
        say(
            "About you, on all servers: your Discord id, {characters} with any portraits, "
            "your place as GM of {campaigns}, your notes, and a history of your changes and game rolls.",
            characters=say_counted("{count} character", "{count} characters", stored.characters),
            campaigns=say_counted("{count} campaign", "{count} campaigns", stored.campaigns),
        ),
        say("It keeps your orders in a fight until they are used."),
        say("It cannot read your messages. It keeps plain dice only if sent to a GM or rolled openly in an adventure."),
        say(
            "A deleted character, or a server that removed the bot, is erased after {days} days.",
            days=stored.days_of_grace,
        ),
        say("After you delete your data, a character's name stays in its campaign's briefings, logs and newspapers."),
        say("Whoever hosts this bot can read its database."),
    )
    buttons = (
        Button(say("Export my data"), clicks.ExportMyData()),
        Button(say("Delete my data…"), clicks.AskToForgetMe(), "grave"),
    )
    return draw(Notice(say("What Tinstar stores"), tuple(sentences("•", line) for line in lines), controls=buttons))


@form_for.register
def _forget_me_form(asked: ForgetMeQuestion) -> Form:
    box = TextBox(say("Type {word}. It cannot be undone.", word=asked.word), asked.word, 20)
    return Form(say("Delete my characters on every server"), clicks.ForgetMe(), (box,))
