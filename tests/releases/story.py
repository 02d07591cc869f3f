"""One campaign that leaves something in every table, and posts every kind of button, menu and form."""

import re
from io import BytesIO

from PIL import Image

from tests.support.dice import CRIMINAL_FOR_MURDER, OUTLAW_FOR_ARSON
from tests.support.saloon import HUNTER

PEOPLE = ("gm", "ann", "bob", "cat", "dan")
NUMBERS = b"""# The GM's own note.
[categories.outlaw]
chance = 7

[terms."pony express"]
story = "rode for the Pony Express"
"""
MOTIVES = "1-2 Meurtre\n3 Évasion\n4-6 Bagarre / Fausse monnaie".encode()
SKILLS = b"Skill,Category,Base\nPoker,Daily Life,40\nObserve,Adventure,25\nMemorize a face,Adventure,30\n"
SEVENS, CHILDHOOD, SCHOOL = (3, 4) * 6, (1, 1, 1, 1, 3, 4), (3, 4) * 4
DECORATED_IN_THE_ARMY = (6, 6, 3, 4, 4, 4, 4, 5, 6, 6)


def cast(saloon):
    return {name: getattr(saloon, name, None) or saloon.person(name) for name in PEOPLE}


async def _import(gm, name, data, **options):
    return await gm.click(await gm("table import", name=name, file=("table.txt", data), **options), "Apply")


async def _westerners(saloon, gm, ann, cat):
    face = BytesIO()
    Image.new("RGB", (8, 8), "tan").save(face, "PNG")
    await ann.make_hunter("Seán O’Malley", finish=False)
    saloon.die.script(*CRIMINAL_FOR_MURDER)
    await ann("roll outlaw", character="Seán")
    await ann("skill auto")
    await ann("character hide", skill="gambling")
    assert "is finished" in (await ann.finish(await ann("sheet"))).secret
    await ann("character portrait", image=("face.png", face.getvalue()))
    await ann("gear add", item="Rope", count=2)
    await ann("gear add", item="Stolen watch", back=True)
    await ann("money add", amount="13.50")
    await ann("counter set", name="Wounds", value=1, maximum=9)
    await ann("macro save", name="Look", expression="1d100 <= {observe}")
    await cat.click(await cat("character list"), "Make a character…")
    await cat.make("Cat")
    await cat("roll opposed", name="memorize a face", against="Seán")
    saloon.die.script(*OUTLAW_FOR_ARSON)
    await cat("roll outlaw", character="Cat")
    await gm("gm adjust", character="Cat", name="observe", amount=5, reason="a spyglass")
    await gm("gm award", points=5)


async def _lives(saloon, bob):
    saloon.die.script(*SEVENS, *[1] * 6)
    await bob.click(await bob.click(await bob("lifepath start", name="Tim"), "Urban"), "Roll another")
    saloon.die.script(*SEVENS, *CHILDHOOD, *SCHOOL, *DECORATED_IN_THE_ARMY)
    await bob("lifepath quick", name="Kit", terms="rural, school, army")


async def _adventures(saloon, gm, ann, bob, cat):
    saloon.die.script(1, 1, 2, 100)
    await gm("adventure start", title="Cold Trail")
    await gm.pick(await gm("gm hunters"), "is gone")
    await ann("money give", amount="3", to="Kit")
    await ann("roll check", name="observe")
    await bob("roll dice", expression="d6 luck", to="gm")
    await gm.fill(await gm.click(await gm.click(await gm("play", character="Kit"), "Health"), "Heal or harm…"), "-2")
    await gm.click(await gm("adventure end"), "Reveal the rolls…")
    saloon.die.script(2, 100, 100)
    await gm("adventure start", title="Dry Fork")
    # Doubled, so it asks whether to start the next.
    await gm("adventure start")
    await gm("gm expose", character="Seán")
    await gm("npc create", name="Sheriff", archetype="lawman")
    await gm("npc show", character="Sheriff")
    await gm("npc create", name="Shade", wanted=True)
    saloon.die.script(20)
    await cat.click(await gm("gm call", name="Observe"), "Roll")
    fight = await gm("shootout start")
    for player in (ann, bob):
        await player.click(fight, "Join")
    for name in ("Sheriff", "Shade"):
        await gm("shootout join", character=name)
    await gm.click(fight, "Draw")
    await gm.click(await gm("shootout next"), "Counters")
    await _gunfight(saloon, gm, ann, cat)
    await ann("play")
    await gm("roll check", name="memorize a face", character="Seán")


async def _gunfight(saloon, gm, ann, cat):
    """It is left on the Sheriff's turn, with Seán hurt and Cat dying."""
    await cat("shootout join")
    await gm("shootout remove", character="Kit")
    await gm("gear add", item="Colt", character="Seán")
    for target, shots in (("Seán", [(15, 80, 1, 1)]), ("Cat", [(15, 1, 6, 6)] * 2)):
        for faces in shots:
            saloon.die.script(*faces)
            shot = await gm("attack", target=target, character="Sheriff", range="point blank", wound=False)
    board = await gm("shootout next")
    while "▶ Sheriff" not in board.table:
        board = await gm("shootout next")
    await gm.click(await gm.click(board, "GM's view"), "Heal…")
    await gm.click(await gm.click(board, "GM's view"), "Add foes…")
    await gm.click(await gm.click(board, "GM's view"), "Move or free…")
    await gm.pick(await gm.click(board, "Act"), "Something else")
    await gm.click(await gm("play", character="Sheriff"), "Health")
    assert "GM: let Cat die" in shot.labels


