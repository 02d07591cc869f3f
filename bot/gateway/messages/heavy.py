"""Drawing in the worker: a heavy reply, whose figures are already there.

Nothing here imports discord.py, which would take a good part of the worker's memory.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from bot import printing
from bot.printing import Picture
from bot.printing.press import attempt
from bot.results import Reply, Result
from bot.results.characters import BackShown, FrontShown
from bot.results.law import MapShown, Wanted
from bot.results.play import DiceOdds
from bot.views import Card, draw
from rules.words.languages import SPOKEN
from rules.words.messages import Language


@dataclass(frozen=True, slots=True)
class Drawn(Result):
    card: Card
    file: tuple[str, bytes] | None
    picture: Picture | None
    wants_picture: bool


def drawing_of(result: Result) -> Callable[[Language], Picture] | None:
    match result:
        case Wanted():
            return partial(printing.draw_poster, result.name, result.record, result.portrait)
        case MapShown():
            return partial(printing.draw_map, result.name, result.places, result.party)
        case FrontShown(format="image"):
            return partial(printing.draw_side, result.front, result.portrait)
        case BackShown(format="image"):
            return partial(printing.draw_side, result.back, None)
        case FrontShown(format="pdf"):
            return partial(printing.draw_pdf, result.front, None, result.portrait)
        case BackShown(format="pdf"):
            return partial(printing.draw_pdf, result.front, result.back, result.portrait)
        case DiceOdds():
            return partial(printing.draw_chart, result.odds.expression, result.odds.chances)
    return None


def _drawn(result: Result, language: Language) -> Drawn:
    card, drawing = draw(result), drawing_of(result)
    picture = attempt(partial(drawing, language)) if drawing else None
    return Drawn(replace(card, file=None), card.file(language) if card.file else None, picture, bool(drawing))


def drawn_apart(languages: Mapping[str, Language], reply: Reply) -> Reply:
    language = languages.get(SPOKEN.get(), languages["en"])
    public, private = (one and _drawn(one, language) for one in (reply.public, reply.private))
    return replace(reply, public=public, private=private)
