"""The party as one. Each command, click, pick and form is one action, and the tests make no more than are allowed."""

import pytest

from tests.support.gunfight import HEAD_FOR_26, MISS, Gunfight, armed, stored

NAMES = ("Ann", "Bob", "Cal", "Dee")
A_CRIME = {"character": "the party", "motives": "bank robbery", "places": "Texas"}


@pytest.fixture
async def gang(saloon):
    players = (saloon.ann, saloon.bob, saloon.person("cal"), saloon.person("dee"))
    for person, name in zip(players, NAMES, strict=True):
        await person.make(name)
    return players


async def sheets(saloon):
    return [(await stored(saloon, name)).sheet for name in NAMES]


async def purses(saloon):
    return [sheet.cents for sheet in await sheets(saloon)]


async def test_money_is_split_in_one_action_with_one_message_and_one_undo(saloon, gang):
    gm = saloon.gm
    split = await gm("money add", amount="100.03", character="the party", reason="the stage")
    assert len(split.messages) == 1 and "shares $100.03" in split.table and "Dee: $25.00" in split.table
    assert await purses(saloon) == [2501, 2501, 2501, 2500]
    assert not any(person.dms for person in gang)
    assert "Dee has only $25.00" in (await gm("money remove", amount="100.04", character="le groupe")).refusal
    assert "Only a GM" in (await saloon.ann("money add", amount="4", character="the party")).refusal
    assert "no edit to undo" in (await saloon.ann("character undo")).refusal
    assert await purses(saloon) == [2501, 2501, 2501, 2500]
    await gm("character undo")
    assert await purses(saloon) == [0] * 4


async def test_the_party_is_offered_to_a_gm_and_takes_no_characters_name(saloon, gang):
    gm = saloon.gm
    for command in ("money add", "gm wanted", "gm capture", "gm award"):
        assert (await gm.suggestions(command, "character"))[0] == "The party"
    assert await saloon.ann.suggestions("money add", "character") == ["Ann"]
    await gm("npc create", name="Party")
    assert "Party got" in (await gm("money add", amount="4", character="party")).secret
    await gm("campaign settings", language="fr")
    assert await gm.suggestions("gm wanted", "character", "grou") == ["Le groupe"]
    assert "Le groupe se partage" in (await gm("money add", amount="2c", character="Le groupe")).table
    assert await purses(saloon) == [1, 1, 0, 0]


async def test_a_crime_is_added_to_every_record_in_one_action(saloon, gang):
    gm = saloon.gm
    await gm("gm wanted", character="Ann", motives="arson", places="Kansas")
    before = [sheet.wanted for sheet in await sheets(saloon)]
    assert "Bob, Cal and Dee" in (await gm("gm wanted", character="the party", motives="arson")).refusal
    written = await gm("gm wanted", **A_CRIME)
    assert len(written.public) == 1 and all(name in written.table for name in NAMES)
    records = [sheet.wanted for sheet in await sheets(saloon)]
    assert [(len(one.motives), len(one.places)) for one in records] == [(2, 2), (1, 1), (1, 1), (1, 1)]
    await gm("character undo")
    assert [sheet.wanted for sheet in await sheets(saloon)] == before


@pytest.mark.parametrize(("way_out", "still_wanted"), [("All escape", True), ("Release all", False)])
async def test_four_are_jailed_and_freed_in_two_actions(saloon, gang, way_out, still_wanted):
    gm = saloon.gm
    await gm("gm wanted", **A_CRIME)
    at_large = await sheets(saloon)
    jailed = await gm("gm capture", character="the party")
    in_jail, twin = await sheets(saloon), await gm("gm capture", character="the party")
    assert len(jailed.public) == 1 and not twin.public and {one.wanted.custody for one in in_jail} == {"jail"}
    freed = await gm.click(jailed, way_out)
    assert len(freed.public) == 1 and "Out of jail: Ann, Bob, Cal and Dee" in freed.table
    assert [bool(one.wanted and one.wanted.at_large) for one in await sheets(saloon)] == [still_wanted] * 4
    assert "Things have changed" in (await gm.click(twin, way_out)).refusal
    await gm("character undo")
    assert await sheets(saloon) == in_jail
    await gm("character undo")
    assert await sheets(saloon) == at_large


