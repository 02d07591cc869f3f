from decimal import Decimal

from bot.results.law import PHASES, Account, Briefing, SecretRollsRevealed, Showdown
from bot.results.mentions import moment
from bot.views.card import Card, Field, Lines, draw
from bot.views.markup import bold, md, paragraph, quiet, struck
from rules.law.pursuit import JudgedRoll, Visiting
from rules.words.messages import Text, distinct, say, say_counted
from rules.words.wording import (
    all_of,
    chance_in_percent,
    joined,
    labelled,
    sentences,
    series,
)

_VOID = {
    "left": say("no longer in the party"),
    "pardoned": say("pardoned since the roll"),
    "jailed": say("in jail"),
    "no past": say("no longer a former bounty hunter"),
}
_FOR_GMS = say("For GMs only.")


def roll_line(roll: JudgedRoll) -> Text:
    line = {
        "hunters": say("{name}, bounty hunters: {face} against {chance}%, {outcome}"),
        "replacement": say("{name}, a new hunter: {face} against {chance}%, {outcome}"),
        "acquaintance": say("{name}, old acquaintances: {face} against {chance}%, {outcome}"),
    }[roll.reason]
    outcome = bold(say("hit")) if roll.hit else say("miss")
    if roll.void:
        outcome = say("void ({reason})", reason=_VOID[roll.void])
    return line.filled(name=roll.character, face=roll.face, chance=roll.chance, outcome=outcome)


def _what_changed(roll: JudgedRoll) -> Text | None:
    if roll.void or roll.hit == roll.was_a_hit:
        return None
    told = (
        say("{face} was a miss at {then}%, and is a hit at {now}%.")
        if roll.hit
        else say("{face} was a hit at {then}%, and is a miss at {now}%.")
    )
    return told.filled(face=roll.face, then=roll.first_chance, now=roll.chance)


def _person(one: Visiting) -> Text:
    name = say("{name} (gone)", name=struck(one.person.name)) if one.gone else bold(one.person.name)
    return md("{}\n*{}*", labelled(name, joined(". ", (one.person.wants, one.person.look))), one.person.figures)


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


def _hit(roll: JudgedRoll, showdown: Showdown | None) -> Field:
    title = {
        "hunters": say("Hunters come for {name}"),
        "replacement": say("A new hunter takes up the trail of {name}"),
        "acquaintance": say("The past catches up with {name}"),
    }[roll.reason if roll.hit else "hunters"].filled(name=roll.character)
    if not roll.stands:
        why = (
            _VOID[roll.void]
            if roll.void
            else say("the hunters are all gone")
            if roll.reason == "replacement"
            else say("the chance has fallen")
        )
        return Field(
            md("⚠️ {}", say("{visit}: overtaken", visit=title)),
            (say("This no longer stands: {reason}.", reason=why), _what_changed(roll)),
        )
    aims = {False: say("They mean to make an arrest."), True: say("They mean to arrest or shoot."), None: None}
    people = map(_person, roll.visitors)
    return Field(md("🎯 {}", title), (_what_changed(roll), aims[roll.dead_or_alive], *people, *_estimate(showdown)))


@draw.register
def _briefing(briefing: Briefing) -> Card:
    if not (briefing.rolls or briefing.missed):
        line = say(
            "Nobody turns up in {adventure}, as there is nobody in {campaign} to roll for.",
            adventure=briefing.heading,
            campaign=briefing.campaign,
        )
        return Card(lines=(line,), tone="secret", controls=briefing.controls)
    hits = sorted((roll for roll in briefing.rolls if roll.hit or roll.was_a_hit), key=lambda roll: not roll.stands)
    standing = sum(roll.stands for roll in hits)
    visits = say_counted("{count} visit to work into the plot.", "{count} visits to work into the plot.", standing)
    prepared = say("prepared {when}", when=moment(briefing.prepared_at.timestamp()))
    odds = say("The chance that anyone is visited: {chance}.", chance=chance_in_percent(briefing.chance_of_any))
    rolls = (
        *map(roll_line, briefing.rolls),
        say("Not rolled for yet: {names}.", names=series(briefing.missed)) if briefing.missed else None,
        quiet(odds) if briefing.rolls else None,
        quiet(say("Nothing to roll for: {names}.", names=series(briefing.untroubled))) if briefing.untroubled else None,
    )
    timing = say("Pick the moment: an early entrance can end the story too soon. Let the plot get going first.")
    return Card(
        say("Briefing for {adventure}", adventure=briefing.heading),
        (
            bold(visits if standing else say("Nobody turns up.")),
            md("*{} · {}* · {}", briefing.campaign, PHASES[briefing.phase], prepared),
            say("This is only part of it. The log has every roll and visitor.") if briefing.cut_short else None,
        ),
        (
            *(_hit(roll, briefing.showdowns.get(roll)) for roll in hits),
            Field(md("🎲 {}", say("Every roll (D100)")), rolls),
            Field(say("Timing"), (timing if briefing.phase != "ended" and standing else None,)),
        ),
        sentences(
            _FOR_GMS, say("Names, figures and fights are house additions, not the book's.") if standing else None
        ),
        "secret",
        briefing.controls,
    )


@draw.register
def _revealed(shown: SecretRollsRevealed) -> Card:
    lines = [*map(roll_line, shown.rolls)] or [say("There was nothing to roll for.")]
    if not shown.controls:
        return Card(say("What the dice had in store: {adventure}", adventure=shown.heading), lines)
    if any(roll.reason == "acquaintance" for roll in shown.rolls):
        lines.append(md("⚠️ {}", say("A roll for old acquaintances shows who was once a bounty hunter.")))
    if drafts := all_of(distinct(roll.character for roll in shown.rolls if roll.draft)):
        lines.append(md("⚠️ {}", say("This names a draft, which the table may not have seen: {names}.", names=drafts)))
    return Card(
        say("Show this to the table? {adventure}", adventure=shown.heading),
        lines,
        tone="secret",
        controls=shown.controls,
    )


@draw.register
def _account(account: Account) -> Card:
    fields = [
        Field(
            say("After {name} (in jail, so no roll)", name=one.name)
            if one.chance is None
            else say("After {name} ({chance}% an adventure)", name=one.name, chance=one.chance),
            [*map(_person, one.hunters)] or [say("Nobody")],
        )
        for one in account.quarries
    ]
    nobody = None if fields else quiet(say("Nobody in the campaign is wanted. Write a record with `/gm wanted`."))
    return Card(
        say("Hunters in {campaign}", campaign=account.campaign),
        (account.news, nobody),
        fields,
        _FOR_GMS,
        "secret",
        account.controls,
    )
