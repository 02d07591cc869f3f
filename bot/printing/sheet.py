"""Character sheets: one side for a phone, or both for a printer."""

from collections.abc import Iterable

from babel import Locale

from bot.printing import wording
from bot.printing.lettering import Lettering
from bot.printing.picture import Picture, file_name
from bot.printing.portraits import for_print
from bot.printing.typeset import typeset
from rules.core.numbers import Look
from rules.core.record import CUSTODY, Record
from rules.core.sides import Back, Entry, Front, Section
from rules.words.messages import Language, Text, present, say, say_counted
from rules.words.wording import dollars, full_stop, joined, labelled, sentences, series

# A longer list makes the image so tall that chat shrinks it past reading.
MOST_GEAR_IN_IMAGE = 20
# Room for any rolled record. The whole of a longer one is on its poster.
_LONGEST_CHARGES = 450
_LONGEST_PLACES = 250

_FRONT_LABELS = {"kind": say("CHARACTER SHEET"), "prose": say("STORY"), "gear": say("GEAR"), "footer": say("TINSTAR")}
_BACK_LABELS = {"kind": say("BACK OF THE SHEET"), "prose": say("NOTES"), "gear": say("GEAR"), "footer": say("SECRET")}


def draw_side(side: Front | Back, portrait: bytes | None, language: Language, look: Look = "frontier") -> Picture:
    lettering = Lettering(language)
    data = _side(side, lettering, side.gear[:MOST_GEAR_IN_IMAGE])
    left_out = len(side.gear[MOST_GEAR_IN_IMAGE:])
    more = say_counted("And {count} more, listed in the PDF.", "And {count} more, listed in the PDF.", left_out)
    data["look"] = look
    data["more"] = lettering.text(more) if left_out else None
    filename = file_name(side.name, "sheet-front.png" if isinstance(side, Front) else "sheet-back.png")
    image = typeset("side", data, "png", for_print(portrait, look))
    return Picture(filename, image, lettering.alt(_description(side)), lettering.note)


def draw_pdf(
    front: Front, back: Back | None, portrait: bytes | None, language: Language, look: Look = "frontier"
) -> Picture:
    lettering = Lettering(language)
    data = {
        "look": look,
        "title": lettering.text(front.name),
        "language": Locale.parse(language.locale).language,
        "pencil-notes": lettering.text(say("PENCIL NOTES")),
        "sides": [_side(side, lettering, side.gear) for side in (front, back) if side],
    }
    description = (
        say("Printable sheet of {name}: front and back.", name=front.name)
        if back
        else say("Printable sheet of {name}: the front.", name=front.name)
    )
    document = typeset("sheet", data, "pdf", for_print(portrait, look))
    return Picture(file_name(front.name, "sheet.pdf"), document, lettering.alt(description), lettering.note)


def _side(side: Front | Back, lettering: Lettering, gear: Iterable[Text]) -> dict[str, object]:
    if isinstance(side, Front):
        labels = _FRONT_LABELS
        tagline = side.tagline
        prose = side.story
        in_hand = Section(say("In hand"), (Entry(say("Money"), dollars(side.cents, side.currency)), *side.readings))
        sections = (*side.sections, in_hand)
        wanted = _wanted(side.wanted, lettering) if side.wanted else None
    else:
        labels = _BACK_LABELS
        tagline = say("For the player and the GM alone")
        prose = side.notes
        sections = side.sections
        wanted = None
    return {
        "secret": isinstance(side, Back),
        "labels": {part: lettering.text(label) for part, label in labels.items()},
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
        for entry in section.in_order(lettering.render.language)
    ]
    return {"title": lettering.capitals(section.title), "entries": entries}


def _wanted(record: Record, lettering: Lettering) -> dict[str, str]:
    standing = series((record.category_name, record.custody and CUSTODY[record.custody]))
    charges = sentences(full_stop(standing), full_stop(joined("; ", record.charges)))
    return {
        "terms": lettering.text(say("WANTED DEAD OR ALIVE") if record.dead_or_alive else say("WANTED ALIVE")),
        "reward": lettering.text(record.price),
        "charges": lettering.excerpt(charges, _LONGEST_CHARGES),
        "places": lettering.excerpt(say("Sought in {where}.", where=wording.places(record)), _LONGEST_PLACES),
    }


def _description(side: Front | Back) -> Text:
    parts: list[Text] = []
    if isinstance(side, Front):
        parts.append(say("The front of the sheet of {name}.", name=side.name))
        parts += map(full_stop, present(side.tagline))
        if record := side.wanted:
            parts.append(say("Wanted {terms}, {reward}.", terms=record.terms, reward=record.price))
    else:
        parts.append(say("The back of the sheet of {name}.", name=side.name))
    for section in side.sections:
        if entries := [joined(" ", (entry.name, entry.value)) for entry in section.entries if not entry.minor]:
            parts.append(full_stop(labelled(section.title, series(entries))))
    return sentences(*parts)