async def test_whoever_has_no_record_stays_free_and_can_take_the_rewards(saloon, gang):
    gm = saloon.gm
    assert "wants nobody" in (await gm("gm capture", character="the party")).refusal
    await gm("gm wanted", **A_CRIME, reward=50)
    await gm("gm pardon", character="Dee", reroll=False)
    assert "giving themselves up" in (await gm("gm capture", character="the party", by="Bob")).refusal
    assert "no record: Dee" in (await gm("gm capture", character="the party", by="Dee")).text
    assert await purses(saloon) == [0, 0, 0, 15000]
    await gm("character undo")
    assert await purses(saloon) == [0] * 4


async def test_four_are_healed_in_two_actions(saloon, gang):
    gm = saloon.gm
    assert "Rest…" not in (await gm("gm party")).labels
    for name, wounds in zip(NAMES, (1, 4, 6, 9), strict=True):
        health = await gm.click(await gm("play", character=name), "Health")
        await gm.fill(await gm.click(health, "Heal or harm…"), f"-{wounds}")
    twin = await gm("gm party")
    rested = await gm.pick(await gm("gm party"), "3 days")
    assert len(rested.public) == 1 and "3 days of rest" in rested.table
    assert [sheet.wounds for sheet in await sheets(saloon)] == [0, 0, 0, 3]
    assert "nobody has rested" in (await gm.pick(twin, "5 days")).refusal
    await gm("character undo")
    assert [sheet.wounds for sheet in await sheets(saloon)] == [1, 4, 6, 9]
    await gm("shootout start")
    assert "nobody has rested" in (await gm.pick(twin, "5 days")).refusal


async def test_awarded_points_are_shown_and_spent_from_the_panel(saloon, gang):
    gm, ann = saloon.gm, saloon.ann
    assert len((await gm("gm award", points=5, character="the party")).public) == 1 and not ann.dms
    await gm("character undo")
    assert not any(sheet.awards for sheet in await sheets(saloon))
    await ann("skill auto", archetype="scout")
    await gm("gm award", points=5, character="The party")
    panel = await ann("play")
    assert "5 awarded points to spend" in panel.secret
    spent = await ann.fill(await ann.click(await ann.click(panel, "Spend points"), "Type points"), "gambling +5")
    assert "awarded" not in (await ann.click(spent, "Play")).secret


async def test_buying_takes_three_actions(saloon, party):
    _, ann, _ = party
    await ann("money add", amount="10")
    bought = await ann.pick(await ann.click(await ann("play"), "Buy"), "Hat")
    assert "Hat" in bought.table and "$5.00 to spend" in bought.text
    assert "has only $5.00" in (await ann.pick(bought, "Wagon")).refusal
    await ann.fill(await ann.click(bought, "Several, or something else…"), "Rope", "4", "")
    sheet = (await stored(saloon, "Ann")).sheet
    assert sheet.cents == 300 and [item.count for item in sheet.gear] == [1, 4]


async def test_someone_known_by_name_is_paid_or_looted_in_one_action(saloon, party):
    gm, ann, _ = party
    await gm("npc create", name="Slick")
    await gm("money add", amount="777", character="Slick")
    await ann("money add", amount="10")
    assert "no character called" in (await ann("money give", amount="4", to="Slick")).refusal
    await gm("npc show", character="Slick", reveal="name")
    paid = await ann("money give", amount="4", to="Slick")
    assert paid.text == "Ann gave $4.00 to Slick.\nThat leaves $6.00."
    taken = await gm("money give", amount="81", to="Ann", character="Slick")
    assert taken.table == "Slick gave $81.00 to Ann."
    await ann.fill(await ann.click(await ann("play"), "Money…"), "Give to Slick", "1")
    assert (await stored(saloon, "Slick")).sheet.cents == 70100


async def test_the_beaten_are_looted_in_two_actions(saloon):
    fight, gm = await Gunfight.begun(saloon), saloon.gm
    await gm("money add", amount="12.01", character="Slick")
    await fight.shoots(gm, "Bob", MISS, character="Slick")
    await fight.shoots(fight.ann, "Slick", *HEAD_FOR_26)
    end = await fight.end()
    twin = await gm.click(end, "Loot…")
    shared = await gm.click(await gm.click(end, "Loot…"), "The party shares the money")
    assert shared.table.endswith("The party shares $12.01.\nAnn: $6.01\nBob: $6.00")
    assert "nothing was taken" in (await gm.click(twin, "The party shares the money")).refusal
    await gm("character undo")
    assert [(await stored(saloon, name)).sheet.cents for name in ("Ann", "Bob", "Slick")] == [0, 0, 1201]
    taken = await gm.pick(await gm.click(end, "Loot…"), "Bob")
    assert "Bob took Revolver, Knife and $12.01 from Slick" in taken.table


