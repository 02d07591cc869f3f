"""Two more campaigns on the story's server, with people of their own: a long manhunt, and one in French with a pack."""

import re

from tests.support.dice import OUTLAW_FOR_ARSON
from tests.support.files import downloaded
from tests.support.gunfight import CHEST_FOR_9, HEAD_FOR_26, Gunfight, armed, bring_them_in, end_the_fight, foe
from tests.support.packs import pack_of

PEOPLE = ("eve", "fay", "gus")
CHANNELS = ("trail", "french")
NUMBERS = """# La note du MJ.
[categories.outlaw]
chance = 8
"""


class Table:
    """One channel, with a GM and two players. The helpers that take a saloon take this too."""

    def __init__(self, saloon, channel, people):
        self.env, self.channel, self.die = saloon.env, channel, saloon.die
        self.gm, self.ann, self.bob = (person.at(channel) for person in people.values())


class Sequel:
    def __init__(self, saloon):
        people = {name: saloon.person(name) for name in PEOPLE}
        channels = {name: saloon.new_channel(name) for name in CHANNELS}
        self.trail = Table(saloon, channels["trail"], people)
        self.french = Table(saloon, channels["french"], people)
        self.ids = {name: one.id for name, one in (people | channels).items()}


async def _end_the_fight(gm):
    assert (await end_the_fight(gm)).public


async def _the_hunters_die(table):
    gm, fay, fight = table.gm, table.ann, Gunfight(table)
    table.die.script(3)
    await gm("adventure start", title="Two Graves")
    hunters = re.findall(r"^([\w' ]+): .*\nShooting", gm.last_dm, re.MULTILINE)
    await bring_them_in(gm, gm.dms[-1])
    for hunter in hunters:
        shot = await fight.shoots(gm, hunter, *HEAD_FOR_26, *HEAD_FOR_26, shots=2, character="Fay")
        assert "dead" in shot.table
    assert len(hunters) == 2 and "is now 1%" in gm.last_dm
    await _end_the_fight(gm)
    await fay("roll dice", expression="d6", label="over the graves")
    ended = await gm("adventure end")
    await gm.click(await gm.click(ended, "Reveal the rolls…"), "Reveal all of this")


async def _the_quarry_is_caught(table):
    gm = table.gm
    await gm("gm wanted", character="Gus", motives="arson", places="Utah", hunters=1, reward=300)
    table.die.script(99, 4)
    await gm("adventure start", title="Irons")
    await bring_them_in(gm, gm.dms[-1])
    await _end_the_fight(gm)
    await gm("gm capture", character="Gus")
    await gm("adventure end")


async def _a_foe_is_shot_at_and_removed(table):
    gm = table.gm
    await foe(table, "Drover")
    await gm("shootout start", foes="Drover")
    await Gunfight(table).shoots(gm, "Drover", *CHEST_FOR_9, character="Fay")
    await _end_the_fight(gm)
    await gm("npc remove", character="Drover")
    assert "Drover" not in (await gm("npc list")).secret


async def _a_fight_goes_on(table):
    """It is left on Fay's turn in the second round. She has fired twice, Slick is aiming and Tex is down."""
    gm, fay, fight = table.gm, table.ann, Gunfight(table)
    await foe(table, "Slick")
    await foe(table, "Tex")
    table.die.script(20, 10, 5)
    await gm("shootout start", foes="Slick, Tex", nerve=False)
    await fight.shoots(fay, "Tex", *CHEST_FOR_9, *CHEST_FOR_9, shots=2)
    table.die.script(20, 10)
    await gm.click(await fight.panel(gm), "Aim")
    assert all(state in fight.text for state in ("round 2", "turn of Fay", "aiming", "down"))


async def _the_long_trail(table):
    gm, fay, gus = table.gm, table.ann, table.bob
    await gm("campaign create", name="Long Trail")
    await armed(fay, "Fay")
    await armed(gus, "Gus")
    await gus("pings", turn="off")
    table.die.script(*OUTLAW_FOR_ARSON)
    await fay("roll outlaw", character="Fay")
    await _the_hunters_die(table)
    await _the_quarry_is_caught(table)
    await gm("gm wanted", character="Fay", category="criminal", hunters=1, reward=500)
    table.die.script(2)
    await gm("adventure start", title="High Noon")
    assert "Hunters come for Fay" in gm.last_dm
    table.die.script(5)
    await gm("roll dice", expression="d6", label="behind the screen", to="gm")
    await gm.pick(await gm.click(await gm("gm secrets"), "Private rolls"), "behind the screen")
    await _a_foe_is_shot_at_and_removed(table)
    await _a_fight_goes_on(table)
    table.die.script(6)
    await gm("adventure prepare", title="Sundown")
    assert "Hunters come for Fay" in gm.last_dm


async def _in_french(table):
    gm, fay = table.gm, table.ann
    await gm("campaign create", name="Or et Poussière")
    book = await pack_of(gm)
    book.set("Prices", "Mule", "Price", 12)
    book.add("Prices", name="Banjo", price="4.50")
    book.set("Weapons", "Revolver", "Damage", "3D6")
    book["Météo"] = [["Table", "Météo"], ["d2", "Result"], ["1", "Grêle"], ["2", "Poussière"]]
    await gm.click(await gm("table pack", file=("pack.xlsx", book.data)), "Apply")
    numbers = (await downloaded(gm, "table export", name="numbers")).decode()
    await gm.click(await gm("table import", name="numbers", file=("n.toml", (NUMBERS + numbers).encode())), "Apply")
    await fay.make("Héloïse")
    await gm("campaign settings", language="fr")
    table.die.script(*OUTLAW_FOR_ARSON)
    assert "Incendie" in (await fay("roll outlaw", character="Héloïse")).table
    await fay("money add", amount="20")
    assert "Banjo" in (await fay("gear buy", item="Banjo")).table
    table.die.script(7)
    await gm("adventure start", title="L’Été des cendres")


async def play(sequel):
    await _the_long_trail(sequel.trail)
    await _in_french(sequel.french)
