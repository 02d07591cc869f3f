"""The worst legal request of each kind. Each sets its scene, and returns the request."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from itertools import cycle

from benchmarks import worst
from benchmarks.heavy_user import HeavyUser, Send
from benchmarks.worst import Json
from bot import limits

EVENTS, PORTRAITS = 100_000, 120
Scene = Callable[[HeavyUser, Json], Awaitable[Send]]


@dataclass(frozen=True)
class Kind:
    label: str
    # Some answer must hold these words, or the work was not done.
    proof: str
    scene: Scene
    # Whether it stores or erases a long history in one write, which other writes may wait for.
    holds_writes: bool


KINDS: list[Kind] = []


def kind(label: str, proof: str, *, holds_writes: bool = False) -> Callable[[Scene], None]:
    return lambda scene: KINDS.append(Kind(label, proof, scene, holds_writes))


def _plain(label: str, proof: str, command: str, /, **options: str | Callable[[], bytes]) -> None:
    @kind(label, proof)
    async def _(user: HeavyUser, small: Json) -> Send:
        await user.does("campaign create", name="Mine")
        return user.command(command, **{name: one if isinstance(one, str) else one() for name, one in options.items()})


async def _imports(user: HeavyUser, campaign: Json, name: str = "Mine") -> None:
    answer = await user.does("campaign import", file=worst.zipped(campaign), name=name)
    assert "Imported" in answer.text, answer.text


def in_turn(sends: list[Send]) -> Send:
    turns = cycle(sends)
    return lambda: next(turns)()


_plain("For comparison, `/roll dice 1d6`", "1d6", "roll dice", expression="1d6")
_plain("`/odds 1d250*1000+1d250`", "average", "odds", expression="1d250*1000+1d250")
_plain("`/table import` of 6,000 motives", "2,000 rows", "table import", name="motives", file=lambda: worst.motives(3))


@kind("`/character portrait` of 17 megapixels", "new portrait")
async def _(user: HeavyUser, small: Json) -> Send:
    await user.does("character create", name="Face")
    return user.command("character portrait", image=worst.photograph())


@kind("`/table show` on rules that are never cached", "Tale")
async def _(user: HeavyUser, small: Json) -> Send:
    await user.does("campaign create", name="Own 0")
    await user.adopts("Tales", worst.prose())
    campaign = json.loads((await user.does("campaign export")).messages[0]["files"][0])
    tales = campaign["changes"]["tables"]["tales"]
    rows = [row | {"outcomes": [{"text": "Tale"}]} for row in tales["rows"]]
    campaign["changes"]["tables"] |= {
        f"t{at}": tales | {"name": f"t{at}", "rows": rows} for at in range(limits.RESULTS_A_CAMPAIGN // len(rows) - 1)
    }
    for number in range(1, 6):
        await user.does("campaign unlink")
        await _imports(user, campaign, f"Own {number}")
    return in_turn([user.command("table show", name="Tales", campaign=f"Own {number}") for number in range(1, 6)])


@kind("`/gm party`, of 1,000", "The party of")
async def _(user: HeavyUser, small: Json) -> Send:
    await _imports(user, worst.with_party(small, limits.CHARACTERS_MADE))
    return user.command("gm party")


@kind("`/gm secrets`, 100 with 20 hunters each", "Briefing for")
async def _(user: HeavyUser, small: Json) -> Send:
    await _imports(user, worst.with_party(small, limits.LARGEST_PARTY))
    await user.does("adventure prepare")
    return user.command("gm secrets")


def _largest(small: Json) -> list[bytes]:
    return worst.in_parts(
        worst.with_real_history(worst.with_party(small, PORTRAITS, portraits=PORTRAITS), small, EVENTS)
    )


async def _imports_the_largest(user: HeavyUser, small: Json) -> None:
    send = await user.parts_in_hand(*_largest(small))
    answer = await (await send()).answer()
    assert "Imported" in answer.text, answer.text


@kind("`/campaign export`, 100,000 events and 120 portraits", "parts. Keep them all")
async def _(user: HeavyUser, small: Json) -> Send:
    await _imports_the_largest(user, small)
    return user.command("campaign export")


@kind("`/campaign import` of its parts", "Imported", holds_writes=True)
async def _(user: HeavyUser, small: Json) -> Send:
    return await user.parts_in_hand(*_largest(small))


@kind("`/campaign delete`, of 100,000 events", "has been deleted", holds_writes=True)
async def _(user: HeavyUser, small: Json) -> Send:
    await _imports_the_largest(user, small)
    return user.fill(await user.does("campaign delete"), small["name"])
