"""Shootouts, attacks and healing."""

from typing import Literal

from pydantic import Field

from bot.events.base import About, Count, Facts
from bot.events.play import Names
from rules.core.belongings import MOST_GEAR, Item
from rules.core.checks import Check
from rules.fights.moves import Bullet, Condition, Out
from rules.fights.numbers import MOST_SHOTS
from rules.words.messages import Text, say, say_counted
from rules.words.stock import Word, named
from rules.words.values import Line, Name
from rules.words.wording import all_of, dollars, joined, labelled, lower_case, series


def state_of(name: Text, condition: Condition) -> Text:
    states = {
        "unhurt": say("{who} is unhurt"),
        "hurt": say("{who} is hurt"),
        "badly hurt": say("{who} is badly hurt"),
        "down": say("{who} is down"),
        "dying": say("{who} is dying"),
        "dead": say("{who} is dead"),
    }
    return states[condition].filled(who=name)


def bullet_told(bullet: Bullet) -> Text:
    if bullet.location is None:
        return {"fumble": say("fumble"), "miss": say("miss")}.get(bullet.result, say("hit"))
    told = say("{location}, a critical for {damage}") if bullet.result == "critical" else say("{location} for {damage}")
    return told.filled(location=lower_case(bullet.location), damage=bullet.damage)


class AttackRolled(About):
    """The attacker's half, which is private if a hidden figure is behind it. `Attacked` always comes next."""

    kind = "attack roll"
    nature = "roll"
    routine = True

    at: Name
    checks: tuple[Check, ...] = Field(min_length=1, max_length=MOST_SHOTS)

    @property
    def told(self) -> Text:
        return say(
            "{who} rolled {skill} against {target}: {outcomes}",
            who=self.who,
            skill=self.checks[0].goal.name,
            target=self.at,
            outcomes=series(check.outcome for check in self.checks),
        )


class Attacked(About):
    """The target's half, which the table sees."""

    kind = "attack"
    nature = "roll"
    audience = "public"
    routine = True

    # Neither is given for a hidden attacker.
    by: Name | None
    weapon: Word | None
    bullets: tuple[Bullet, ...] = Field(min_length=1, max_length=MOST_SHOTS)
    condition: Condition
    effect: Literal["knocked out", "tied"] | None = None

    @property
    def state(self) -> Text:
        if self.effect is None:
            return state_of(self.who, self.condition)
        told = say("{who} is tied up") if self.effect == "tied" else say("{who} is knocked out")
        return told.filled(who=self.who)

    @property
    def opening(self) -> Text:
        if self.by is None or self.weapon is None:
            return say("Someone unseen attacked {who}", who=self.who)
        return say("{by} attacked {who} ({weapon})", by=self.by, who=self.who, weapon=lower_case(self.weapon))

    @property
    def told(self) -> Text:
        return say(
            "{attack}: {bullets}. {state}",
            attack=self.opening,
            bullets=joined("; ", map(bullet_told, self.bullets)),
            state=self.state,
        )


_DOINGS = {
    "aim": say("{who} took aim"),
    "dodge": say("{who} dodged"),
    "reload": say("{who} reloaded"),
    "cover": say("{who} took cover"),
    "close in": say("{who} closed in on {whom}"),
    "fall back": say("{who} fell back"),
    "flee": say("{who} fled"),
    "surrender": say("{who} surrendered"),
    "tie": say("{who} tied up {whom}"),
    "other": say("{who}: {words}"),
    "hold": say("{who} held back until the end of the round"),
    "late": say("{who} ran out of time"),
}


class Moved(About):
    """A turn that took no die."""

    kind = "ready"
    routine = True

    how: Literal[
        "aim", "dodge", "reload", "cover", "close in", "fall back", "flee", "surrender", "tie", "other", "hold", "late"
    ]
    whom: Line = ""
    # What "something else" was.
    words: Line = ""

    @property
    def told(self) -> Text:
        return _DOINGS[self.how].filled(who=self.who, whom=self.whom, words=self.words)


class NerveLost(About):
    kind = "nerve"
    audience = "public"
    routine = True

    fled: bool

    @property
    def told(self) -> Text:
        told = say("{who} lost all nerve, and ran") if self.fled else say("{who} lost all nerve, and surrendered")
        return told.filled(who=self.who)


