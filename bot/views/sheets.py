"""The two sides of a sheet in chat."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.results import clicks
from bot.results.characters import BackShown, FaceShown, FrontShown, WayIn
from bot.results.controls import Button
from bot.views.card import Card, Field, Lines, draw
from bot.views.law.wanted import price
from bot.views.markup import bold, bullet, md, quiet
from bot.views.story.notes import notes_field
from rules.core.sides import Entry, Front, Section
from rules.law.whereabouts import at
from rules.words.messages import Language, Renderer, Text, say, say_counted
from rules.words.wording import capitalised, dollars, joined, series

_GEAR_SHOWN = 12
_MARKUP = frozenset("`<@\\")
_GAP = "\u00a0"
# Letters of fixed width that fit across a small phone, and that fit twice across a usual one.
_ACROSS, _NARROW = 28, 15
# So many of the longest names still fit an embed's field.
_IN_ONE_GRID = 24


@lru_cache(maxsize=4096)
def _plainly(entry: Entry, language: Language) -> tuple[str, str]:
    plain = Renderer(language)
    return plain(entry.name), plain(entry.value)


@dataclass(frozen=True, slots=True)
class _Grid:
    """Cells of equal width, which wrap into as many columns as the screen has room for."""

    section: Section
    # The first of its entries that this grid holds.
    start: int
    # Components V2 has larger type than an embed, so two columns need its small print.
    full_width: bool

    def render(self, renderer: Renderer) -> str:
        entries = self.section.in_order(renderer.language)[self.start : self.start + _IN_ONE_GRID]
        pairs = [_plainly(entry, renderer.language) for entry in entries]
        width = max(len(name) + 1 + len(value) for name, value in pairs)
        # Nothing can be escaped in a code span, so a name that could end it stays outside.
        if width > _ACROSS or not _MARKUP.isdisjoint("".join(name for name, _ in pairs)):
            return "\n".join(f"{renderer(entry.name)}\u00a0**{renderer(entry.value)}**" for entry in entries)
        cells = [f"`{name}{value.rjust(width - len(name), _GAP)}`" for name, value in pairs]
        if width > _NARROW:
            return "\n".join(cells)
        line = " ".join(cell.replace(" ", _GAP) for cell in cells)
        return f"-# {line}" if self.full_width else line


def grids(section: Section, *, full_width: bool = False) -> list[Text]:
    shown = replace(section, entries=tuple(entry for entry in section.entries if not entry.minor))
    return [_Grid(shown, start, full_width) for start in range(0, len(shown.entries), _IN_ONE_GRID)]


def sections(shown: Iterable[Section], *, full_width: bool = False) -> list[Field]:
    return [Field(section.title, (*grids(section, full_width=full_width), quiet(section.note))) for section in shown]


def in_hand(front: Front) -> Text:
    """The hit points, any counters, and the money."""
    counters = (md("{}\u00a0**{}**", counter.name, counter.value) for counter in front.readings)
    return joined(" · ", (*counters, bold(dollars(front.cents, front.currency))))


def _gear(gear: Sequence[Text]) -> Lines:
    more = say_counted("…and {count} more: `/gear list`", "…and {count} more: `/gear list`", len(gear) - _GEAR_SHOWN)
    return joined(" · ", gear[:_GEAR_SHOWN]), quiet(more) if len(gear) > _GEAR_SHOWN else None


def story(front: Front) -> Field:
    return Field(say("Life"), [*map(bullet, front.story)])


def _wanted_for(front: Front) -> Lines:
    if front.wanted is None:
        return ()
    return joined("; ", front.wanted.charges), say("In {where}", where=series(map(at, front.wanted.places)))


def play_button(character_id: str, *, draft: bool = False) -> Button:
    return Button(say("Play"), clicks.Play(character_id), "plain" if draft else "main")


def join_buttons(way_in: WayIn | None) -> tuple[Button, ...]:
    if way_in is None:
        return ()
    join = clicks.BringCharacter(way_in.campaign_id, way_in.character_id)
    return (Button(say("Join {campaign}", campaign=way_in.campaign), join),)


def _notes_buttons(shown: FrontShown | FaceShown | BackShown) -> tuple[Button, ...]:
    """Whether or not there are any, since whoever clicks may have notes that the table cannot read."""
    if shown.notes is None:
        return ()
    return (Button(say("Notes"), clicks.ShowNotesAbout(shown.character_id)),)


def _front_buttons(shown: FrontShown) -> Iterator[Button]:
    own = shown.character_id
    if shown.draft:
        yield Button(say("Finish"), clicks.FinishDraft(own), "main")
        yield Button(say("Keep working"), clicks.Resume(own))
    elif shown.gms_secret:
        yield Button(say("Show to the table"), clicks.ShowNpc(own))
        yield Button(say("Show by name"), clicks.ShowNpcByName(own))
    else:
        yield from join_buttons(shown.way_in)
    yield play_button(own, draft=shown.draft)
    yield Button(say("Back of the sheet"), clicks.ShowBack(own))
    yield from _notes_buttons(shown)
    if shown.npc:
        yield Button(say("GM: role…"), clicks.AskForRole(own))


@draw.register
def _front(shown: FrontShown) -> Card:
    front, in_chat = shown.front, shown.format == "chat"
    untouched = in_chat and any(entry.minor for section in front.sections for entry in section.entries)
    return Card(
        front.name,
        (
            shown.persona.told if shown.persona else None,
            joined(" · ", (front.tagline, shown.standing)),
            in_hand(front),
            say("Wanted: {price}", price=price(front.wanted)) if front.wanted else None,
        ),
        (
            *sections(front.sections, full_width=in_chat),
            story(front),
            Field(say("Wanted for"), _wanted_for(front)),
            Field(say("Gear"), _gear(front.gear)),
            notes_field(shown.notes, with_subjects=False),
        ),
        footer=say("Other skills are at their base: `/sheet format:image` has them all.") if untouched else "",
        controls=tuple(_front_buttons(shown)),
        full_width=in_chat,
        portrait=(front.name, shown.portrait) if shown.portrait and in_chat else None,
    )


@draw.register
def _face(shown: FaceShown) -> Card:
    portrait = (shown.name, shown.portrait) if shown.portrait else None
    return Card(
        shown.name,
        (shown.persona.told if shown.persona else None, capitalised(shown.condition)),
        (notes_field(shown.notes, with_subjects=False),),
        controls=_notes_buttons(shown),
        full_width=True,
        portrait=portrait,
    )


@draw.register
def _back(shown: BackShown) -> Card:
    back = shown.back
    buttons = [play_button(shown.character_id, draft=shown.draft)]
    if shown.points_unspent:
        buttons.append(Button(say("Spend points"), clicks.Resume(shown.character_id)))
    return Card(
        say("{name}: back of the sheet", name=back.name),
        back.notes if back.notes or back.sections or back.gear else (say("Nothing is written here."),),
        [
            *sections(back.sections),
            Field(say("Gear on the back"), _gear(back.gear)),
            notes_field(shown.notes, with_subjects=False),
        ],
        footer=say("Only the player and the GM can see this."),
        tone="secret",
        controls=(*buttons, *_notes_buttons(shown)),
    )
