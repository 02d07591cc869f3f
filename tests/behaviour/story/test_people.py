import re
from datetime import timedelta

import pytest
from sqlalchemy import update

from bot import limits
from bot.actions.campaigns import adventures
from bot.actions.characters import listing, npcs
from bot.actions.fights import endings, shootouts
from bot.actions.story import extras
from bot.storage.models import Board, Character, Event
from bot.views import draw
from rules.words.errors import Refusal
from rules.words.messages import english
from tests.support.direct import ANN, GM
from tests.support.files import downloaded, sheet_of


async def end_the_fight(gm):
    ended = await gm("shootout end")
    return await gm.click(ended, "End it") if "End it" in ended.labels else ended


async def fight_with(gm, foes):
    started = await gm("shootout start", foes=foes)
    return re.split(", | and ", re.search("now knows (.*) by name", started.text)[1])


@pytest.mark.parametrize("kind", ["western", "lifepath"])
async def test_a_banker_is_unarmed_and_is_shown_with_a_role_and_a_look(saloon, kind):
    gm = saloon.gm
    await gm("npc create", name="Lottie Vane", role="banker", kind=kind)
    assert (await sheet_of(gm, "Lottie"))["gear"] == []
    shown = (await gm("npc show", character="Lottie", reveal="name")).table
    look = re.search(r"Lottie Vane\nBanker · (.+)", shown)[1]
    assert "Lottie Vane · banker" in (await saloon.ann("character list")).secret
    far_gm, far_ann = saloon.elsewhere(gm, saloon.ann)
    await far_gm("campaign import", file=("c.json", await downloaded(gm, "campaign export")))
    assert f"Banker · {look}" in (await far_ann("sheet", character="Lottie")).table


async def test_an_archetype_arms_a_role_and_a_role_can_be_changed(saloon):
    gm = saloon.gm
    assert "Revolver" in (await gm("npc create", name="Cole", role="mayor", archetype="gunslinger")).secret
    made = await gm("npc create", name="Earp", role="Lawman")
    assert (await sheet_of(gm, "Earp"))["gear"]
    changed = await gm.fill(await gm.click(made, "GM: role…"), "dentist", "Coughs")
    assert "Dentist · Coughs" in changed.secret
    shown = await gm("npc show", character="Earp")
    assert "only for a GM" in (await saloon.ann.click(shown, "GM: role…")).refusal


async def test_extras_leave_the_lists_and_can_still_be_looted_named_and_kept(saloon, gm):
    ann = saloon.ann
    await gm("adventure start")
    dead, kept, wanted, forgotten = await fight_with(gm, "4 gunslingers")
    await gm("gm kill", character=dead)
    await gm("gm wanted", character=wanted, motives="arson", places="Texas")
    ended = await end_the_fight(gm)
    assert await ann.suggestions("sheet", "character") == ["Ann Banks", "Bob", wanted]
    assert {dead, kept, wanted, forgotten} & {*await gm.suggestions("npc show", "character")} == {wanted}
    assert forgotten not in (await ann("character list")).secret + (await gm("npc list")).secret

    form = await gm.pick(await gm.click(ended, "Loot…"), dead)
    assert "Revolver" in (await gm.fill(form)).table
    assert "Knife" in (await gm("sheet", character=forgotten)).secret
    assert "Only a GM" in (await ann.click(ended, "Keep an extra…")).refusal
    await gm.pick(await gm.click(ended, "Keep an extra…"), kept)
    assert "Clear away" not in str((await gm("npc list")).labels)

    await fight_with(gm, f"{kept}, {forgotten}")
    assert forgotten in await ann.suggestions("sheet", "character")
    await end_the_fight(gm)
    assert await ann.suggestions("sheet", "character") == ["Ann Banks", "Bob", kept, wanted]
    log = saloon.file((await gm("adventure end")).private[0].attachments[0]).decode()
    assert dead in log and forgotten in log


