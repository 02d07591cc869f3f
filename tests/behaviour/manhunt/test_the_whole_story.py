import re

from tests.support.dice import OUTLAW_FOR_ARSON
from tests.support.gunfight import HEAD_FOR_26, Gunfight, armed, bring_them_in, end_the_fight
from tests.support.saloon import text_of


async def hunters_left(gm):
    return re.findall(r"^([\w' ]+): .*\nShooting", (await gm("gm hunters")).secret, re.MULTILINE)


async def test_from_the_poster_to_the_last_hunter_and_the_one_after(saloon):
    gm, ann, bob, die, fight = saloon.gm, saloon.ann, saloon.bob, saloon.die, Gunfight(saloon)
    await armed(ann, "Ann")
    await armed(bob, "Bob")

    # Wanted.
    die.script(*OUTLAW_FOR_ARSON)
    assert "$200 alive" in (await ann("roll outlaw", character="Ann")).table
    assert "Ann\n$200 alive · Outlaw\nIn Texas" in (await bob("bounties")).table
    die.script(4)
    await gm("adventure start", title="Red River")
    briefing = gm.dms[-1]
    assert "Hunters come for Ann" in gm.last_dm and "Estimate: the party" in gm.last_dm
    first, second = await hunters_left(gm)

    # Travel, and recognized.
    die.script(10)
    assert "Wanted here: Ann" in (await gm("gm travel", place="Texas", town="Waco")).table
    assert "Ann is recognized in Texas" in (await gm.pick(gm.dms[-1], "Ann is")).table
    assert "The party is in Waco, Texas" in (await bob("map")).attachment.description

    # The hunters, and the gunfight.
    assert not [message for message in saloon.channel.history() if first in text_of(message)]
    await bring_them_in(gm, briefing)
    assert all(name in fight.text for name in ("Ann", "Bob", first, second))

    async def shoot_dead(name):
        for _ in range(2):
            if name in await hunters_left(gm):
                await fight.shoots(gm, name, *HEAD_FOR_26, character="Bob")
        assert name not in await hunters_left(gm)

    await shoot_dead(first)
    assert await hunters_left(gm) == [second] and "last hunter" not in gm.last_dm
    await end_the_fight(gm)

    # Capture and escape.
    jailed = await gm("gm capture", character="Ann", by=second)
    assert f"{second} gets $200" in jailed.table and "stamped CAPTURED" in jailed.attachment.description
    assert "in jail" in (await bob("bounties")).table
    die.script(1)
    assert "Escape (jailed for arson)" in (await gm.click(jailed, "Escape")).table

    # A larger record.
    offer = await gm("gm wanted", character="Ann", motives="+murder")
    die.script(2, 4, 1)
    assert "$600 dead or alive" in (await gm.click(offer, "Raise to criminal")).table
    posse = await hunters_left(gm)
    assert len(posse) == 4 and posse[0] == second

    # The next adventure brings the survivor back, with the new ones. The last of them dies.
    die.script(10)
    log = saloon.file((await gm("adventure start", title="No Quarter")).log).decode()
    for told in ("arrives in Waco", "is recognized", f"{first} is gone", "is captured", "is paid", "breaks out"):
        assert told in log
    await bring_them_in(gm, gm.dms[-1])
    for name in posse:
        assert "last hunter" not in gm.last_dm
        await (shoot_dead(name) if name == posse[-1] else gm("gm kill", character=name))
    assert "The last hunter after Ann is gone. The chance of a new one is now 1%" in gm.last_dm
    await end_the_fight(gm)

    # The 1% roll.
    die.script(2)
    await gm("adventure start", title="Quiet Days")
    assert "Ann, a new hunter: 2 against 1%, miss" in gm.last_dm
    die.script(1)
    await gm("adventure start", title="One More")
    assert "A new hunter takes up the trail of Ann" in gm.last_dm and "Estimate: the party" in gm.last_dm
    (newcomer,) = await hunters_left(gm)
    await bring_them_in(gm, gm.dms[-1])
    assert newcomer in fight.text and newcomer not in (first, *posse)

    assert gm.dms and not ann.dms and not bob.dms
