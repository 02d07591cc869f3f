"""Orders and hidden foes change nothing that the table sees of a fight by post, nor when it sees it."""

import re

import pytest

from tests.secrecy.test_gunfights import as_seen
from tests.support.calendar import Calendar
from tests.support.gunfight import MISS, Gunfight, foe
from tests.support.saloon import open_saloon


async def _nothing(fight):
    pass


async def _an_order_that_no_longer_fits(fight):
    await fight.bob("gear add", item="Derringer", back=True)
    assert "Order left" in (await fight.bob("attack", target="Slick", weapon="Derringer")).secret
    await fight.bob("gear remove", item="Derringer")
    assert "no longer fits" in (await fight.panel(fight.bob)).secret


async def _a_hidden_foe(fight):
    await foe(fight.saloon, "Shade")
    fight.die.script(12)
    await fight.gm("shootout join", character="Shade")
    assert "Shade took aim" in (await fight.moves(fight.gm, "Aim", of="Shade")).secret


async def what_ann_sees(secret):
    """Every six hours, until the fight has paused and been carried on."""
    async with open_saloon("sqlite://") as saloon:
        calendar = Calendar(saloon)
        await saloon.gm("campaign create", name="Dust")
        await saloon.gm("campaign settings", pace="post")
        fight, ann, seen = await Gunfight.begun(saloon), saloon.ann, []
        await calendar.passes(5)
        seen.append(await calendar.watch(secret(fight)))
        hidden_throw = [20] * (secret is _a_hidden_foe)
        fight.die.script(1, 1, 1, 20, *hidden_throw)
        for hours in (1, *[6] * 9):
            seen.append(await calendar.passes(hours))
            seen.append(await fight.panel(ann))
        if secret is _a_hidden_foe:
            seen[0].public += (await fight.moves(fight.gm, "Dodge", of="Shade")).public
        assert "paused" in fight.text
        fight.die.script(1, MISS)
        seen += [await ann.click(fight.board, "Carry on"), await ann("character history")]
        names = {saloon.gm.id: "gm", ann.id: "ann", saloon.bob.id: "bob"}
        shown = [(as_seen(one.messages), [names[who] for ping in one.pings for who in ping]) for one in seen]
        return [(re.sub(r"<t:\d+|\d{15,}", "", text), pinged) for text, pinged in shown], as_seen(ann.dms)


@pytest.mark.parametrize("secret", [_an_order_that_no_longer_fits, _a_hidden_foe])
async def test_the_table_sees_the_same_at_the_same_hours(secret):
    usual = await what_ann_sees(_nothing)
    assert [who for _, pinged in usual[0] for who in pinged] == ["ann", "bob", "bob", "gm", "ann"]
    assert await what_ann_sees(secret) == usual
