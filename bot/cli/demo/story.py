"""A campaign in mid-story, as the lines that its people typed."""

from dataclasses import dataclass

from bot.results.clicks import EndShootout, FinishAnyway
from rules.words.messages import Text, say

from .rooms import GM, PLAYER_1, PLAYER_2

SEED = 1873


@dataclass(frozen=True, slots=True)
class Step:
    person: str
    # A command, or something said in the channel.
    line: Text
    # The first dice of the command, in the order that docs/design.md promises.
    faces: tuple[int, ...] = ()
    # The verb of a button that is then clicked on the answer.
    then_click: str = ""


STORY = (
    Step(GM, "/campaign create name:Dry Gulch"),
    Step(PLAYER_1, "/character create name:Jesse Calloway"),
    Step(PLAYER_1, "/skill auto"),
    Step(PLAYER_1, "/character finish", then_click=FinishAnyway.verb),
    Step(PLAYER_1, "/gear add item:Colt"),
    Step(PLAYER_2, "/character create name:Ada Whitlock"),
    Step(PLAYER_2, "/skill auto"),
    Step(PLAYER_2, "/character finish", then_click=FinishAnyway.verb),
    Step(PLAYER_2, "/gear add item:Remington"),
    Step(PLAYER_2, "/sheet"),
    Step(GM, say("/adventure start title:A Face on the Wall")),
    Step(GM, say("After nine days on the trail you ride into Dry Gulch. A fresh poster is nailed to the jail door.")),
    # A criminal, wanted in Kansas and Texas for $700, with two hunters on the trail.
    Step(PLAYER_1, "/roll outlaw character:Jesse Calloway", faces=(70, 60, 2, 44, 2, 85, 3, 4, 1)),
    Step(GM, say("/note text:The jail's back wall is only adobe about:Dry Gulch")),
    # Someone knows his face.
    Step(GM, "/gm travel place:Kansas town:Dry Gulch", faces=(12,)),
    Step(PLAYER_2, say("Jesse, pull your hat down. Is anyone watching us?")),
    Step(PLAYER_2, "/roll check name:Observe", faces=(88,)),
    Step(GM, say("Nobody that you can see.")),
    Step(GM, say("/npc create name:Lottie Vane role:saloon keeper")),
    Step(GM, "/npc show character:Lottie Vane reveal:name"),
    Step(PLAYER_2, say("/note text:Has a room for us, and asks no questions about:Lottie Vane share:True")),
    Step(GM, say("At the bar, two cowhands look from the poster to Jesse, and put down their glasses.")),
    Step(GM, "/shootout start foes:2 cowhands grade:green"),
    Step(GM, say("Lottie lays a shotgun on the counter. They remember an errand.")),
    Step(GM, "/shootout end", then_click=EndShootout.verb),
    # The cowhands were extras, so only Lottie is listed.
    Step(GM, "/npc list"),
    Step(GM, "/adventure end"),
    # Jesse is the oldest character, so the first die is his pursuit.
    Step(GM, say("/adventure prepare title:No Room at the Inn"), faces=(4,)),
)