class HandsUpCalled(About):
    kind = "hands up"
    nature = "roll"
    audience = "public"
    routine = True

    # None for a hidden fighter.
    by: Name | None
    # None if the challenger's figure is hidden.
    check: Check | None
    answer: Literal["refused", "surrendered", "asked"]

    @property
    def told(self) -> Text:
        told = {
            "refused": say("{by} called “Hands up!”, and {who} fights on"),
            "surrendered": say("{by} called “Hands up!”, and {who} surrendered"),
            "asked": say("{by} called “Hands up!”, and has the drop on {who}"),
        }
        return told[self.answer].filled(by=self.by or say("Someone unseen"), who=self.who)


class GritRolled(About):
    kind = "grit"
    nature = "roll"
    audience = "public"
    routine = True

    # None if the figure is hidden.
    check: Check | None
    got_up: bool

    @property
    def told(self) -> Text:
        told = say("{who} showed grit, and got up") if self.got_up else say("{who} tried to get up, and could not")
        return told.filled(who=self.who)


class StandingRuled(About):
    """A GM put someone out of a fight, or back in it."""

    kind = "standing in a fight"
    routine = True

    out: Out | None

    @property
    def told(self) -> Text:
        told = {
            None: say("{who} is back in the fight"),
            "surrendered": _DOINGS["surrender"],
            "tied": say("{who} is tied up"),
            "fled": _DOINGS["flee"],
        }
        return told[self.out].filled(who=self.who)


class Looted(About):
    """It holds what changed hands, and nothing of what was left."""

    kind = "loot"
    nature = "transfer"
    audience = "public"

    by: Name
    gear: tuple[Item, ...] = Field(max_length=2 * MOST_GEAR)
    cents: Count
    currency: Name

    @property
    def told(self) -> Text:
        things = [item.label for item in self.gear]
        if self.cents:
            things.append(dollars(self.cents, self.currency))
        return say("{by} took {things} from {who}", by=self.by, things=all_of(things), who=self.who)


def counts_as(name: Text, kind: Word | None) -> Text:
    if kind is None:
        return say("{item} counts as no weapon or armour", item=name)
    return say("{item} counts as: {kind}", item=name, kind=lower_case(kind))


class GearCounted(About):
    kind = "gear counted"
    nature = "edit"
    routine = True

    item: Word
    counts_as: Word | None

    @property
    def told(self) -> Text:
        return labelled(self.who, counts_as(self.item, self.counts_as))


class Treated(About):
    kind = "first aid"
    nature = "roll"
    audience = "public"
    routine = True

    by: Name
    # None if the healer's figure is hidden.
    check: Check | None
    # None if the check failed.
    healed: Count | None

    @property
    def told(self) -> Text:
        if self.healed is None:
            return say("{by} could do nothing for {who}", by=self.by, who=self.who)
        return say_counted(
            "{by} patched up {who}, for {count} hit point",
            "{by} patched up {who}, for {count} hit points",
            self.healed,
            by=self.by,
            who=self.who,
        )


class Healed(About):
    """By a GM, who can also take hit points away."""

    kind = "heal"
    nature = "ruling"
    routine = True

    amount: int = Field(ge=-100_000, le=100_000)

    @property
    def told(self) -> Text:
        if self.amount < 0:
            return say_counted(
                "{who} lost {count} hit point", "{who} lost {count} hit points", -self.amount, who=self.who
            )
        return say_counted(
            "{who} got back {count} hit point", "{who} got back {count} hit points", self.amount, who=self.who
        )


class UnseenTurns(Facts):
    kind = "turn"
    audience = "gm"

    hidden: Names
    before: Name

    @property
    def told(self) -> Text:
        return say(
            "Unseen, before {next}: it is the turn of {names}", next=self.before, names=joined(" → ", self.hidden)
        )


class ShootoutEnded(Facts):
    kind = "shootout"

    rounds: Count
    fighters: Names
    down: Names = ()
    dead: Names = ()
    surrendered: Names = ()
    tied: Names = ()
    fled: Names = ()

    @property
    def told(self) -> Text:
        told = say_counted("A shootout of {count} round", "A shootout of {count} rounds", self.rounds)
        fallen = (
            say("{condition}: {names}", condition=named("condition", condition), names=all_of(names))
            for condition in ("down", "dead", "surrendered", "tied", "fled")
            if (names := getattr(self, condition))
        )
        opening = say("{shootout}, with {names}", shootout=told, names=all_of(self.fighters)) if self.fighters else told
        return joined("; ", (opening, *fallen))
