import pytest

from tests.support.files import imported, sheet_of
from tests.support.saloon import EDWARD, HUNTER, PASSES_THE_TESTS

SPY = """[trades."Pinkerton spy"]
secret = true
at_least = { intelligence = 12 }
roll_below = ["intelligence"]
characteristics = { speed = 1 }
kit = ["Cipher book"]
"""


async def test_a_new_character_is_armed_and_has_money(saloon):
    ann = saloon.ann
    panel = await ann("character create", name="Ed", characteristics=EDWARD, trade="cow")
    assert "Former cowboy: Revolver, Saddle, Lariat, Bedroll and $24.00" in panel.secret
    assert "Adventure 392 of 392" in panel.secret and "house rules" in panel.secret
    assert "no gear or money" not in (await ann("character finish")).secret + (await ann.finish()).secret
    front = (await ann("sheet")).table
    assert all(fact in front for fact in ("Former cowboy", "Riding 40%", "Revolver", "$24.00"))
    await saloon.bob.make("Bob", finish=False)
    assert "a past trade or profession brings some" in (await saloon.bob("character finish")).secret
    finished = await saloon.bob.finish()
    assert "no gear or money" in finished.secret and "to spend" in (await saloon.bob.click(finished, "Buy")).secret


async def test_a_near_miss_rolls_nothing(saloon):
    asked = await saloon.ann("character create", name="Ed", trade="cowbiy")
    assert "Did you mean Cowboy" in asked.refusal and not saloon.die.asked
    assert "Former cowboy" in (await saloon.ann.click(asked, "Cowboy")).secret


async def test_a_trade_can_be_changed_left_and_undone(saloon):
    ann = saloon.ann
    panel = await ann.make("Ed", finish=False)
    bare = await sheet_of(ann, "Ed")
    await ann.pick(panel, "Former doctor")
    doctor = await sheet_of(ann, "Ed")
    await ann.pick(panel, "Former doctor")
    assert await sheet_of(ann, "Ed") == doctor
    panel = await ann.pick(panel, "Former soldier")
    assert "Medical bag" not in (await ann("gear list")).secret and "Medicine 20% → 0%" in panel.secret
    await ann.undo()
    assert await sheet_of(ann, "Ed") == doctor
    await ann.pick(panel, "No trade")
    assert await sheet_of(ann, "Ed") == bare


async def test_changing_trade_gains_nothing(saloon):
    ann = saloon.ann
    panel = await ann("character create", name="Ed", characteristics=EDWARD, trade="doctor")
    await ann("skill auto")
    await ann("gear buy", item="Hat")
    assert "some of the money" in (await ann.pick(panel, "Former scout")).refusal
    await ann.undo()
    panel = await ann.pick(panel, "Former scout")
    sheet = await sheet_of(ann, "Ed")
    knowledge = {skill["key"] for skill in sheet["skills"] if skill["pool"] == "knowledge"}
    assert sum(points for key, points in sheet["bought"].items() if key in knowledge) <= 76
    await ann.finish()
    assert "before a character is finished" in (await ann.pick(panel, "Former miner")).refusal
    await ann.undo()
    assert "Former scout" in (await ann("sheet")).table


async def test_a_trade_out_of_reach_is_no_free_reroll(saloon):
    await imported(saloon.gm, "numbers", "[trades.doctor]\nat_least = { education = 12 }")
    panel = await saloon.ann("character create", name="Ed", characteristics=EDWARD, trade="doctor")
    assert "needs Education 12 or more (has 6)" in panel.secret and "Ed (draft)" in panel.secret
    assert "/gm grant" in (await saloon.ann.pick(panel, "Former doctor")).refusal
    assert "Medical bag" in (await saloon.gm("gm grant", character="Ed", trade="doctor")).secret
    assert "already has" in (await saloon.gm("gm grant", character="Ed", trade="doctor")).refusal
    assert "so it stays" in (await saloon.ann.pick(panel, "Former scout")).refusal


async def test_a_bounty_hunters_past_comes_beside_an_open_trade(saloon):
    ann = saloon.ann
    await ann.make("Twin", HUNTER, finish=False)
    scores = ", ".join(f"{name} {n}" for name, n in (await sheet_of(ann, "Twin"))["characteristics"].items())
    saloon.die.script(100, *PASSES_THE_TESTS)
    panel = await ann("character create", name="Ed", characteristics=scores, trade="bounty hunter")
    assert "was once a bounty hunter" in panel.secret and "Above Morality" in panel.secret
    await ann.pick(panel, "Former lawman")
    await ann.finish()
    front = (await ann("sheet")).table
    assert "Former lawman" in front and "hunter" not in front and "handcuffs" not in front


