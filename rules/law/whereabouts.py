"""Where a party is. The table knows it."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.words.messages import Renderer, Text, say
from rules.words.stock import Stock, Word, glossary
from rules.words.values import Frozen, Name
from rules.words.wording import all_of

# The context of these translations in a catalogue.
AT_A_PLACE = "place, with any preposition that {where} needs"
ANY_PLACE = "{place}"


@dataclass(frozen=True, slots=True)
class _At:
    place: Word

    def render(self, renderer: Renderer) -> str:
        place, translated = self.place, renderer.language.catalogue.pgettext
        if isinstance(place, Stock) and (name := glossary()["place"].get(place.key)):
            return renderer.typed(translated(AT_A_PLACE, name))
        return translated(AT_A_PLACE, ANY_PLACE).format(place=renderer(place))


def at(place: Word) -> Text:
    """For a sentence's `{where}`. English has one “in” for every place, but French has “au Texas” and “en Floride”."""
    return _At(place)


def at_all_of(places: Iterable[Word]) -> Text:
    return all_of(map(at, places))


class Whereabouts(Frozen):
    place: Word
    town: Name | None = None

    @property
    def told(self) -> Text:
        return say("{town}, {place}", town=self.town, place=self.place) if self.town else self.place

    @property
    def nearest(self) -> Text:
        """For a sentence's `{where}`: the town alone, if there is one."""
        return at(self.town or self.place)

    @property
    def where(self) -> Text:
        return say("{town}, {place}", town=at(self.town), place=at(self.place)) if self.town else at(self.place)
