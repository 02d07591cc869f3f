import re

from tests.support.dice import CRIMINAL_FOR_MURDER
from tests.support.saloon import EDWARD


async def test_a_whole_evening_with_four_players(saloon):
    gm, ann, bob, die = saloon.gm, saloon.ann, saloon.bob, saloon.die
    cat, dan = saloon.person("cat"), saloon.person("dan")
    await ann.make_hunter("Ann")
    await bob.make("Bob", f"{EDWARD}, speed 10")
    await cat.make("Cat", f"{EDWARD}, speed 12")
    die.script(*[3, 4] * 6, 1, 1, 1, 1, 3, 4)
    await dan("lifepath quick", name="Dan", terms="rural")
    die.script(*CRIMINAL_FOR_MURDER, 100, 2)
    await bob("roll outlaw", character="Bob")
    await gm("adventure start", title="High Noon")
    hunter = await gm.use(
        gm.dms[-1], "npc-from:" + str(saloon.server.id), gm.dms[-1].components[-1].children[0].options[0].value
    )
    hunter_name = hunter.secret.splitlines()[0]
    assert "the GM's secret" in hunter.secret and hunter_name in gm.last_dm

    # Shopping.
    await ann("money add", amount="12.50", reason="wages")
    assert "$9.25 and $3.25" in (await ann("money give", amount="3.25", to="Dan")).table
    assert "has only $3.25" in (await dan("money give", amount="4", to="Ann")).refusal
    await cat("gear add", item="Cartridges", count=20)
    assert "Cat gave Cartridges × 6 to Bob" in (await cat("gear give", item="cartridges", count=6, to="Bob")).table
    assert "only 6" in (await bob("gear remove", item="Cartridges", count=7)).refusal
    assert "kept on the back" in (await bob("gear add", item="Stolen watch", back=True)).secret

    # A call.
    call = await gm("gm call", name="observ", difficulty="easy")
    assert "Left out, having no such skill: Dan" in call.table
    die.script(45, 46)
    await bob.click(call, "Roll")
    assert "already rolled" in (await bob.click(call, "Roll")).refusal
    assert "not for you" in (await dan.click(call, "Roll")).refusal
    await saloon.restart()
    gathered = await cat.click(call, "Roll")
    assert [message.id for message in gathered.public] == [call.public[0].id]
    assert "✅ Bob passed" in gathered.table and "❌ Cat failed" in gathered.table and "⏳ Ann" in gathered.table

    # The fight. The hunter lies in wait, between Dan and Cat in the order.
    fight = await gm("shootout start")
    for person, face in ((bob, 1), (cat, 2), (dan, 20)):
        die.script(face)
        await person.click(fight, "Join")
    die.script(13)
    assert (await gm("shootout join", character=hunter_name)).secret
    board = (await gm.click(fight, "Draw")).table
    assert "round 1" in board and re.search(r"▶ Dan .*\n2. Cat .*\n3. Bob", board)
    assert "already passed" in (await gm.click(fight, "Draw")).text
    assert "whoever has the turn" in (await bob("shootout next")).refusal
    turn = await dan("shootout next")
    assert "▶ Cat" in turn.table and hunter_name not in turn.text
    assert f"turn of {hunter_name}" in gm.last_dm
    assert f"2. {hunter_name}" in (await gm("npc show", character=hunter_name)).table

    fight = await cat("counter set", name="Cartridges", value=6, maximum=6)
    await saloon.restart()
    counters = await cat.click(fight, "Counters")
    assert "Cat · 18/18 · Cartridges 5/6" in (await cat.click(counters, "Cartridges −1")).table
    assert "did nothing" in (await cat.click(counters, "Cartridges −1")).secret
    await cat("macro save", name="Fan", expression="2#1d100 <= {revolver} - 5")
    die.script(15, 16)
    assert "1 of 2 passed" in (await cat("roll macro", name="fan")).table
    await cat("shootout remove")
    die.asked.clear()
    assert "3. Cat" in (await cat("shootout join")).table and die.asked == []
    await gm("gm kill", character=hunter_name)
    assert "round 2" in (await bob("shootout next")).table
    assert "Only a GM" in (await bob.click(fight, "End")).refusal
    assert "over, after 2 rounds" in (await gm.click(fight, "End")).table
    assert "No shootout" in (await bob.click(fight, "Join")).refusal

    # The record.
    ended = await gm("adventure end")
    assert hunter_name in ended.table
    assert "Stolen watch" not in ended.table and "against" not in ended.table
    log = saloon.file(ended.log).decode()
    assert log.count("Ann gave $3.25 to Dan") == 1 and f"{hunter_name} is dead" in log
    assert "Stolen watch" in log and "Bob, bounty hunters: 2 against 10%" in log
    preview = await gm.click(ended, "Reveal the rolls…")
    assert "shows who was once a bounty hunter" in preview.secret
    revealed = (await gm.click(preview, "Leave out past trades")).table
    assert "Bob, bounty hunters" in revealed and "Ann" not in revealed
    assert "revealed once" in (await gm.click(preview, "Reveal all of this")).refusal


