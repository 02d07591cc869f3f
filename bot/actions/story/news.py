"""From the events that the table saw to a newspaper's reports."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from sqlalchemy import select

from bot.actions.base.context import Context
from bot.events import Facts, kinds_of
from bot.events.belongings import GearBought
from bot.events.campaigns import SeatChanged
from bot.events.characters import Finished, Killed, Retired
from bot.events.fights import Attacked, Looted, ShootoutEnded
from bot.events.law import (
    Captured,
    Escaped,
    Hanged,
    Pardoned,
    RecognitionRolled,
    RecordRolled,
    RecordWritten,
    Released,
    RewardPaid,
    Travelled,
)
from bot.events.play import CheckRolled
from bot.storage.models import Adventure, Character, Event
from rules.law.tables import MURDER
from rules.law.whereabouts import Whereabouts
from rules.story.newspaper import MOST_NAMED, MOST_REPORTS, People, Report, Topic
from rules.words.stock import Word
from rules.words.wording import DOLLAR

# Each group is read up to its own limit, so that a flood of small things pushes out nothing that matters.
_GROUPS = (
    kinds_of(Captured, RewardPaid, Escaped, Hanged, Released, Pardoned, Killed, ShootoutEnded),
    kinds_of(RecordRolled, RecordWritten, RecognitionRolled, Travelled, Finished, SeatChanged, Retired),
    kinds_of(Attacked),
    kinds_of(Looted, GearBought, CheckRolled),
)
_LATEST_OF_A_GROUP = 500
# Of these, one is enough.
_ANECDOTES: tuple[Topic, ...] = ("looting", "purchase", "feat", "blunder")


@dataclass(frozen=True, slots=True)
class _Seen:
    facts: Facts
    # Whether it happened to a player's character.
    of_the_party: bool


@dataclass(slots=True)
class _Item:
    """One event's share of a report."""

    who: list[str]
    by: list[str] = field(default_factory=list)
    things: list[Word] = field(default_factory=list)
    cents: int = 0
    currency: str = DOLLAR
    dead: list[str] = field(default_factory=list)
    down: list[str] = field(default_factory=list)
    taken: list[str] = field(default_factory=list)
    fled: list[str] = field(default_factory=list)
    # The desk fills these in.
    where: Whereabouts | None = None
    of_the_party: bool = False
    turn: int = 0


def _seen_by_the_table(context: Context, adventure: Adventure) -> list[_Seen]:
    public = (
        select(Event.id, Event.facts, Character.owner_id)
        .outerjoin(Character, Character.id == Event.character_id)
        .where(Event.adventure_id == adventure.id, Event.audience == "public", ~Event.undone)
        .order_by(Event.id.desc())
        .limit(_LATEST_OF_A_GROUP)
    )
    rows = [row for kinds in _GROUPS for row in context.session.execute(public.where(Event.kind.in_(kinds)))]
    return [_Seen(row.facts, row.owner_id is not None) for row in sorted(rows, key=lambda row: row.id)]


