from tests.support.dice import CRIMINAL_FOR_MURDER, OUTLAW_FOR_ARSON
from tests.support.saloon import text_of


async def test_three_adventures_with_four_players(saloon):
    gm, ann, bob, die = saloon.gm, saloon.ann, saloon.bob, saloon.die
    cat, dan = saloon.person("cat"), saloon.person("dan")
    await ann.make_hunter("Ann", finish=False)
    die.script(*CRIMINAL_FOR_MURDER)
    await ann("roll outlaw", character="Ann")
    await ann("skill auto", archetype="lawman")
    await ann.finish()
    await bob.make("Bob")
    await cat.make("Cat", finish=False)
    die.script(*OUTLAW_FOR_ARSON)
    await cat("roll outlaw", character="Cat")

    # The first: Ann's hunters come, and so do two people from her past. Cat, still a draft, is missed.
    die.script(10, 5, 2, 6)
    await gm("adventure prepare", title="Cold Trail")
    briefing = gm.last_dm
    assert "2 visits" in briefing and briefing.count("Shooting") == 3 + 2
    assert "Cat, bounty hunters: 6 against 5%, miss" in briefing and "Nothing to roll for: Bob" in briefing
    assert "anyone is visited: 18.8%" in briefing
    assert briefing.index("Hunters come for Ann") < briefing.index("Every roll")
    await saloon.restart()
    first_dm = gm.dms[-1]
    assert "Adventure 1: Cold Trail begins" in (await gm.click(first_dm, "Start")).table
    assert "already begun" in (await gm.click(first_dm, "Start")).refusal
    await gm("gm expose", character="Ann")
    assert "known bounty hunter -30" in (await ann("roll check", name="law", law=True)).secret
    await gm("gm adjust", character="Bob", name="dexterity", amount=-3, reason="a bullet", temporary=True)
    account = await gm.pick(await gm.click(first_dm, "Hunters"), "is gone")
    assert account.secret.count("(gone)") == 1
    assert "Cold Trail has ended" in (await gm("adventure end")).table
    assert "known bounty hunter" not in (await ann("roll check", name="law", law=True)).secret
    assert "Dexterity 12" in (await bob("sheet")).table

    # The second, with the GM's DMs closed: Bob robs a bank, Dan arrives, and the last of Ann's hunters fall.
    saloon.close_dms(gm)
    robbed = await gm("gm wanted", character="Bob", motives="bank robbery", places="kansas", reward=300, hunters=1)
    assert "$300 alive" in robbed.table
    die.script(3, 100, 100, 100)
    assert "Hunters come for Ann" in (await gm("adventure prepare")).secret
    await dan.make_hunter("Dan")
    die.script(77)
    again = (await gm("adventure prepare")).secret
    assert "Ann, bounty hunters: 3 against" in again and "Dan, old acquaintances: 77 against" in again
    await gm.pick(await gm("gm hunters"), "is gone", "is gone")
    assert "Ann, a new hunter: 3 against 1%, miss" in (await gm("gm secrets")).secret
    await gm("adventure start")
    assert "Bob was pardoned" in (await gm("gm pardon", character="Bob")).table
    await saloon.restart()

    # The third: on a 1, somebody new takes up Ann's trail.
    die.script(1, 100, 100, 100)
    started = await gm("adventure start")
    assert "Adventure 3 begins" in started.table and "Bob goes free" in started.table
    assert "hunter" not in started.table
    assert "A new hunter takes up the trail of Ann" in started.text and "1 against 1%, hit" in started.text
    account = (await gm("gm hunters")).secret
    assert "After Ann (10% an adventure)" in account and account.count("(gone)") == 3
    die.script(11, 100, 100, 100)
    assert "Ann, bounty hunters: 11 against 10%, miss" in (await gm("adventure prepare")).secret
    told = [text_of(dm) for player in (ann, bob, cat, dan) for dm in player.dms]
    assert all("From your GM" in text and "against" not in text for text in told)


async def test_a_pardon_overtakes_a_hit_and_a_new_record_has_new_hunters(saloon):
    gm, ann, die = saloon.gm, saloon.ann, saloon.die
    await ann.make("Ann")
    die.script(*CRIMINAL_FOR_MURDER, 1)
    await ann("roll outlaw", character="Ann")
    await gm("adventure prepare")
    await gm("gm pardon", character="Ann")
    assert "pardoned since the roll" in (await gm("gm secrets")).secret
    assert "rolls for the law once" in (await ann("roll outlaw", character="Ann")).refusal
    await gm("gm pardon", character="Ann", reroll=True)
    die.script(*OUTLAW_FOR_ARSON)
    await ann("roll outlaw", character="Ann")
    assert (await gm("gm hunters")).secret.count("Shooting") == 2
    await gm("gm wanted", character="Ann", hunters=4)
    assert (await gm("gm hunters")).secret.count("Shooting") == 4


async def test_recognition_is_the_gms_secret(saloon):
    await saloon.ann.make("Ann")
    saloon.die.script(*CRIMINAL_FOR_MURDER, 20)
    await saloon.ann("roll outlaw", character="Ann")
    assert "Ann is recognized in Texas" in (await saloon.gm("gm recognize", character="Ann", place="texas")).secret
    saloon.die.script(11)
    assert (
        "11, against 10% (not wanted there)" in (await saloon.gm("gm recognize", character="Ann", place="Ohio")).secret
    )


