"""Three more campaigns of the story's people, for the controls that work only between fights, or in a paused one."""

import re

from tests.releases.sequel import Table
from tests.support.calendar import Calendar
from tests.support.files import downloaded, imported
from tests.support.gunfight import Gunfight, armed
from tests.support.saloon import HUNTER

CHANNELS = ("town", "jail", "post")


async def _two_issues_are_printed(gm):
    for title in ("Last Orders", "Small Hours"):
        await gm("adventure start", title=title)
        ended = await gm("adventure end")
    await gm.click(ended, "Reword the headline")
    await gm.click(ended, "Back issues")
    await gm("adventure start", title="Closing Time")


async def _notes_and_clocks(gm, player):
    await gm("npc create", name="Marge", role="night clerk")
    await gm.click(await gm("sheet", character="Marge"), "GM: role…")
    await player("note", text="The till is short", about="Nina", share=True)
    await gm.click(await gm("note", text="She saw the wagon", about="Marge"), "Edit…")
    await gm.click(await gm("note"), "Write a note…")
    await gm("clock", name="Chase", size=6, by=2)
    await gm("clock", name="Fuse", size=4, secret=True)
    await gm("clock")


async def _shopping(player):
    await player("money add", amount="500")
    await player.click(await player.click(await player("play"), "Buy"), "Several, or something else…")
    await player("gear add", item="Colt Thunderer")


async def _a_fight_is_won(table):
    """Its spoils are left untaken, and Nina is left hurt."""
    gm, fight = table.gm, Gunfight(table)
    await gm("shootout start", foes="2 gunslingers")
    await fight.heal("Nina", -3)
    foes = re.findall(r"(\w+ \w+) · unhurt", fight.text)
    wanted = foes[0]
    await gm("gm wanted", character=wanted, motives="arson", places="Utah", reward=100)
    await gm("money add", amount="40", character=wanted)
    for name in foes:
        await fight.place(name, state="Surrendered")
    await gm.pick(await gm.click(await fight.end(), "Loot…"), wanted)
    await gm.click(await gm("npc list"), "Keep an extra…")
    await gm.click(await gm("play", character="Nina"), "Health")
    await gm("gm party")


async def _in_town(table):
    gm = table.gm
    await gm("campaign create", name="Quiet Town")
    await armed(table.ann, "Nina")
    await armed(table.bob, "Otis")
    await _two_issues_are_printed(gm)
    await _notes_and_clocks(gm, table.ann)
    await _shopping(table.ann)
    await _a_fight_is_won(table)
    await gm("adventure prepare")


async def _in_jail(table):
    """The party is left there, hurt, with a pack that can be undone and a newcomer's draft."""
    gm, ann = table.gm, table.ann
    await gm("campaign create", name="County Jail")
    pack = await downloaded(gm, "table pack")
    await imported(gm, "numbers", "[prices.mule]\nprice = 7")
    await gm.click(await gm("table pack", file=("pack.xlsx", pack)), "Apply")
    await armed(ann, "Lou")
    await ann("counter set", name="Days", value=1, maximum=9)
    await ann("roll dice", expression="d6")
    assert "Undo it" in (await ann("character undo")).labels
    await gm("adventure start")
    await gm.fill(await gm.click(await gm.click(await gm("play", character="Lou"), "Health"), "Heal or harm…"), "-2")
    await gm("gm wanted", character="the party", motives="arson", places="Utah", reward=50)
    await gm("gm capture", character="the party")
    assert "Heal all" in (await gm("adventure end")).labels
    await table.bob.make("Moe", HUNTER, finish=False)


async def _by_post(table):
    """Nobody answers, so the fight is left paused, with an order waiting."""
    gm, calendar = table.gm, Calendar(table)
    await gm("campaign create", name="Slow Mail", setting="modern")
    await gm("campaign settings", games="both", pace="post", hours=1)
    await armed(table.ann, "Pia")
    await armed(table.bob, "Rex")
    await gm("npc create", name="Quill", role="mail carrier")
    await gm("shootout start", foes="Quill", nerve=False)
    for _ in ("Pia", "Rex"):
        await calendar.skip(1)
        await table.env.bot.dispatcher.act_on_what_is_due()
    board = Gunfight(table).text
    assert "paused" in board
    out_of_turn = table.bob if "▶ Pia" in board else table.ann
    await out_of_turn.click(Gunfight(table).board, "Act")
    assert "Order left" in (await out_of_turn("attack", target="Quill")).secret


def channels_in(saloon):
    return {name: saloon.new_channel(name) for name in CHANNELS}


async def play(saloon, channels, people):
    cast = {name: people[name] for name in ("cat", "dan", "bob")}
    await _in_town(Table(saloon, channels["town"], cast))
    await _in_jail(Table(saloon, channels["jail"], cast))
    await _by_post(Table(saloon, channels["post"], cast))
