"""The registry of games. Nothing outside a game's own package asks which game a sheet is from."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.game import Game
from rules.lifepath.game import LIFEPATH
from rules.lifepath.sheet import LifeSheet
from rules.western.game import WESTERN
from rules.western.sheet import WesternSheet

Kind = Literal["western", "lifepath"]
AnySheet = Annotated[WesternSheet | LifeSheet, Field(discriminator="kind")]
GAMES: dict[Kind, Game[AnySheet]] = {"western": WESTERN, "lifepath": LIFEPATH}


def usual_game(games: Kind | Literal["both"]) -> Game[AnySheet]:
    """The game of a campaign's characters, unless someone asks for the other."""
    return GAMES["western" if games == "both" else games]
