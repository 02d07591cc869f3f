"""The GM's briefing: what changed, each visit, then every roll."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from bot.results import clicks
from bot.results.controls import Button, Choice, Control, Menu
from bot.results.law import Briefing, Showdown
from bot.results.mentions import moment
from bot.views.card import Card, Field, Lines, draw
from bot.views.law.hunters import described, sheet_menu
from bot.views.law.secret_rolls import counted, roll_line, what_changed, what_happened
from bot.views.markup import bold, md, paragraph, quiet
from bot.views.story.leads import keep_buttons, leads_field
from bot.views.story.notes import notes_field
from rules.law.pursuit import SecretRoll, chance_of_any
from rules.words.messages import Text, say, say_counted
from rules.words.wording import all_of, chance_in_percent, first_of, labelled, sentences, series, shortened

# What a few messages hold.
_MOST_ROLLS = 50
_MOST_VISITORS = 40
_MOST_NAMES = 30
_MOST_CHANGES = 10

_PHASES = {"upcoming": say("upcoming"), "running": say("running"), "ended": say("ended")}
_VISITS = {
    "hunters": say("Hunters come for {name}"),
    "replacement": say("A new hunter takes up the trail of {name}"),
    "acquaintance": say("The past catches up with {name}"),
}
_AIMS = {False: say("They mean to make an arrest."), True: say("They mean to arrest or shoot."), None: None}


def _fitted(briefing: Briefing) -> Briefing:
    """As much as a few messages hold, with hits and changes before misses."""
    by_interest = sorted(briefing.rolls, key=lambda roll: (not roll.stands, roll.earlier is None))
    kept = set(by_interest[:_MOST_ROLLS])
    rolls = []
    room = _MOST_VISITORS
    for roll in briefing.rolls:
        if roll in kept:
            rolls.append(roll.but(visitors=roll.visitors[:room]))
            room -= len(rolls[-1].visitors)
    return replace(
        briefing, rolls=tuple(rolls), untroubled=briefing.untroubled[:_MOST_NAMES], missed=briefing.missed[:_MOST_NAMES]
    )


def _average(total: int, fights: int) -> Decimal:
    return round(Decimal(total) / fights, 1)


def _estimate(showdown: Showdown | None) -> Lines:
    if showdown is None:
        return ()
    estimate = showdown.rehearse()
    # No finer than so few fights can tell, and never a certainty.
    chance = 10 * round(10 * estimate.wins / estimate.fights)
    verdict = {
        0: say("Estimate: the party hardly ever wins."),
        100: say("Estimate: the party nearly always wins."),
    }.get(chance, say("Estimate: the party wins about {chance}% of the time.", chance=chance))
    fallen = say(
        "On average {ours} of its {party} go down, and {theirs} of the {hunters} against it.",
        ours=_average(estimate.party_down, estimate.fights),
        party=showdown.party,
        theirs=_average(estimate.foes_down, estimate.fights),
        hunters=showdown.hunters,
    )
    method = say(
        "From {fights} trial fights to the finish, at short range, with no cover or surprise.", fights=estimate.fights
    )
    unarmed = say("With no weapon in sight: {names}.", names=all_of(showdown.unarmed)) if showdown.unarmed else None
    return paragraph(bold(verdict)), sentences(fallen, unarmed), quiet(method)


def _changes(briefing: Briefing) -> Field:
    changed = [roll for roll in briefing.rolls if roll.earlier and briefing.phase == "upcoming"]
    lines: list[Text] = [
        labelled(bold(roll.character), shortened(sentences(*what_changed(roll)), 600)) for roll in changed
    ]
    return Field(md("⚠️ {}", say("What changed")), first_of(lines, _MOST_CHANGES))


def _visit(briefing: Briefing, roll: SecretRoll) -> Field:
    lines: list[Text | None] = []
    if happened := what_happened(roll):
        lines.append(labelled(bold(say("In play")), happened))
    lines.append(_AIMS[roll.dead_or_alive])
    lines += map(described, roll.visitors)
    overtaken = roll.outcome and roll.outcome.quarry
    if roll.kind == "pursuit" and not overtaken:
        lines += _estimate(briefing.showdowns.get(roll.character_id))
    return Field(md("🎯 {}", _VISITS[roll.reason].filled(name=roll.character)), lines)


def _every_roll(whole: Briefing, shown: Briefing) -> Field:
    lines = [*map(roll_line, shown.rolls)]
    if shown.missed:
        lines.append(say("Not rolled for yet: {names}.", names=series(shown.missed)))
    if whole.rolls:
        chance = chance_of_any(roll.chance for roll in whole.rolls if not roll.void)
        lines.append(quiet(say("The chance that anyone is visited: {chance}.", chance=chance_in_percent(chance))))
    if shown.untroubled:
        lines.append(quiet(say("Nothing to roll for: {names}.", names=series(shown.untroubled))))
    return Field(md("🎲 {}", say("Every roll (D100)")), lines)


def _any_to_come(briefing: Briefing) -> bool:
    return briefing.phase != "ended" and any(roll.stands and not what_happened(roll) for roll in briefing.rolls)


def _timing(briefing: Briefing) -> Field:
    advice = say("Pick the moment: an early entrance can end the story too soon. Let the plot get going first.")
    return Field(say("Timing"), (advice,) if _any_to_come(briefing) else ())


def _sections(whole: Briefing, shown: Briefing) -> Iterator[Field]:
    """In order. One with no lines is left out."""
    yield _changes(whole)
    yield from (_visit(shown, roll) for roll in shown.rolls if roll.stands)
    yield leads_field(whole.leads)
    yield notes_field(whole.notes)
    yield _every_roll(whole, shown)
    yield _timing(whole)


def _entrance(briefing: Briefing) -> Control:
    if len(briefing.hunted) == 1:
        (character_id,) = briefing.hunted
        click = clicks.BringThemIn(briefing.adventure_id, character_id)
        return Button(say("Bring them in"), click, "grave" if briefing.phase == "running" else "plain")
    choices = [Choice(say("After {name}", name=name), character_id) for character_id, name in briefing.hunted.items()]
    return Menu(say("Bring them in…"), clicks.BringThemIn(briefing.adventure_id), tuple(choices[:25]))


def _browsing(briefing: Briefing) -> Iterator[Control]:
    if briefing.others is None:
        return
    for other in briefing.others:
        if other.phase == "upcoming":
            yield Button(say("The next adventure"), clicks.ShowBriefing(other.id))
    yield Button(say("Private rolls"), clicks.ShowPrivateRolls(briefing.campaign_id))
    choices = tuple(Choice(other.heading, other.id, _PHASES[other.phase]) for other in briefing.others)
    yield Menu(say("Another adventure…"), clicks.ShowBriefing(), choices)


def _controls(briefing: Briefing, *, cut_short: bool) -> Iterator[Control]:
    if briefing.hunted:
        yield _entrance(briefing)
    if briefing.missed:
        yield Button(say("Roll what is missing"), clicks.RollWhatIsMissing(briefing.adventure_id), "main")
    if briefing.phase == "upcoming":
        yield Button(say("Start"), clicks.StartAdventure(briefing.adventure_id), "main")
    if briefing.phase == "ended" or cut_short:
        yield Button(say("Log"), clicks.ShowLog(briefing.adventure_id))
    if briefing.phase == "ended":
        yield Button(say("Reveal the rolls…"), clicks.PreviewSecretRolls(briefing.adventure_id))
    yield Button(say("Hunters"), clicks.ShowHunters(briefing.campaign_id))
    yield from keep_buttons(briefing.adventure_id, briefing.leads)
    yield from _browsing(briefing)
    yield sheet_menu(visitor for roll in briefing.rolls for visitor in roll.visitors)


def _headline(briefing: Briefing) -> Text:
    visits = sum(roll.stands for roll in briefing.rolls)
    if not visits:
        offered = say_counted("{count} lead to use or ignore.", "{count} leads to use or ignore.", len(briefing.leads))
        return sentences(say("Nobody turns up."), offered if briefing.leads else None)
    if not _any_to_come(briefing):
        return say_counted("The dice called for {count} visit.", "The dice called for {count} visits.", visits)
    return say_counted("{count} visit to work into the plot.", "{count} visits to work into the plot.", visits)


@draw.register
def _briefing(briefing: Briefing) -> Card:
    whole = replace(briefing, rolls=tuple(counted(briefing.rolls)))
    shown = _fitted(whole)
    cut_short = shown != whole
    controls = tuple(_controls(shown, cut_short=cut_short))
    if not (whole.rolls or whole.missed or whole.leads):
        line = say(
            "Nobody turns up in {adventure}, as there is nobody in {campaign} to roll for.",
            adventure=whole.heading,
            campaign=whole.campaign,
        )
        return Card(lines=(line,), tone="secret", controls=controls)
    prepared = say("prepared {when}", when=moment(whole.prepared_at.timestamp()))
    lines = [bold(_headline(whole)), md("*{} · {}* · {}", whole.campaign, _PHASES[whole.phase], prepared)]
    if cut_short:
        lines.append(say("This is only part of it. The log has every roll and visitor."))
    footer: Text = say("For GMs only.")
    if any(roll.stands for roll in whole.rolls):
        footer = sentences(footer, say("Names, figures and fights are house additions, not the book's."))
    title = say("Briefing for {adventure}", adventure=whole.heading)
    return Card(title, lines, tuple(_sections(whole, shown)), footer, "secret", controls)
