from collections.abc import Iterable, Sequence

from bot.results import Offer
from bot.results.characters import BackShown, FrontShown, Happening, History, Listed, Roster
from bot.views.card import Card, Field, draw, quiet
from bot.views.markup import Markup, clip, join, md, user
from bot.views.rolls import price
from rules.sides import Entry, Front, Section

_GEAR_SHOWN = 12


def entries(shown: Iterable[Entry]) -> Markup:
    """Short entries run on in one paragraph, which wraps well on a phone. A name never parts from its number."""
    shown = [entry for entry in shown if not entry.minor]
    wordy = any(" " in entry.value or len(entry.name) > 24 for entry in shown)
    return join("\n" if wordy else "\u00a0· ", (md("{}\u00a0**{}**", entry.name, entry.value) for entry in shown))


def sections(shown: Iterable[Section]) -> list[Field]:
    return [Field(section.title, (entries(section.entries),)) for section in shown]


def _gear(gear: Sequence[str]) -> list[str]:
    more = f"…and {len(gear) - _GEAR_SHOWN} more: /gear list"
    return [join(" · ", gear[:_GEAR_SHOWN]), quiet(more if len(gear) > _GEAR_SHOWN else "")]


def story(front: Front) -> Field:
    return Field("Life", front.story)


@draw.register
def _front(shown: FrontShown) -> Card:
    front = shown.front
    fields = [*sections(front.sections), story(front), Field("Counters", (entries(front.counters),))]
    if front.wanted:
        record = front.wanted
        fields.append(
            Field("Wanted", (price(record), f"For {'; '.join(record.charges)}", f"In {', '.join(record.places)}"))
        )
    if front.gear or front.money != "$0.00":
        fields.append(
            Field(f"Gear, and {front.money}", _gear(front.gear) if front.gear else ("Nothing but the money",))
        )
    untouched = any(entry.minor for section in front.sections for entry in section.entries)
    return Card(
        front.name,
        (join(" · ", (front.tagline, shown.standing)),),
        fields,
        footer="Other skills are at their base: /sheet format:image has them all."
        * (untouched and shown.format == "chat"),
        offers=(*shown.offers, Offer("Back of the sheet", "back", (shown.character_id,))),
    )


@draw.register
def _back(shown: BackShown) -> Card:
    back = shown.back
    fields = [*sections(back.sections), Field("Gear on the back", _gear(back.gear))]
    empty = not (back.notes or back.sections or back.gear)
    return Card(
        f"{back.name}: back of the sheet",
        ("Nothing is written here.",) if empty else back.notes,
        fields,
        footer="Only the player and the GM can see this.",
        tone="secret",
        offers=shown.offers,
    )


def listing(one: Listed) -> Markup:
    return join(" · ", (md("**{}**", one.name), user(one.owner_id), ", ".join(one.facts)))


@draw.register
def _roster(roster: Roster) -> Card:
    groups = [(title, [listing(one) for one in group]) for title, group in roster.groups if group]
    if not groups:
        return Card(roster.title, ("Nobody yet.", quiet(roster.next)), offers=roster.offers)
    groups[-1][1].append(quiet(roster.next))
    return Card(roster.title, fields=[Field(*group) for group in groups], offers=roster.offers)


def _happening(one: Happening) -> Markup:
    summary = md("~~{}~~" if one.undone else "{}", clip(one.summary, 600))
    when = Markup(f"<t:{int(one.at.timestamp())}:f>")
    return md(
        "{}\n└ {}", summary, join(" · ", (when, user(one.actor_id), "private" * one.private, "undone" * one.undone))
    )


@draw.register
def _history(history: History) -> Card:
    lines = [_happening(one) for one in history.happenings] or [Markup("Nothing yet.")]
    return Card(history.title, (*lines, quiet(history.next)), offers=history.offers)
