"""A setting: a folder of data that is laid over the defaults, and under a campaign's own changes."""

from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator

from rules.core.ruleset import DEFAULT_SETTING, data
from rules.words.errors import Invalid
from rules.words.messages import say
from rules.words.stock import glossary
from rules.words.values import Frozen, Name
from rules.words.wording import one_of

SETTINGS = tuple(dict.fromkeys((DEFAULT_SETTING, *glossary()["setting"])))


def _known(key: str) -> str:
    if key not in SETTINGS:
        raise Invalid(say("the setting must be {names}", names=one_of(SETTINGS)))
    return key


SettingKey = Annotated[Name, AfterValidator(_known)]


class Setting(Frozen):
    # The kind of character that a new campaign takes: a game's key, or "both".
    games: Name = "both"
    # The default tables that it does without.
    without: tuple[Name, ...] = ()
    numbers: dict[str, dict[str, Any]]
    tables: dict[str, dict[str, Any]]


@cache
def setting_called(key: str) -> Setting:
    folder = f"settings/{key}"
    return Setting(**data(folder, "setting"), numbers=data(folder, "numbers"), tables=data(folder, "tables"))
