"""Preparing, starting and ending an adventure, its log, and the GM's private rolls."""

from collections.abc import Iterator
from io import BytesIO

from bot.results import Notice, clicks
from bot.results.campaigns import (
    AdventureBegun,
    AdventureLog,
    AdventurePrepared,
    PrivateRolls,
    StartLooksDoubled,
)
from bot.results.characters import History
from bot.results.controls import Button, Control
from bot.results.mentions import utc
from bot.views.campaigns import outsiders
from bot.views.card import Card, draw
from bot.views.law.manhunt import reveal_menu
from bot.views.law.secret_rolls import counted, roll_line
from bot.views.markup import Markdown, bold, md, quiet
from bot.views.story.newspaper import reword_button
from rules.words.messages import Language, Text, present, say
from rules.words.wording import joined, labelled, sentences

_PLAY = Button(say("Play"), clicks.Play(""), "main")


def _prepare_button(campaign_id: str) -> Button:
    return Button(say("Prepare the next adventure"), clicks.PrepareAdventure(campaign_id))


@draw.register
def _prepared(prepared: AdventurePrepared) -> Card:
    if prepared.news:
        done = say("{adventure} is prepared.", adventure=prepared.heading)
    else:
        done = say("{adventure} was already prepared. Nothing was rerolled.", adventure=prepared.heading)
    hint, invitation = outsiders(prepared.campaign_id, prepared.outside)
    lines = present(say("The briefing is on its way by DM. The table sees nothing."), hint)
    read = Button(say("Read it here"), clicks.ShowBriefing(prepared.adventure_id))
    if prepared.another_runs:
        return draw(Notice(done, lines, controls=(read, *invitation), tone="secret"))
    start = Button(say("Start"), clicks.StartAdventure(prepared.adventure_id), "main")
    return draw(
        Notice(done, lines, say("When you are ready: `/adventure start`."), (read, start, *invitation), "secret")
    )


@draw.register
def _begun(begun: AdventureBegun) -> Card:
    begins = say("{adventure} begins.", adventure=begun.heading)
    return draw(Notice(begins, next=say("`/play` has your checks, gear and money."), controls=(_PLAY,), tone="good"))


@draw.register
def _looks_doubled(asked: StartLooksDoubled) -> Card:
    question = say("{adventure} has already begun. End it?", adventure=asked.heading)
    buttons = (
        Button(say("Start the next one"), clicks.StartNextAdventure(asked.running_id), "grave"),
        Button(say("Carry on"), clicks.Cancel()),
    )
    return draw(Notice(question, controls=buttons))


def _log_lines(log: AdventureLog) -> Iterator[Text]:
    yield from (md("# {}", log.heading), "")
    yield say("{campaign}. This log includes secrets.", campaign=log.campaign)
    if counted(log.rolls):
        yield from ("", md("## {}", say("Rolls before the adventure")), "")
    for roll in counted(log.rolls):
        yield md("- {}", roll_line(roll))
        for person in (visitor.person for visitor in roll.visitors):
            yield md("  - {}", labelled(person.name, joined(". ", (person.wants, person.look, person.figures))))
    yield from ("", md("## {}", say("What happened")), "")
    for one in log.happenings:
        secret = bold(say("secret")) if one.private else None
        undone = say("(undone)") if one.undone else None
        yield md("- {}", sentences(utc(one.at), secret, one.facts.told, undone))


def _log_controls(log: AdventureLog) -> Iterator[Control]:
    if log.ended:
        yield Button(say("Reveal the rolls…"), clicks.PreviewSecretRolls(log.adventure_id))
        yield Button(say("Newspaper"), clicks.ReadNewspaper(log.campaign_id, log.number))
        yield reword_button(log.campaign_id, log.number)
    yield from log.healing
    if log.none_follows:
        yield _prepare_button(log.campaign_id)


@draw.register
def _log(log: AdventureLog) -> Card:
    def file(language: Language) -> tuple[str, bytes]:
        # A line at a time, since joining would hold a long log three times over.
        text = BytesIO()
        text.writelines(f"{line}\n".encode() for line in map(Markdown(language), _log_lines(log)))
        return f"adventure-{log.number}.md", text.getvalue()

    lines = (
        bold(say("Your log of {adventure}", adventure=log.heading)),
        quiet(say("It includes the secrets. `/gm secrets` has it too.")),
    )
    return Card(lines=lines, tone="secret", controls=tuple(_log_controls(log)), file=file)


@draw.register
def _private_rolls(rolls: PrivateRolls) -> Card:
    title = say("Private rolls in {campaign}", campaign=rolls.campaign)
    controls = (reveal_menu(rolls.campaign_id, rolls.revealable), *rolls.page_turns)
    if rolls.any_adventure:
        briefing = Button(say("Briefing"), clicks.ShowSecrets(rolls.campaign_id))
        return draw(History(title, rolls.happenings, (*controls, briefing)))
    advice = say("No adventure is prepared yet: use `/adventure prepare`.")
    return draw(History(title, rolls.happenings, (*controls, _prepare_button(rolls.campaign_id)), advice))