async def _the_panel(player):
    await player("gear add", item="Canteen")
    await player("macro save", name="Draw", expression="1d20")
    # Most clicks put another screen in the panel's place.
    for label in ("Difficulty…", "Dice…", "Money…"):
        await player.click(await player("play"), label)
    await player.click(await player.click(await player("play"), "Macros"), "Save one…")
    await player.click(await player("counter show"), "Add or set…")
    gear = await player.click(await player("play"), "Gear")
    await player.click(gear, "Add…")
    await player.pick(gear, "Canteen")


async def _own_rules(gm):
    await _import(gm, "Weather", b"1 Sun\n2 Dust for 1d4 days")
    await _import(gm, "Ambush", b"1 Rocks\n2 Rifles", secret=True)
    await _import(gm, "Motives", MOTIVES)
    await _import(gm, "Pony Express", b"1 Riding\n2 Stamina +1", kind="professional")
    for letter in "abcdefg":
        await _import(gm, f"Trade {letter}", b"1 Riding\n2 Law", kind="professional")
    await _import(gm, "Numbers", NUMBERS)
    await gm("roll table", name="Ambush")
    await gm("campaign settings", ties="pass")


async def _drafts(saloon, gm, bob, dan):
    panel = await dan.make("Doubter", "morality 20", finish=False)
    await dan.click(panel, "Ask to be a bounty hunter")
    await dan.click(await dan.pick(panel, "Former miner"), "Army standing")
    await dan("gear buy", item="Matches")
    await gm.click(await _import(gm, "Skills", SKILLS), "Update characters' skills…")
    panel = await dan.make("Dan", HUNTER, finish=False)
    await dan.click(panel, "Type points")
    await dan.pick(await dan.pick(panel, "Adventure"), "Observe")
    await dan("skill spend", skill="poker", points=10)
    await dan.finish(panel)
    await dan("roll outlaw")
    saloon.die.script(*SEVENS, *CHILDHOOD, *SCHOOL, *SEVENS)
    await bob.click(await bob.click(await bob("lifepath start", name="Ada"), "Rural"), "School")
    await bob.click(await bob("lifepath start", name="Bea"), "Give up")
    await bob("character use", character="Kit")


async def _left_open(saloon, gm, ann, bob, cat, dan):
    """Edits that can still be undone, and questions that still wait for a click."""
    await ann("gear remove", item="Rope")
    await ann("counter change", name="Wounds", by=2)
    await ann("character rename", name="Seán Ryan")
    await ann("character delete")
    await cat("money add", amount="2", character="Cat")
    await cat("roll dice", expression="d6")
    await cat("character undo")
    lobby = saloon.new_channel("lobby")
    # Only someone with no character in the campaign is invited to bring one.
    await gm.at(lobby).make("Drifter")
    await cat.at(lobby).make("Latecomer")
    await cat("campaign join", character="Latecomer")
    await cat.click(await cat("privacy"), "Delete my data…")
    await cat.click(await cat.click(await cat("roll outlaw"), "For a stranger"), "Keep this stranger")
    await cat("pings")
    await cat("help")
    await cat("rules")
    await ann("character history")
    await gm("gm grant", character="Cat")
    await gm("character undo", character="Seán", roll=True)
    await gm.pick(await gm("gm party"), "Cat")
    await gm("table reset", name="Weather")
    await gm("campaign delete")
    await saloon.appoint(dan)
    await gm("table import", name="Gossip")
    columns = await dan("table import", name="Trouble", file=("t.csv", b"d2,Plains,Desert\n1,Hail,Heat\n2,Rain,Dust"))
    await dan.pick(columns, "Desert")
    await gm("campaign gm add", user=bob)
    saloon.close_dms(gm, code=0, status=503)
    await gm("adventure prepare")
    await gm("gm wanted", character="Kit", motives="arson, shooting a bishop", places="Texas, Sonora")
    await cat("bounties")
    await gm.pick(await gm("gm secrets"), "Cold Trail")
    await gm.click(await gm("gm secrets"), "Private rolls")


async def _manhunt(saloon, gm, cat):
    await gm("note", text="The marshal drinks", about="Abilene")
    await gm("clock", name="Posse", size=6)
    await gm("gm travel", place="Kansas", town="Abilene")
    pinned = await gm.click(await gm("bounties"), "GM: pin up an outlaw")
    # Enough for a second page.
    for _ in range(8):
        pinned = await gm.click(pinned, "Pin up another")
    await gm("gm capture", character=re.search("Wanted: (.+)", pinned.table)[1], by="Kit")
    await gm("gm wanted", character="Cat", motives="+horse theft")


async def play(saloon, people):
    gm, ann, bob, cat, dan = people.values()
    await gm("campaign create", name="Dust and Silver")
    await _westerners(saloon, gm, ann, cat)
    await _lives(saloon, bob)
    await _adventures(saloon, gm, ann, bob, cat)
    await _manhunt(saloon, gm, cat)
    await _the_panel(bob)
    pack = saloon.file((await gm("table pack")).attachment)
    await _own_rules(gm)
    await _drafts(saloon, gm, bob, dan)
    await gm("table pack", file=("pack.xlsx", pack))
    await _left_open(saloon, gm, ann, bob, cat, dan)
