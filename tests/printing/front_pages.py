"""Newspapers for the printing tests and the benchmark."""

from bot.results.newspaper import FrontPage
from rules.law.whereabouts import Whereabouts
from rules.story.newspaper import WEIGHTS, Edition, Letter, People, Report, Reward
from rules.words.stock import named

GULCH = Whereabouts(place=named("place", "kansas"), town="Dry Gulch")
JESSE, ADA = People.of("Jesse Calloway"), People.of("Ada Whitlock")

EMPTY = FrontPage("The Long Trail", 1, None, Edition())
BUSY = FrontPage(
    "The Long Trail",
    7,
    "No Room at the Inn",
    Edition(
        reports=(
            Report(topic="escape", who=JESSE),
            Report(topic="capture", who=People.of("Jesse Calloway", "Silas Crane"), by=ADA, cents=120_000),
            Report(topic="gunfight", who=ADA, where=GULCH, dead=People.of("Tom Rusk"), fled=People.of("Eli Boone")),
            Report(topic="poster", who=People.of("Cora Hatch"), things=(named("motive", "arson"),), cents=30_000),
            Report(topic="journey", where=GULCH),
            Report(topic="blunder", who=ADA, things=(named("skill", "riding"),)),
        ),
        where=GULCH,
        rewards=(Reward(name="Jesse Calloway", amount=1_400), Reward(name="Cora Hatch", amount=300)),
    ),
    (Letter.of("Lottie Vane", "Keeps the saloon, and owes the bank more than she lets on."),),
)


def fullest(name: str, words: str) -> FrontPage:
    """Every list at its limit, with this for each name and these words for all other text."""
    crowd = People(named=tuple(f"{name[:-1]}{number}" for number in range(3)), count=500)
    where = Whereabouts(place=words[:100], town=words[:100])
    lists = dict.fromkeys(("who", "by", "dead", "down", "taken", "fled"), crowd)
    reports = [
        Report(topic=topic, where=where, times=99, things=(words[:100],) * 3, cents=10**8, **lists) for topic in WEIGHTS
    ]
    rewards = (Reward(name=name, amount=1_000_000),) * 4
    edition = Edition(reports=reports[:8], where=where, rewards=rewards, more_rewards=40, more_letters=97)
    return FrontPage(words[:60], 1000, words[:80], edition, (Letter.of(words[:60], words),) * 3)