async def test_a_full_purse_or_pack_does_not_show_to_whoever_gives(saloon, party):
    gm, ann, _ = party
    await ann("money add", amount="10")
    await ann("gear add", item="Rope", count=2)
    await gm("npc create", name="Slick")
    await gm("npc show", character="Slick", reveal="name")

    async def gifts():
        given = [await ann("money give", amount="4", to="Slick"), await ann("gear give", item="Rope", to="Slick")]
        for _ in given:
            await gm.undo(character="Ann")
        return [one.text for one in given]

    with_room = await gifts()
    await gm("money add", amount="100000000", character="Slick")
    await gm("gear add", item="Rope", count=99_999, character="Slick")
    assert await gifts() == with_room and "too full" in gm.last_dm
    assert (await stored(saloon, "Ann")).sheet.cents == 1000


async def test_a_player_gets_a_dm_only_for_what_the_table_did_not_see(saloon, party):
    gm, ann, _ = party
    await gm("money add", amount="5", character="Ann")
    await gm("gm wanted", character="Ann", motives="arson", places="Texas")
    await gm("character undo")
    assert not ann.dms
    await gm.at(saloon.new_channel("backstage"))("money add", amount="6", character="Ann")
    await gm("gm adjust", character="Ann", name="luck", amount=1, reason="a horseshoe")
    assert len(ann.dms) == 2


async def test_the_gms_own_opposed_roll_is_kept_but_not_sent(saloon, party):
    gm, ann, _ = party
    await gm("npc create", name="Slick")
    await gm("npc show", character="Slick", reveal="name")
    await ann("roll opposed", name="observe", against="Slick")
    assert not gm.dms and "Slick" in (await gm("gm secrets")).secret


async def test_a_secret_call_gives_its_difficulty(party):
    gm, _, _ = party
    assert "Observe, normal," in (await gm("gm call", name="observe", mode="secret")).secret
    hard = await gm("gm call", name="observe", mode="secret", difficulty="hard", modifier=5)
    assert "Observe, hard, +5," in hard.secret


async def test_the_gms_panel_suggests_a_step_that_fits(party):
    gm, _, _ = party
    for step in ("adventure prepare", "adventure start", "adventure end", "adventure prepare"):
        assert f"/{step}" in (await gm("gm party")).secret
        await gm(step)


async def test_the_gms_panel_shows_how_the_party_stands_and_opens_the_other_panels(saloon):
    gm = saloon.gm
    await armed(saloon.ann, "Ann")
    await gm("money add", amount="12.50", character="Ann")
    await gm("adventure prepare")
    panel = await gm("gm party")
    assert "17/17, $12.50" in panel.secret
    for label, shown in {"Secrets": "Briefing", "Clocks": "/clock", "The GM's characters": "/npc create"}.items():
        assert shown in (await gm.click(panel, label)).secret


async def test_an_old_panels_start_ends_no_adventure_unasked(party):
    gm, ann, _ = party
    await gm("adventure prepare")
    panel = await gm("gm party")
    assert "Adventure 1 begins" in (await gm.click(panel, "Start")).table
    await ann("roll check", name="observe")
    assert "Adventure 1 has already begun" in (await gm.click(panel, "Start")).secret


async def test_the_table_is_not_told_that_a_lifepath_character_earns_points(saloon):
    await saloon.ann.make("Ann")
    await saloon.bob("lifepath start", name="Bob")
    assert "Everyone in the party earns" in (await saloon.gm("gm award", points=5)).table
    await saloon.bob("lifepath quick", name="Bea", span="adolescent")
    assert "Each western character in the party earns" in (await saloon.gm("gm award", points=5)).table


async def test_a_house_rule_is_named_once(saloon):
    gm, ann = saloon.gm, saloon.ann
    panel = await ann.make("Ann", finish=False)
    assert "house" in panel.text and "house" not in (await ann("skill auto", archetype="scout")).text
    await ann.finish()
    await gm("gm wanted", character="Ann", motives="arson", places="Texas")
    for place, named in (("Texas", True), ("Kansas", False)):
        await gm("gm travel", place=place)
        assert ("house rule" in gm.last_dm) == named