async def test_awards_and_death(saloon):
    gm, ann, bob = saloon.gm, saloon.ann, saloon.bob
    await ann.make("Ann")
    await bob.make("Bob")
    assert "Everyone in the party earns 10 points" in (await gm("gm award", points=10)).table
    await gm("gm award", points=9, pool="adventure", character="Ann")
    assert "25% → 99%" in (await ann("skill spend", skill="observe", points=74)).secret
    assert "65 points would fit" in (await bob("skill spend", skill="observe", points=74)).refusal
    assert "Ann is dead" in (await gm("gm kill", character="Ann")).table
    assert "Ann is dead" in (await ann("roll check", name="luck", character="Ann")).refusal
    await gm("gm kill", character="Ann", revive=True)
    assert (await ann("roll check", name="luck")).public


async def test_a_newcomer_needs_a_gms_click_and_can_be_benched(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.at(saloon.new_channel("lobby")).make_hunter("Ann")
    assert "only for its player" in (await gm("sheet", character="Ann", side="back")).refusal
    await ann("campaign join")
    request = gm.dms[-1]
    await gm("adventure prepare")
    assert "Ann" not in gm.last_dm
    assert "Ann joined Dust and Silver" in (await gm.click(request, "Admit")).table
    assert "already been settled" in (await gm.click(request, "Refuse")).refusal
    overview = await gm.click(await gm.pick(await gm("gm party"), "Ann"), "Bench")
    await gm("adventure prepare")
    assert "Ann" not in gm.last_dm
    await gm.click(await gm.pick(overview, "Ann"), "Bring back")
    await gm("adventure prepare")
    assert "Ann, old acquaintances" in gm.last_dm
    await ann("campaign leave")
    assert "Ann left Dust and Silver" in (await gm("gm party")).secret
    assert "only for its player" in (await gm("sheet", character="Ann", side="back")).refusal


async def test_appointing_a_gm(saloon):
    gm, ann, bob = saloon.gm, saloon.ann, saloon.bob
    assert "Only a GM" in (await ann("campaign gm add", user=ann)).refusal
    offer = await gm("campaign gm add", user=ann)
    assert "Only a GM" in (await ann("gm secrets")).refusal
    assert "for someone else" in (await bob.click(offer, "Accept")).refusal
    assert "is now a GM" in (await ann.click(offer, "Accept")).table
    await gm("adventure prepare")
    assert ann.last_dm == gm.last_dm
    parting_offer = await ann("campaign gm add", user=bob)
    await gm("campaign gm remove", user=ann)
    assert "Only a GM" in (await ann.click(ann.dms[-1], "Start")).refusal
    assert "lapsed" in (await bob.click(parting_offer, "Accept")).refusal
    assert "needs a GM" in (await gm("campaign gm remove", user=gm)).refusal


async def test_a_manager_cannot_become_a_gm_in_a_corner(saloon):
    manager = saloon.person("manager", manage_guild=True).at(saloon.new_channel("corner"))
    offer = await manager("campaign gm add", user=manager, campaign="Dust")
    assert offer.public[0].channel.id == saloon.channel.id
    assert (await manager.click(offer, "Accept")).public[0].channel.id == saloon.channel.id
    assert f"<@{manager.id}> Became a GM" in saloon.gm.last_dm


async def test_linking_channels(saloon):
    gm = saloon.gm.at(saloon.new_channel("annex"))
    assert (await gm("adventure start")).public[0].channel.id == saloon.channel.id
    await gm("campaign link")
    assert "Adventure 1" in (await saloon.ann.at(gm.channel)("campaign info")).secret
    assert "belongs to Dust and Silver" in (await gm("campaign create", name="Other")).refusal
    await gm("campaign unlink")
    assert "no campaign" in (await saloon.ann.at(gm.channel)("campaign info")).refusal


async def test_settings(saloon):
    await saloon.ann.make("Ann")
    await saloon.gm("campaign settings", ties="pass", games="lifepath")
    saloon.die.script(12)
    assert "Passed" in (await saloon.ann("roll check", name="dexterity")).table
    assert "/lifepath start" in (await saloon.bob("character create", name="Bob")).refusal


async def test_deleting_a_campaign_takes_its_name(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.make("Ann")
    await gm("npc create", name="Shade")
    await gm("roll check", name="luck", character="Ann")
    assert "nothing was deleted" in (await gm.fill(await gm("campaign delete"), "Dust")).refusal
    assert "has been deleted" in (await gm.fill(await gm("campaign delete"), "dust and silver")).table
    assert "Ann" in (await ann("sheet")).table
    assert await gm.suggestions("sheet", "character") == ["Ann"]
    await gm("campaign create", name="Dust and Silver")


async def test_the_rules_are_in_chat_by_topic(saloon):
    shown = await saloon.ann("rules", topic="skills")
    assert "is 111" in shown.secret
    assert "51–80" in (await saloon.ann.pick(shown, "Wanted by the law")).secret