async def test_a_prisoner_stays_until_the_adventure_ends(direct):
    await direct.do(GM, adventures.start(None, None))
    await direct.do(GM, shootouts.start(None, "2 lawmen"))
    tied, _ = await direct.rows(Character, Character.extra)
    (board,) = await direct.rows(Board)
    await direct.execute(update(Board).values(state=board.shootout.with_fighter(tied.id, out="tied")))
    await direct.do(GM, endings.end(sure=True))
    assert [one.name for one in (await direct.do(GM, npcs.listing(None))).private.named] == [tied.name]
    await direct.do(GM, adventures.end(None, None))
    assert not (await direct.do(GM, npcs.listing(None))).private.named


async def test_one_click_clears_away_the_foes_of_an_older_release(direct):
    await direct.do(GM, npcs.create(None, "Slick", None, False, None))
    await evenings(direct, 1, "2 lawmen, Slick")
    await direct.execute(update(Character).values(extra=False, offstage=False))
    listed = (await direct.do(GM, npcs.listing(None))).private
    assert "Clear away 4 extras" in [english(button.label) for button in draw(listed).controls]
    clear = extras.clear_away(listed.campaign_id, listed.left_over_tag)
    await direct.do(GM, clear)
    assert [one.name for one in (await direct.do(GM, npcs.listing(None))).private.named] == ["Slick"]
    with pytest.raises(Refusal, match="has changed since"):
        await direct.do(GM, clear)


async def evenings(direct, count, foes):
    for number in range(count):
        await direct.do(GM, adventures.start(str(number), None))
        for _ in range(2):
            direct.now += timedelta(hours=1)
            await direct.do(GM, shootouts.start(None, foes))
            await direct.do(GM, endings.end(sure=True))


async def test_extras_meet_no_limit_and_the_oldest_live_on_in_the_logs_alone(direct, monkeypatch):
    monkeypatch.setattr(limits, "NPCS_A_CAMPAIGN", 1)
    monkeypatch.setattr(limits, "CHARACTERS_MADE", 1)
    monkeypatch.setattr(limits, "EXTRAS_REMEMBERED", 3)
    await evenings(direct, 2, "2 lawmen")
    assert len(await direct.rows(Character, Character.extra)) == 3
    assert len(await direct.rows(Event, Event.kind == "appear")) == 8
    await direct.do(GM, npcs.create(None, "Slick", None, False, None))


async def test_an_import_counts_neither_extras_nor_hunters(saloon, gm, monkeypatch):
    await gm("adventure start")
    await fight_with(gm, "2 lawmen")
    await end_the_fight(gm)
    monkeypatch.setattr(limits, "CHARACTERS_MADE", 2)
    (far,) = saloon.elsewhere(gm)
    done = await far("campaign import", file=("c.json", await downloaded(gm, "campaign export")))
    assert "Imported, with 6 characters" in done.text
    assert len(await far.suggestions("npc show", "character")) == 2


@pytest.mark.thorough
async def test_a_hundred_evenings_leave_a_short_list(direct):
    await evenings(direct, 100, "6 gunslingers")
    assert [one.name for one in (await direct.do(ANN, listing.listing())).private.others] == ["Bob"]
    assert len(await direct.rows(Event, Event.kind == "appear")) == 1200


async def test_undoing_an_extras_poster_lets_them_go_again_unless_they_have_a_role(saloon, gm):
    plain, barber = await fight_with(gm, "2 gunslingers")
    await end_the_fight(gm)
    for name in (plain, barber):
        await gm("gm wanted", character=name, motives="arson", places="Texas")
    await gm.fill(await gm.click(await gm("sheet", character=barber), "GM: role…"), "barber", "")
    assert {plain, barber} <= {*await gm.suggestions("npc show", "character")}
    for name in (plain, barber):
        assert "Undone" in (await gm.undo(character=name)).text
    assert {plain, barber} & {*await gm.suggestions("npc show", "character")} == {barber}
