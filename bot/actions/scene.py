"""What an action works with, and how it is run."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, wraps
from typing import Concatenate, Generic, Literal, ParamSpec, TypeVar

from sqlalchemy.orm import Session

from bot.results import Reply, Result
from bot.storage import queries
from bot.storage.database import Database
from bot.storage.models import Campaign, Character
from rules.dice import Die
from rules.errors import Refusal
from rules.ruleset import Changes, Ruleset, default_rules, rules_with

P = ParamSpec("P")
T = TypeVar("T")

_EDITIONS_KEPT = 32
_editions: dict[str, Ruleset] = {}


def _edition(edition: str, campaign: Campaign) -> Ruleset:
    """The most recently used are kept."""
    kept = _editions.pop(edition, None)
    rules = _editions[edition] = kept or rules_with(campaign.changes or Changes())
    if len(_editions) > _EDITIONS_KEPT:
        del _editions[next(iter(_editions))]
    return rules


@dataclass(frozen=True, slots=True)
class Caller:
    user_id: int
    server_id: int | None = None
    channel_id: int = 0
    # The channel itself, or a thread's parent. None in a DM.
    home_id: int | None = None
    interaction_id: int | None = None
    manages_server: bool = False
    in_forum: bool = False


@dataclass
class Scene:
    session: Session
    caller: Caller
    die: Die
    now: datetime
    # Deliveries stored by this action, to be sent once it has committed.
    deliveries: list[str] = field(default_factory=list)

    @property
    def user_id(self) -> int:
        return self.caller.user_id

    @property
    def server_id(self) -> int:
        if self.caller.server_id is None:
            raise Refusal("Use this in a channel of your server. In a DM you can use /roll dice, /help and /privacy.")
        return self.caller.server_id

    @cached_property
    def here(self) -> Campaign | None:
        """The campaign of this channel."""
        return queries.campaign_in(self.session, self.caller.home_id)

    @cached_property
    def runs(self) -> set[str]:
        """The campaigns of which the caller is a GM."""
        return queries.campaigns_run_by(self.session, self.user_id)

    def rules(self, campaign: Campaign | None) -> Ruleset:
        rules = default_rules()
        if campaign is None:
            return rules
        if campaign.edition is not None:
            rules = _edition(campaign.edition, campaign)
        return replace(rules, d20_ties_pass=True) if campaign.d20_ties_pass else rules

    def rules_for(self, character: Character) -> Ruleset:
        return self.rules(character.plays_in)

    def table_of(self, campaign: Campaign | None) -> int | None:
        """Where a campaign's news goes, or None if that is where the caller is."""
        links = campaign.links if campaign else []
        return None if not links or any(link.channel_id == self.caller.home_id for link in links) else links[0].news_id

    def announce(self, campaign: Campaign | None, result: Result, caller: Result | None = None) -> Reply:
        return Reply(table=result, caller=caller, channel_id=self.table_of(campaign))


@dataclass(frozen=True, slots=True)
class Job(Generic[T]):
    """An action with its arguments, ready to run for a caller."""

    name: str
    needs: Literal["nothing", "reading", "writing"]
    work: Callable[[Scene], T]


def _action(
    needs: Literal["nothing", "reading", "writing"], action: Callable[Concatenate[Scene, P], T]
) -> Callable[P, Job[T]]:
    @wraps(action)
    def job(*args: P.args, **kwargs: P.kwargs) -> Job[T]:
        return Job(f"{action.__module__}.{action.__name__}", needs, lambda scene: action(scene, *args, **kwargs))

    return job


def stateless(action: Callable[Concatenate[Scene, P], T]) -> Callable[P, Job[T]]:
    return _action("nothing", action)


def reads(action: Callable[Concatenate[Scene, P], T]) -> Callable[P, Job[T]]:
    return _action("reading", action)


def writes(action: Callable[Concatenate[Scene, P], T]) -> Callable[P, Job[T]]:
    return _action("writing", action)


@dataclass(frozen=True)
class Stage:
    """Runs jobs against one database, with one die and one clock."""

    database: Database
    die: Die
    clock: Callable[[], datetime]
    _unbound: Session = field(default_factory=Session)

    async def run(self, job: Job[T], caller: Caller) -> tuple[T, list[str]]:
        """What the job returned, and the deliveries it stored."""

        def work(session: Session) -> tuple[T, list[str]]:
            scene = Scene(session, caller, self.die, self.clock())
            return job.work(scene), scene.deliveries

        if job.needs == "nothing":
            return work(self._unbound)
        if job.needs == "reading":
            return await self.database.read(work)
        receipt = None if caller.interaction_id is None else (caller.interaction_id, self.clock())
        return await self.database.write(work, caller.server_id, receipt)
