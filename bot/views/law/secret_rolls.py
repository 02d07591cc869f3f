"""A secret roll in words, as the briefing, the log and the reveal all tell it."""

from collections.abc import Iterable, Iterator

from bot.results import clicks
from bot.results.controls import Button
from bot.results.law import RevealPreview, SecretRollsRevealed
from bot.views.card import Card, draw
from bot.views.markup import bold, md
from rules.law.pursuit import Outcome, SecretRoll
from rules.words.messages import Text, distinct, say, say_counted
from rules.words.wording import all_of, joined, series

_LINES = {
    "hunters": say("{name}, bounty hunters: {face} against {chance}%, {outcome}"),
    "replacement": say("{name}, a new hunter: {face} against {chance}%, {outcome}"),
    "acquaintance": say("{name}, old acquaintances: {face} against {chance}%, {outcome}"),
}
_VOID = {
    "left": say("no longer in the party"),
    "dead": say("dead since the roll"),
    "pardoned": say("pardoned since the roll"),
    "undone": say("the record was undone"),
    "jailed": say("in jail"),
    "no past": say("no longer a former bounty hunter"),
}
_BEFORE_THEY_CAME = {
    "left": say("{name} left the party before they arrived"),
    "dead": say("{name} died before they arrived"),
    "pardoned": say("{name} was pardoned before they arrived"),
    "jailed": say("{name} was jailed before they arrived"),
}
_AFTERWARDS = {
    "left": say("{name} then left the party"),
    "dead": say("{name} died"),
    "pardoned": say("{name} was then pardoned"),
    "jailed": say("{name} was captured"),
}


def counted(rolls: Iterable[SecretRoll]) -> list[SecretRoll]:
    """Without those whose place another record's roll took before the start."""
    return [roll for roll in rolls if roll.void != "replaced"]


def _losses(outcome: Outcome) -> Iterator[Text]:
    if outcome.killed == outcome.visitors == 1:
        yield say("was killed") if outcome.came else say("the one who was to come was killed")
    elif outcome.killed == outcome.visitors == 2:
        yield say("both were killed")
    elif outcome.killed == outcome.visitors > 2:
        yield say("all {count} were killed", count=outcome.killed)
    elif outcome.killed:
        some = say_counted("{count} of {all} was killed", "{count} of {all} were killed", outcome.killed)
        yield some.filled(all=outcome.visitors)
    if outcome.gone:
        yield say_counted("{count} was jailed or driven off", "{count} were jailed or driven off", outcome.gone)


def what_happened(roll: SecretRoll) -> Text:
    """What became of a hit in play, if anything has."""
    outcome = roll.outcome
    if outcome is None:
        return ""
    losses = series(_losses(outcome))
    visit = losses
    if outcome.came:
        visit = say("came, and {losses}", losses=losses) if losses else say("came")
    if outcome.quarry is None:
        return visit
    fates = _AFTERWARDS if visit else _BEFORE_THEY_CAME
    fate = fates[outcome.quarry].filled(name=roll.character) if outcome.quarry in fates else _VOID.get(outcome.quarry)
    return joined(" · ", (visit, fate))


def roll_line(roll: SecretRoll) -> Text:
    if roll.void:
        result: Text = say("void ({reason})", reason=_VOID[roll.void])
    elif not roll.hit:
        result = say("miss")
    elif happened := what_happened(roll):
        result = md("{} ({})", bold(say("hit")), happened)
    else:
        result = bold(say("hit"))
    return _LINES[roll.reason].filled(name=roll.character, face=roll.face, chance=roll.chance, outcome=result)


def what_changed(roll: SecretRoll) -> Iterator[Text]:
    """The last change in who comes by a roll, before the start."""
    earlier = roll.earlier
    if earlier is None:
        return
    dice = {"face": roll.face, "then": earlier.chance, "now": roll.chance}
    was_a_hit = roll.face <= earlier.chance
    if roll.void:
        yield say("This no longer stands: {reason}.", reason=_VOID[roll.void])
    elif roll.hit and not was_a_hit:
        yield say("{face} was a miss at {then}%, and is a hit at {now}%.").filled(**dice)
    elif was_a_hit and not roll.hit:
        yield say("{face} was a hit at {then}%, and is a miss at {now}%.").filled(**dice)
    elif earlier.void:
        yield say("The roll stands again.")
    if joining := [name for name in roll.coming if name not in earlier.coming]:
        yield say("Now coming: {names}.", names=all_of(joining))
    if leaving := [name for name in earlier.coming if name not in roll.coming]:
        yield say("No longer coming: {names}.", names=all_of(leaving))


def _revealed_lines(shown: SecretRollsRevealed) -> list[Text]:
    return [*map(roll_line, shown.rolls)] or [say("There was nothing to roll for.")]


@draw.register
def _revealed(shown: SecretRollsRevealed) -> Card:
    return Card(say("What the dice had in store: {adventure}", adventure=shown.heading), _revealed_lines(shown))


@draw.register
def _preview(preview: RevealPreview) -> Card:
    shown = preview.shown
    lines = _revealed_lines(shown)
    buttons = [Button(say("Reveal all of this"), clicks.RevealSecretRolls(preview.adventure_id, "all"), "grave")]
    if any(roll.reason == "acquaintance" for roll in shown.rolls):
        lines.append(md("⚠️ {}", say("A roll for old acquaintances shows who was once a bounty hunter.")))
        pursuit_only = clicks.RevealSecretRolls(preview.adventure_id, "pursuit")
        buttons.append(Button(say("Leave out past trades"), pursuit_only, "main"))
    if drafts := all_of(distinct(roll.character for roll in shown.rolls if roll.draft)):
        lines.append(md("⚠️ {}", say("This names a draft, which the table may not have seen: {names}.", names=drafts)))
    buttons.append(Button(say("Keep them secret"), clicks.Cancel()))
    title = say("Show this to the table? {adventure}", adventure=shown.heading)
    return Card(title, lines, tone="secret", controls=buttons)
