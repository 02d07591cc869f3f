"""The United States of 1873: where someone is wanted, and where the party is."""

from collections.abc import Sequence

from bot.printing.atlas import outlines
from bot.printing.lettering import Lettering
from bot.printing.paper import weathered
from bot.printing.picture import Picture, file_name
from bot.printing.typeset import typeset
from rules.law.whereabouts import Whereabouts
from rules.words.messages import Language, Text, say
from rules.words.names import key_of
from rules.words.stock import Word, named
from rules.words.wording import all_of, sentences

_LONGEST_LINE = 130


def _outline_of(place: Word) -> str | None:
    """A GM's own table may well say Dakota for the Dakota Territory."""
    return next((key for key in (key_of(place), f"{key_of(place)} territory") if key and key in outlines()), None)


def _off_the_map(places: Sequence[Word], party: Whereabouts | None) -> list[Text]:
    everywhere = {key_of(place): place for place in (*places, *([party.place] if party else ()))}
    return [place for place in everywhere.values() if _outline_of(place) is None]


def _legend(name: str | None, *, is_wanted: bool) -> Text:
    if name and is_wanted:
        return say("Where the law wants {name}", name=name)
    if name:
        return say("The law is not looking for {name}", name=name)
    if is_wanted:
        return say("Where the law wants the party")
    return say("The law is not looking for the party")


def draw_map(name: str | None, places: Sequence[Word], party: Whereabouts | None, language: Language) -> Picture:
    """With no name, the places are those of the whole party."""
    lettering = Lettering(language)
    wanted = set(map(_outline_of, places))
    elsewhere = _off_the_map(places, party)
    here = _outline_of(party.place) if party else None
    key = _legend(name, is_wanted=bool(places))
    listed = say("Not on this map: {places}", places=all_of(elsewhere)) if elsewhere else ""
    data = {
        "title": lettering.text(say("THE UNITED STATES")),
        "subtitle": lettering.text(say("and their Territories, 1873")),
        "places": [
            outline
            | {"name": lettering.text(named("place", at) if at else ""), "wanted": at in wanted, "here": at == here}
            for at, outline in outlines().items()
        ],
        "any-wanted": bool(places),
        "wanted": lettering.text(key),
        "party": lettering.text(say("The party is in {where}", where=party.where) if party else ""),
        "elsewhere": lettering.excerpt(listed, _LONGEST_LINE),
        "credit": lettering.text(say("Outlines from the U.S. Census Bureau")),
    }
    description = sentences(
        say("Map of the United States in 1873."),
        say("The party is in {where}.", where=party.where) if party else None,
        say("Not on this map: {places}.", places=all_of(elsewhere)) if elsewhere else None,
        say("{heading}: {places}.", heading=key, places=all_of(places))
        if places
        else say("No place is marked wanted."),
    )
    picture = weathered(typeset("map", data, "png"))
    return Picture(file_name(name, "map.jpg", "party"), picture, lettering.alt(description), lettering.note)
