"""Which results come with a picture."""

from collections.abc import Callable
from functools import partial

from bot.printing.chart import draw_chart
from bot.printing.map import draw_map
from bot.printing.newspaper import draw_newspaper
from bot.printing.picture import Picture
from bot.printing.poster import draw_poster
from bot.printing.sheet import draw_pdf, draw_side
from bot.results import Result
from bot.results.characters import BackShown, FrontShown
from bot.results.law import MapShown, Wanted
from bot.results.newspaper import Newspaper
from bot.results.play import DiceOdds
from rules.words.messages import Language


def drawing_of(result: Result) -> Callable[[Language], Picture] | None:
    match result:
        case Wanted():
            return partial(draw_poster, result.name, result.record, result.portrait, look=result.look)
        case MapShown():
            return partial(draw_map, result.name, result.places, result.party)
        case FrontShown(format="image"):
            return partial(draw_side, result.front, result.portrait, look=result.look)
        case BackShown(format="image"):
            return partial(draw_side, result.back, None, look=result.look)
        case FrontShown(format="pdf"):
            return partial(draw_pdf, result.front, None, result.portrait, look=result.look)
        case BackShown(format="pdf"):
            return partial(draw_pdf, result.front, result.back, result.portrait, look=result.look)
        case Newspaper():
            return partial(draw_newspaper, result.page)
        case DiceOdds():
            return partial(draw_chart, result.odds.expression, result.odds.chances)
    return None