async def test_a_gms_secret_trade_is_tried_once_and_stays_on_the_back(saloon):
    gm, ann = saloon.gm, saloon.ann
    assert "⚠" not in await imported(gm, "numbers", SPY)
    panel = await ann.make("Ed", HUNTER, finish=False)
    before = (await ann("sheet", side="front")).text
    saloon.die.script(14)
    assert "failed the tests" in (await ann.pick(panel, "Pinkerton spy")).secret
    assert "one attempt" in (await ann.pick(panel, "Pinkerton spy")).refusal
    await gm.pick(await gm("character undo", character="Ed", roll=True), "failed the tests")
    saloon.die.script(13)
    assert "passed the tests" in (await ann.pick(panel, "Pinkerton spy")).secret
    assert (await ann("sheet", side="front")).text == before
    back = (await ann("sheet", side="back")).secret
    assert "Former Pinkerton spy" in back and "Cipher book" in back
    assert "one secret past" in (await ann("roll bounty-hunter")).refusal
    await ann.finish()
    assert "Pinkerton" not in (await saloon.bob("character history", character="Ed")).text


@pytest.mark.parametrize(
    ("numbers", "warning"),
    [
        (f"{SPY}money = 5", "its bonuses or money would show"),
        ("[trades.preacher]\nat_least = { morality = 12 }", "could tell the table about the back"),
        ("[trades.lawman]\nat_least = { honor = 12 }", "could tell the table about the back"),
    ],
)
async def test_a_gm_is_warned_of_a_front_that_would_betray_its_back(saloon, numbers, warning):
    assert warning in await imported(saloon.gm, "numbers", numbers)


async def test_a_dropped_trade_is_gone_but_its_holders_keep_it(saloon):
    ann = saloon.ann
    panel = await ann("character create", name="Ed", characteristics=HUNTER, trade="miner")
    await imported(
        saloon.gm, "numbers", '[trades]\nminer.offered = false\nscout.offered = false\n"bounty hunter".offered = false'
    )
    assert "not offered" in (await ann.pick(panel, "Former scout")).refusal
    assert "not offered" in (await ann("roll bounty-hunter")).refusal
    panel = await ann.pick(panel, "Former cowboy")
    assert "hunter" not in panel.secret + str(panel.labels) and "Gold pan" not in (await ann("gear list")).secret


async def test_standing_is_rolled_once_and_may_take_points_back(saloon):
    gm, ann = saloon.gm, saloon.ann
    panel = await ann.make("Ed", finish=False)
    (message,) = panel.private
    await ann("skill auto")
    saloon.die.script(3)
    panel = await ann.click(panel, "Army standing")
    assert "deserter" in panel.secret and "Daily Life 0 of 33" in panel.secret and "→" in panel.secret
    sheet = await sheet_of(ann, "Ed")
    daily = {skill["key"] for skill in sheet["skills"] if skill["pool"] == "daily life"}
    assert sum(points for key, points in sheet["bought"].items() if key in daily) == 33
    rolled = len(saloon.die.asked)
    (character,) = {part.custom_id.split(":")[2] for row in message.components for part in row.children}
    assert "it stays" in (await ann.use(message, f"standing::{character}:army")).secret
    assert len(saloon.die.asked) == rolled
    await gm.pick(await gm("character undo", character="Ed", roll=True), "deserter")
    assert "Daily Life 0 of 48" in (await ann("sheet", side="back")).secret

    await imported(gm, "Standing with the nations", "1-5 Ami des Comanches (Vie quotidienne +30, Combat -5)\n6 Inconnu")
    saloon.die.script(1)
    panel = await ann.click(panel, "Nations standing")
    assert "Daily Life 30 of 78" in panel.secret and "of 106" in panel.secret
    await ann.finish()
    assert "before a character is finished" in (await ann.click(panel, "Army standing")).refusal
    assert "Comanches" not in (await ann("sheet")).table


async def test_buying(saloon):
    ann = saloon.ann
    await ann("character create", name="Ed", trade="cowboy")
    await ann.finish()
    assert await ann.suggestions("gear buy", "item", "box") == ["Box of cartridges · $0.75"]
    bought = (await ann("gear buy", item="Box of cartridges · $0.75", count=2)).table
    assert "bought Box of cartridges × 2 for $1.50" in bought and "leaves $22.50" in bought
    assert "costs $75.00, and Ed has only $22.50" in (await ann("gear buy", item="saddle horse")).refusal
    asked = await ann("gear buy", item="revolve")
    assert "Did you mean Revolver" in asked.refusal and "give a price" in asked.refusal
    assert "for $17.00" in (await ann.click(asked, "Revolver")).table
    assert "Revolver × 2" in (await ann("gear list")).secret
    await ann.undo()
    assert "Tuba × 3 for $6.00" in (await ann("gear buy", item="Tuba", count=3, price="2")).table
    assert "Mule for $1.00" in (await ann("gear buy", item="mule", price="1")).table
    assert "not an amount" in (await ann("gear buy", item="mule", price="-1")).refusal
    listed = (await ann("gear list")).secret
    assert "$15.50" in listed and "Revolver ×" not in listed
    assert "only for its player" in (await saloon.bob("gear buy", item="Hat", character="Ed")).refusal
