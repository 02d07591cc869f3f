import pytest

from tests.support.files import downloaded


async def travel(gm, place, *faces, **options):
    gm.saloon.die.script(*faces)
    gm.saloon.die.asked.clear()
    seen = await gm("gm travel", place=place, **options)
    asked = gm.saloon.die.asked
    # Only a hit rolls anything more: its witness, after every D100.
    assert asked[: len(faces)] == [100] * len(faces)
    assert asked[len(faces) :] in ([], [40, 40, 20, 12])
    return seen


@pytest.mark.parametrize(
    ("place", "face", "told"),
    [
        ("Texas", 10, "Recognized: Ann"),
        ("Texas", 11, "Nobody is recognized"),
        ("Kansas", 5, "Recognized: Ann"),
        ("Kansas", 6, "Nobody is recognized"),
    ],
)
async def test_every_gm_gets_the_roll_and_the_table_only_the_place(saloon, gm, place, face, told):
    other = saloon.person("other")
    await saloon.appoint(other)
    seen = await travel(gm, place, face, town="Dry Fork")
    assert f"The party arrives in Dry Fork, {place}." in seen.table
    assert "ecogni" not in seen.table and "%" not in seen.table and not seen.pings
    assert ("Wanted here: Ann" in seen.table) == (place == "Texas")
    for person in (gm, other):
        assert told in person.last_dm and f"D100: {face}," in person.last_dm and "house rule" in person.last_dm
    assert not saloon.ann.dms and "ecogni" not in (await saloon.ann("character history")).text


async def test_one_dm_holds_the_whole_party_and_a_roll_can_be_revealed(saloon, gm):
    await gm("gm wanted", character="Bob", category="dangerous criminal", motives="murder", places="Utah")
    await travel(gm, "Texas", 50, 17)
    (dm,) = gm.dms
    assert "Recognized: Bob." in gm.last_dm and "50, against 10%" in gm.last_dm and "17, against 17%" in gm.last_dm
    revealed = (await gm.pick(dm, "Bob is")).table
    assert "Bob is recognized in Texas" in revealed and "17" not in revealed


async def test_a_place_is_rolled_for_once_an_adventure(gm):
    await gm("adventure start")
    await travel(gm, "Texas", 3)
    assert "already in Texas" in (await travel(gm, "texas")).secret
    await travel(gm, "Kansas", 90)
    back = await travel(gm, "Texas", town="Waco")
    assert "Ann is recognized in Texas" in back.text and "arrives in Waco, Texas" in back.table
    log = gm.saloon.file((await gm("adventure start", title="Next")).log).decode()
    assert log.count("The party arrives") == 3 and log.count("recognized in") == 2
    await travel(gm, "Texas", 44, town="Waco")
    assert "D100: 44" in gm.last_dm and "D100: 3," not in gm.last_dm


async def test_someone_newly_wanted_is_rolled_for_where_the_party_already_is(gm):
    await travel(gm, "Texas", 50)
    await gm("gm wanted", character="Bob", motives="arson", places="Texas")
    assert (await travel(gm, "Texas", 2)).secret
    assert "Recognized: Bob." in gm.last_dm and "D100: 50" in gm.last_dm


async def test_a_slip_moves_nobody_and_a_place_of_the_gms_own_is_taken_on_a_click(saloon, gm):
    assert "Did you mean Texas?" in (await travel(gm, "Texsa")).refusal
    asked = await travel(gm, "Sonora")
    assert "A GM says where" in (await saloon.bob("map")).table
    assert "arrives in Sonora" in (await gm.click(asked, "“Sonora”, as typed")).table
    assert "arrives in @everyone, Sonora" in (await travel(gm, "sonora", town="@everyone")).table
    assert "Not on this map: Sonora" in (await saloon.bob("map")).attachment.description


async def test_only_a_gm_moves_the_party_or_takes_it_back(saloon, gm):
    assert "Only a GM" in (await saloon.ann("gm travel", place="Texas")).refusal
    done = (await travel(gm, "Texas", 50)).private[0]
    undo = done.components[0].children[0].custom_id
    assert "Only a GM" in (await saloon.ann.use(saloon.channel.history()[-1], undo)).refusal


async def test_a_journey_is_undone_and_its_rolls_stand(saloon, gm):
    first = await travel(gm, "Kansas", 50)
    await travel(gm, "Texas", 4)
    assert "no longer the party's last journey" in (await gm.click(first, "Take it back")).refusal
    assert "Undone: The party arrives in Texas" in (await gm.undo()).table
    assert "The party is in Kansas" in (await saloon.bob("map")).table
    await gm.click(first, "Take it back")
    assert "A GM says where" in (await saloon.bob("map")).table
    assert "Ann is recognized in Texas" in (await travel(gm, "Texas")).text


async def test_undo_takes_a_later_ruling_before_the_journey(gm):
    await travel(gm, "Kansas", 50)
    await gm("gm award", character="Bob", points=5)
    assert "Undone: Bob" in (await gm.undo()).text
    assert "arrives in Kansas" in (await gm.undo()).table


async def test_closed_dms_give_the_rolls_privately(saloon, gm):
    saloon.close_dms(gm)
    seen = await travel(gm, "Texas", 1)
    assert "Recognized: Ann" in seen.text and "ecogni" not in seen.table
    assert "Ann is recognized" in (await gm("gm secrets")).secret


async def test_an_export_keeps_the_place_and_its_rolls(saloon, gm):
    await travel(gm, "Texas", 7, town="Waco")
    (far,) = saloon.elsewhere(gm)
    await far("campaign import", file=("c.json", await downloaded(gm, "campaign export")))
    again = (await travel(far, "Texas", town="Waco")).secret
    assert "already in Waco, Texas" in again and "D100: 7" in again


async def test_the_map_shows_the_party_or_one_character(saloon, gm):
    await gm("gm wanted", character="Bob", motives="arson", places="Dakota, Texas")
    news = await travel(gm, "Kansas", 50, 50)
    party = await saloon.ann("map")
    assert "Bob is wanted in Dakota Territory and Texas" in party.table and "party is in Kansas" in party.table
    assert "the party: Texas and Dakota Territory." in party.attachment.description
    assert (await saloon.bob("map", character="Ann")).attachment.description.endswith("wants Ann: Texas.")
    assert (await saloon.bob.click(news, "Map")).secret == party.table


async def test_the_map_keeps_drafts_and_the_gms_characters_from_the_table(saloon, gm):
    cat = saloon.person("cat")
    await cat.make("Cat", finish=False)
    await gm("gm wanted", character="Cat", motives="arson", places="Ohio")
    await gm("npc create", name="Shade", wanted=True)
    assert "Ohio" not in (await cat("map")).table
    assert "Wanted here" not in (await travel(gm, "Ohio", 50, 50)).table
    assert "Ohio" in (await cat("map", character="Cat")).secret
    assert "Shade is wanted" in (await gm("map", character="Shade")).secret
    assert "no character called" in (await cat("map", character="Shade")).refusal


async def test_the_map_needs_no_campaign(bare):
    assert "/campaign create" in (await bare.ann("map")).refusal
    await bare.ann.make("Ann")
    assert "not looking for Ann" in (await bare.ann("map")).table
