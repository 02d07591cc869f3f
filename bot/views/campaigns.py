from collections.abc import Iterator

from bot.results.campaigns import Account, AdventureLog, Briefing, CampaignInfo, Newcomer, Omen, OmensRevealed, Recap
from bot.views.card import Card, Field, draw, quiet
from bot.views.characters import listing
from bot.views.markup import Markup, clip, escape, join, md, user
from rules.checks import percent
from rules.names import counted

_ROLLS = {"hunters": "bounty hunters", "replacement": "a new hunter", "acquaintance": "old acquaintances"}
_TIMING = "Pick the moment: an early entrance can end the story too soon. Let the plot get going first."


@draw.register
def _info(info: CampaignInfo) -> Card:
    return Card(
        info.name,
        (
            md("**GM** {}", join(", ", map(user, info.gm_ids)) or "nobody"),
            md("**Channels** {}", join(", ", (Markup(f"<#{channel}>") for channel in info.channel_ids)) or "none"),
            md("**Now** {}", info.adventure or "between adventures"),
            quiet(" · ".join(info.settings)),
        ),
        (
            Field(
                "Characters",
                [listing(one) for one in info.characters] or [quiet("None yet. Make one with /character create.")],
            ),
        ),
    )


def _roll(omen: Omen) -> Markup:
    outcome = Markup("**hit**" if omen.hit else "miss")
    return md("{}, {}: {} against {}%, {}", omen.character, _ROLLS[omen.reason], omen.face, omen.chance, outcome)


def _person(one: Newcomer) -> Markup:
    name = md("~~{}~~ (gone)" if one.gone else "**{}**", one.person.name)
    return md("{}: {}\n*{}*", name, join(". ", (one.person.wants, one.person.look)), one.person.figures)


def _hit(omen: Omen) -> Field:
    title = {
        "hunters": f"Hunters come for {omen.character}",
        "replacement": f"A new hunter takes up the trail of {omen.character}",
        "acquaintance": f"The past catches up with {omen.character}",
    }[omen.reason]
    if omen.overtaken:
        return Field(f"⚠️ {title}: overtaken", (f"This no longer stands: {omen.overtaken}.",))
    return Field(f"🎯 {title}", (f"They mean {omen.aim}." * bool(omen.aim), *map(_person, omen.visitors)))


@draw.register
def _briefing(briefing: Briefing) -> Card:
    hits = sorted((omen for omen in briefing.omens if omen.hit), key=lambda omen: bool(omen.overtaken))
    standing = sum(not omen.overtaken for omen in hits)
    outcome = f"{counted(standing, 'visit')} to work into the plot." if standing else "Nobody turns up."
    prepared = Markup(f"<t:{int(briefing.prepared_at.timestamp())}:f>")
    odds = f"The chance that anyone is visited: {percent(briefing.chance_of_any)}." if briefing.omens else ""
    missed = f"Not rolled for yet: {', '.join(briefing.missed)}." if briefing.missed else ""
    untroubled = f"Nothing to roll for: {', '.join(briefing.untroubled)}." if briefing.untroubled else ""
    return Card(
        f"Briefing for {briefing.heading}",
        (md("**{}**", outcome), md("*{} · {}* · prepared {}", briefing.campaign, briefing.phase, prepared)),
        (
            *map(_hit, hits),
            Field("🎲 Every roll (D100)", (*map(_roll, briefing.omens), missed, quiet(odds), quiet(untroubled))),
            Field("Timing", (_TIMING if briefing.phase != "ended" and standing else "",)),
        ),
        "For GMs only." + " Names and figures are house additions, not the book's." * bool(standing),
        "secret",
        briefing.offers,
    )


@draw.register
def _omens(shown: OmensRevealed) -> Card:
    lines = [*map(_roll, shown.omens)] or [Markup("There was nothing to roll for.")]
    if not shown.offers:
        return Card(f"What the dice had in store: {shown.heading}", lines)
    exposes = any(omen.reason == "acquaintance" for omen in shown.omens)
    warning = "⚠️ A roll for old acquaintances shows who was once a bounty hunter." * exposes
    return Card(f"Show this to the table? {shown.heading}", (*lines, warning), tone="secret", offers=shown.offers)


@draw.register
def _recap(recap: Recap) -> Card:
    lines = [md("• {}", clip(line, 200)) for line in recap.highlights]
    lines += [quiet(f"…and {recap.left_out} more before those.")] * bool(recap.left_out)
    checks = f"{counted(recap.checks, 'check')} rolled in the open."
    if recap.followed_by:
        return Card(
            f"{recap.followed_by} begins",
            fields=(Field(f"Previously, in {recap.heading}", (checks, *lines)),),
            tone="good",
        )
    return Card(f"{recap.heading} has ended", (checks, *lines, quiet("Next: /adventure prepare.")))


def _log_lines(log: AdventureLog) -> Iterator[str]:
    briefing = log.briefing
    yield from (md("# {}", briefing.heading), "", md("{}. This log includes secrets.", briefing.campaign), "")
    yield from ("## Rolls before the adventure", "")
    for omen in briefing.omens:
        yield md("- {}", _roll(omen))
        yield from (
            md("  - {}: {}", v.person.name, join(". ", (v.person.wants, v.person.look, v.person.figures)))
            for v in omen.visitors
        )
    yield from ("", "## What happened", "")
    for one in log.happenings:
        told = f"{'**secret** ' * one.private}{escape(one.summary)}{' (undone)' * one.undone}"
        yield f"- {one.at:%Y-%m-%d %H:%M} UTC {told}"


@draw.register
def _log(log: AdventureLog) -> Card:
    return Card(
        lines=(
            md("**Your log of {}**", log.briefing.heading),
            quiet("It includes the secrets. /gm secrets has it too."),
        ),
        tone="secret",
        offers=log.offers,
        file=(f"adventure-{log.number}.md", "".join(f"{line}\n" for line in _log_lines(log)).encode()),
    )


@draw.register
def _account(account: Account) -> Card:
    fields = [
        Field(f"After {quarry} ({chance}% an adventure)", [*map(_person, hunters)] or ["Nobody"])
        for quarry, chance, hunters in account.quarries
    ]
    lines = (account.news, "" if fields else quiet("Nobody in the campaign is wanted. Write a record with /gm wanted."))
    return Card(f"Hunters in {account.campaign}", lines, fields, "For GMs only.", "secret", account.offers)
