"""What the guide posts."""

from dataclasses import dataclass
from enum import StrEnum

from rules.campaign import default_rules
from rules.core.setting import setting_called
from rules.words.messages import Text, say
from rules.words.stock import named
from rules.words.wording import joined

from .markdown import Code
from .rooms import GM, PLAYER_1


class Door(StrEnum):
    """The guide's own buttons, which the bot never hears of."""

    STORY = "demo-story"
    SALOON = "demo-saloon"


@dataclass(frozen=True, slots=True)
class Post:
    text: Text
    button: tuple[Door, Text] | None = None


def _steps(*steps: tuple[str, Text]) -> Text:
    return joined(
        "\n",
        (
            say("{number}. As **{person}**: {step}", number=number, person=person, step=step)
            for number, (person, step) in enumerate(steps, 1)
        ),
    )


_GREETING = (
    say("## Welcome to Tinstar"),
    say("Choose who you are at the top, and type or paste each line below. **Tour** brings you back here."),
)
_SMALL_PRINT = say(
    "-# This is the real bot on a simulated Discord, and nothing is kept. The page shows one channel, so "
    "a DM appears in it, for its recipient alone, and you cannot type into one. Its dates are not "
    "today's. To attach a file, pick the command from the list that opens as you type."
)

_WESTERN_TOUR = Post(
    joined(
        "\n",
        (
            *_GREETING,
            _steps(
                (GM, Code(say("/campaign create name:Dust and Silver"))),
                (PLAYER_1, say("{line}, then **Finish**", line=Code(say("/character create name:Edward Lawrence")))),
                (PLAYER_1, say("{line}, and choose Edward", line=Code(say("/roll outlaw")))),
                (PLAYER_1, Code(say("/sheet"))),
                (GM, say("{line}, and read your DM", line=Code(say("/adventure prepare")))),
            ),
            "\n",
            say("Then try `/play` and `/help`. Or skip ahead with the button, which leaves this channel as it is."),
            _SMALL_PRINT,
        ),
    ),
    (Door.STORY, say("Visit a campaign in mid-story")),
)

AFTER_THE_STORY = Post(
    joined(
        "\n",
        (
            say("**Your turn.** Real commands played everything above, with loaded dice. From here they are fair."),
            _steps(
                (GM, say("read your last two DMs: Jesse was recognized, hunters are coming, and there are leads")),
                (PLAYER_1, say("{line}, and see that you got no DM", line=Code(say("/map")))),
                (GM, say("on the briefing, **Start**, then **Bring them in**")),
                (PLAYER_1, say("**Act** when your turn comes. The GM has **Run the foes**")),
                (GM, say("{line}, then **Escape**", line=Code(say("/gm capture character:Jesse Calloway")))),
                (GM, say("{line}, and pin up some work", line=Code(say("/bounties")))),
            ),
        ),
    ),
    (Door.SALOON, say("Back to the saloon")),
)


def _lifepath_tour(setting: str) -> Post:
    create = say("/campaign create name:Night Shift setting:{setting}", setting=setting)
    foes = say(
        "/shootout start foes:{archetype}", archetype=named("archetype", default_rules(setting).archetype(None)[0])
    )
    steps = _steps(
        (GM, Code(create)),
        (
            PLAYER_1,
            say("{line}, choose some terms, then **Stop here**", line=Code(say("/lifepath start name:Sam Reyes"))),
        ),
        (GM, say("{line}, read your DM, then **Start**", line=Code(say("/adventure prepare")))),
        (PLAYER_1, say("{line}, for checks and shopping", line=Code(say("/play")))),
        (GM, Code(foes)),
    )
    return Post(joined("\n", (*_GREETING, steps, "\n", _SMALL_PRINT)))


def welcome(setting: str) -> tuple[str, Post]:
    """The name of the first channel, and its tour. The campaign in mid-story is a western."""
    if setting_called(setting).games == "lifepath":
        return "table", _lifepath_tour(setting)
    return "saloon", _WESTERN_TOUR


def mistake(line: str, reason: Text) -> Post:
    """It repeats the line, which has left the message box, so that it can be copied and mended."""
    return Post(joined("\n", (say("{line} did not run.", line=Code(" ".join(line.split())[:300])), reason)))