class _Desk:
    """Sorts events by topic, in the order in which they happened."""

    def __init__(self, where: Whereabouts | None) -> None:
        self.items: defaultdict[Topic, list[_Item]] = defaultdict(list)
        self._where = where
        self._turn = 0
        self._of_the_party = False
        # Those who were paid for the capture that comes next.
        self._captors: list[str] = []

    def _file(self, topic: Topic, item: _Item) -> None:
        item.where = self._where
        item.of_the_party = self._of_the_party
        item.turn = self._turn
        self.items[topic].append(item)

    def _withdraw(self, topic: Topic, names: Collection[str], *, party_too: bool = True) -> bool:
        """Take out what later events have overtaken, and say whether there was any."""
        before = self.items[topic]
        self.items[topic] = [
            item for item in before if item.who[0] not in names or (item.of_the_party and not party_too)
        ]
        return len(self.items[topic]) < len(before)

    def read(self, seen: _Seen) -> None:
        self._turn += 1
        self._of_the_party = seen.of_the_party
        self._read_of_the_law(seen.facts)
        self._read_of_violence(seen.facts)
        self._read_of_daily_life(seen.facts)

    def _read_of_the_law(self, facts: Facts) -> None:
        match facts:
            case RewardPaid():
                self._captors.append(facts.who)
            case Captured():
                paid = 100 * facts.reward if self._captors else 0
                item = _Item([facts.who], by=self._captors, cents=paid, currency=facts.currency)
                self._file("capture" if facts.alive else "body", item)
                self._captors = []
                self._withdraw("poster", [facts.who])
            case Escaped():
                self._file("escape", _Item([facts.who]))
            case Hanged():
                self._file("hanging", _Item([facts.who]))
            case Released() | Pardoned(was_wanted=True):
                self._withdraw("poster", [facts.who])
                self._file("freedom", _Item([facts.who]))
            case RecordRolled() | RecordWritten():
                self._withdraw("poster", [facts.who])
                # Only the first few are printed.
                crimes = [motive.crime for motive in sorted(facts.motives, key=lambda one: one.role != MURDER)]
                self._file(
                    "poster", _Item([facts.who], things=crimes, cents=100 * facts.reward, currency=facts.currency)
                )
            case RecognitionRolled(recognized=True):
                self._file("sighting", _Item([facts.who]))

    def _read_of_violence(self, facts: Facts) -> None:
        match facts:
            case Attacked(condition="dead") | Killed(revived=False):
                self._file("death", _Item([facts.who]))
            case Attacked():
                self._file("attack", _Item([facts.who], by=[facts.by] if facts.by else []))
            case Killed(revived=True):
                self._revive(facts.who)
            case ShootoutEnded() if facts.rounds and facts.fighters:
                self._end_fight(facts)

    def _end_fight(self, ended: ShootoutEnded) -> None:
        """Its report takes in its attacks and its dead, though a player's character still gets an obituary."""
        attacked = self._withdraw("attack", ended.fighters)
        self._withdraw("death", ended.dead, party_too=False)
        item = _Item(
            list(ended.fighters),
            dead=list(ended.dead),
            down=list(ended.down),
            taken=[*ended.surrendered, *ended.tied],
            fled=list(ended.fled),
        )
        self._file("gunfight" if attacked or ended.dead or ended.down else "standoff", item)

    def _revive(self, name: str) -> None:
        """A death that is taken back before it is printed needs no correction."""
        unprinted = self._withdraw("death", [name])
        for gunfight in self.items["gunfight"]:
            if name in gunfight.dead:
                gunfight.dead.remove(name)
                gunfight.down.append(name)
                unprinted = True
        if not unprinted:
            self._file("revival", _Item([name]))

    def _read_of_daily_life(self, facts: Facts) -> None:
        match facts:
            case Travelled():
                self._where = facts.to
                self._file("journey", _Item([]))
            case Finished() | SeatChanged(move="admit") if self._of_the_party:
                self._file("newcomer", _Item([facts.who]))
            case Retired(how="retired") if self._of_the_party:
                self._file("retirement", _Item([facts.who]))
            case Retired(how="returned"):
                self._withdraw("retirement", [facts.who])
            case Looted():
                self._file("looting", _Item([facts.who], by=[facts.by], cents=facts.cents))
            case GearBought() if facts.cents:
                bought = _Item([facts.who], things=[facts.item.name], cents=facts.cents, currency=facts.currency)
                self._file("purchase", bought)
            case CheckRolled() if facts.check.critical or facts.check.fumble:
                item = _Item([facts.who], things=[facts.check.goal.name])
                self._file("feat" if facts.check.critical else "blunder", item)


def _people(lists: Iterable[list[str]]) -> People:
    return People.of(*(name for names in lists for name in names))


def _report(topic: Topic, items: list[_Item]) -> Report:
    """The party's characters are named first, and then the latest."""
    items = sorted(items, key=lambda item: (item.of_the_party, item.turn), reverse=True)
    if topic in _ANECDOTES:
        items = [max(items, key=lambda item: item.cents)]
    first = items[0]
    in_one_place = topic == "journey" or all(item.where == first.where for item in items)
    things = dict.fromkeys(thing for item in items for thing in item.things)
    return Report(
        topic=topic,
        who=_people(item.who for item in items),
        of_the_party=first.of_the_party,
        by=_people(item.by for item in items),
        where=first.where if in_one_place else None,
        times=len(items),
        things=tuple(things)[:MOST_NAMED],
        cents=sum(item.cents for item in items),
        currency=first.currency,
        dead=_people(item.dead for item in items),
        down=_people(item.down for item in items),
        taken=_people(item.taken for item in items),
        fled=_people(item.fled for item in items),
    )


def reports_of(context: Context, adventure: Adventure, ended_in: Whereabouts | None) -> tuple[Report, ...]:
    """The weightiest first, and the later of two that weigh the same."""
    events = _seen_by_the_table(context, adventure)
    starts = (seen.facts.came_from for seen in events if isinstance(seen.facts, Travelled))
    desk = _Desk(next(starts, ended_in))
    for seen in events:
        desk.read(seen)
    reports = [_report(topic, items) for topic, items in desk.items.items() if items]
    reports.sort(key=lambda report: (report.weight, desk.items[report.topic][-1].turn), reverse=True)
    return tuple(reports[:MOST_REPORTS])