async def test_blind_private_and_secret_calls(saloon):
    gm, ann, bob, die = saloon.gm, saloon.ann, saloon.bob, saloon.die
    await ann.make_hunter("Ann")
    await bob.make("Bob")
    die.script(33, 44, 55, 66)
    blind = await ann.click(await gm("gm call", name="observe", mode="blind", players=f"<@{ann.id}>"), "Roll")
    assert "Ann rolled" in blind.table and "33" not in blind.text and "Bob" not in blind.text
    assert "D100: 33" in gm.last_dm
    face = await ann.click(await gm("gm call", name="memorize a face", players="ann, bob"), "Roll")
    assert "Ann rolled in private" in face.table and "needed" not in face.table and "44, needed 87" in face.text
    unseen = (await gm("gm call", name="observe", mode="secret")).secret
    assert "Ann failed Observe (D100: 55" in unseen and "Bob failed Observe (D100: 66" in unseen
    assert "Observe" not in (await ann("character history")).secret


async def test_a_gm_makes_either_kind_of_character(saloon):
    gm = saloon.gm
    assert "Wanted" in (await gm("npc create", archetype="gambler", name="Slick", wanted=True)).secret
    assert "practised medicine" in (await gm("npc create", archetype="doctor", kind="lifepath")).secret
    assert "Only GMs" in (await gm("roll check", name="gambling", character="Slick")).secret
    assert (await gm("poster", character="Slick")).secret
    await gm("npc show", character="Slick")
    assert "Slick" in (await gm("roll check", name="gambling", character="Slick")).table
    assert "only for" in (await saloon.ann("sheet", character="Slick", side="back")).refusal
    await gm("npc remove", character="Slick")
    assert "Slick" not in (await gm("npc list")).secret
    await gm("character undo")
    assert "Slick" in (await gm("npc list")).secret


async def test_a_macro_with_a_value_from_the_back_is_private(saloon):
    ann = saloon.ann
    await ann.make("Ann")
    assert "no skill or characteristic" in (await ann("macro save", name="x", expression="d20 + {zzz}")).refusal
    assert (await ann("macro save", name="x", expression="d20 +")).refusal
    await ann("macro save", name="Conscience", expression="d20 < {morality}")
    assert "Only you and the GM" in (await ann("roll macro", name="conscience", to="table")).secret
    await ann("macro remove", name="conscience")
    assert "no macros" in (await ann("macro list")).secret


async def test_a_hundred_long_items_are_paged_with_nothing_lost(saloon):
    await saloon.ann.make("Ann")
    items = [f"{number:03}".ljust(60, "_") for number in range(100)]
    for item in items:
        await saloon.ann("gear add", item=item)
    listed = await saloon.bob("gear list", character="Ann")
    assert len(listed.private) > 1 and all(item in listed.secret for item in items)
    assert "and 88 more" in (await saloon.ann("sheet")).table


async def test_gear_is_brought_to_the_front_before_it_is_given(saloon):
    await saloon.ann.make_hunter("Ann")
    await saloon.bob.make("Bob")
    assert "/gear move" in (await saloon.ann("gear give", item="brass spyglass", to="Bob")).refusal
    assert (await saloon.ann("gear move", item="brass spyglass")).secret
    assert "Brass spyglass to Bob" in (await saloon.ann("gear give", item="brass spyglass", to="Bob")).table


async def test_ten_counters_fit_one_panel(saloon):
    await saloon.ann.make("Ann")
    for number in range(10):
        panel = await saloon.ann("counter set", name=f"C{number}", maximum=1)
    assert sum(label.endswith("1") for label in panel.labels) == 20
    assert "10 counters" in (await saloon.ann("counter set", name="More")).refusal
    assert "runs from 0 to 1" in (await saloon.ann("counter set", name="C0", value=2)).refusal


async def test_a_deleted_shootout_message_is_posted_again(saloon):
    await saloon.ann.make("Ann")
    fight = await saloon.gm("shootout start")
    await fight.public[0].delete()
    again = await saloon.ann("shootout join")
    assert "1. Ann" in again.table
    assert (await saloon.gm("shootout next")).public[0].id == again.public[0].id
