"""Character sheets: one side for a phone, or both for a printer."""

from collections.abc import Iterable

from bot.printing import wording
from bot.printing.lettering import Lettering
from bot.printing.picture import Picture, shorten
from bot.printing.portraits import sepia
from bot.printing.typeset import typeset
from rules.sides import Back, Entry, Front, Section
from rules.western.record import Record

# A longer list makes the image so tall that chat shrinks it past reading.
MOST_GEAR_IN_IMAGE = 20
# Room for any rolled record. The whole of a longer one is on its poster.
_LONGEST_CHARGES = 450
_LONGEST_PLACES = 250


def draw_side(side: Front | Back, portrait: bytes | None) -> Picture:
    lettering = Lettering()
    data = _side(side, lettering, side.gear[:MOST_GEAR_IN_IMAGE])
    data["more"] = max(0, len(side.gear) - MOST_GEAR_IN_IMAGE)
    which = "front" if isinstance(side, Front) else "back"
    image = typeset("side", data, "png", sepia(portrait))
    alt = f"The {which} of the sheet of {side.name}. {_summary(side)}"
    return Picture(f"sheet-{which}.png", image, shorten(alt), lettering.note)


def draw_pdf(front: Front, back: Back | None, portrait: bytes | None) -> Picture:
    lettering = Lettering()
    data = {
        "title": lettering.text(front.name),
        "sides": [_side(side, lettering, side.gear) for side in (front, back) if side],
    }
    alt = f"Printable sheet of {front.name}: {'front and back' if back else 'the front'}."
    return Picture("sheet.pdf", typeset("sheet", data, "pdf", sepia(portrait)), shorten(alt), lettering.note)


def _side(side: Front | Back, lettering: Lettering, gear: Iterable[str]) -> dict[str, object]:
    if isinstance(side, Front):
        tagline, prose = side.tagline, side.story
        sections = (*side.sections, Section("In hand", (Entry("Money", side.money), *side.counters)))
        wanted = _wanted(side.wanted, lettering) if side.wanted else None
    else:
        tagline, prose = "For the player and the GM alone", side.notes
        sections, wanted = side.sections, None
    return {
        "secret": isinstance(side, Back),
        "name": lettering.headline(side.name),
        "tagline": lettering.text(tagline),
        "sections": [_section(section, lettering) for section in sections if section.entries],
        "wanted": wanted,
        "prose": [lettering.text(sentence) for sentence in prose],
        "gear": [lettering.text(item) for item in gear],
    }


def _section(section: Section, lettering: Lettering) -> dict[str, object]:
    entries = [
        {"name": lettering.text(entry.name), "value": lettering.text(entry.value), "minor": entry.minor}
        for entry in section.entries
    ]
    return {"title": lettering.capitals(section.title), "entries": entries}


def _wanted(record: Record, lettering: Lettering) -> dict[str, str]:
    return {
        "terms": f"WANTED {record.terms.upper()}",
        "reward": f"${record.reward:,}",
        "charges": lettering.text(
            shorten(f"{record.category.capitalize()}. {'; '.join(record.charges)}.", _LONGEST_CHARGES)
        ),
        "places": lettering.text(shorten(f"Sought in {wording.places(record)}.", _LONGEST_PLACES)),
    }


def _summary(side: Front | Back) -> str:
    parts = []
    if isinstance(side, Front):
        parts.append(side.tagline)
        if side.wanted:
            parts.append(f"Wanted {side.wanted.terms}, ${side.wanted.reward:,}")
    for section in side.sections:
        if entries := [f"{entry.name} {entry.value}" for entry in section.entries if not entry.minor]:
            parts.append(f"{section.title}: {', '.join(entries)}")
    return " ".join(f"{part}." for part in parts if part)
