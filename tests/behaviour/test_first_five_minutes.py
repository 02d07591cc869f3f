import re

import discord
import pytest

from tests.support.dice import CRIMINAL_FOR_MURDER, OUTLAW_FOR_ARSON
from tests.support.saloon import markup_of


async def test_the_five_commands_and_a_restart(bare):
    gm, ann, bob, die = bare.gm, bare.ann, bare.bob, bare.die
    assert "runs Dust and Silver" in (await gm("campaign create", name="Dust and Silver")).table

    panel = await ann.make("Edward Lawrence", finish=False)
    assert "Knowledge 76 of 76\nDaily Life 48 of 48\nAdventure 377 of 377\nCombat 111 of 111" in panel.secret

    question = await ann("roll outlaw")
    assert "permanent" in question.secret
    die.script(*CRIMINAL_FOR_MURDER)
    poster = await ann.click(question, "For Edward Lawrence")
    for fact in ("Wanted: Edward Lawrence", "$500 dead or alive", "- Murder", "in Texas", "3 bounty hunters"):
        assert fact in poster.table
    assert "House tables, not the book's" in poster.table
    assert "Edward Lawrence" in poster.attachment.description

    draft = await ann("sheet")
    assert "a draft" in draft.secret
    await ann.click(await ann.click(draft, "Finish"), "Finish anyway")
    front = (await ann("sheet")).table
    assert "Education 6" in front and "Memorize a face 30%" in front
    assert "Morality" not in front and "Speed" not in front

    die.script(10)
    assert "by DM" in (await gm("adventure prepare")).secret
    briefing = gm.last_dm
    assert "Hunters come for Edward Lawrence" in briefing and "10 against 10%, hit" in briefing
    assert "to arrest or shoot" in briefing and "too soon" in briefing
    assert not ann.dms and not bob.dms

    await bare.restart()
    die.asked.clear()
    assert (await bob("sheet", character="edward")).table == front
    assert "Nothing was rerolled" in (await gm("adventure prepare")).secret
    assert gm.last_dm == briefing
    assert "$500" in (await ann("roll outlaw", character="Edward Lawrence")).table
    assert die.asked == []


async def test_someone_with_no_character_rolls_a_stranger_who_is_not_stored(bare):
    bare.die.script(*OUTLAW_FOR_ARSON)
    shown = (await bare.ann("roll outlaw")).table
    assert "Wanted: a stranger" in shown and "$200 alive" in shown and "Arson" in shown
    assert "Nobody yet" in (await bare.ann("character list")).secret


async def test_a_stranger_leaves_the_active_character_alone(saloon):
    await saloon.ann.make("Ann")
    assert "a stranger" in (await saloon.ann.click(await saloon.ann("roll outlaw"), "For a stranger")).table
    assert "does not want Ann" in (await saloon.ann("poster")).refusal


async def test_a_doubled_click_posts_one_poster(saloon):
    await saloon.ann.make("Ann")
    question = await saloon.ann("roll outlaw")
    assert (await saloon.ann.click(question, "For Ann")).public
    assert "The law wants Ann" in (await saloon.ann.click(question, "For Ann")).secret


async def test_only_the_owner_or_a_gm_rolls_a_record(saloon):
    await saloon.ann.make("Ann")
    assert "only for its player and its GMs" in (await saloon.bob("roll outlaw", character="Ann")).refusal
    assert "Wanted: Ann" in (await saloon.gm("roll outlaw", character="Ann")).table


async def test_the_back_is_for_the_owner_and_the_gm(saloon):
    await saloon.ann.make_hunter("Ann")
    front = await saloon.bob("sheet", character="Ann")
    assert "Memorize a face 30%" in front.table and "87" not in front.table
    for entitled in (saloon.ann, saloon.gm):
        back = (await entitled.click(front, "Back of the sheet")).secret
        assert "Memorize a face 87%" in back and "Morality 7" in back and "Former bounty hunter" in back
    for other in (saloon.bob, saloon.person("admin", administrator=True)):
        assert "only for its player" in (await other.click(front, "Back of the sheet")).refusal


@pytest.mark.parametrize(
    ("expression", "faces", "total"),
    [
        ("1D100", [73], "73"),
        ("2D4x $100", [3, 4], "700"),
        ("1d100<=45", [45], "✅ Passed with 45"),
        ("2#1d6", [1, 2], "3 in all"),
    ],
)
async def test_dice_lead_with_the_outcome(bare, expression, faces, total):
    bare.die.script(*faces)
    assert (await bare.ann("roll dice", expression=expression)).public[0].embeds[0].title == f"🎲 {total}"


async def test_bad_dice_are_refused_in_private(bare):
    for expression in ("d1!", "9999999d999999999", "1d0", "1/0", "hello"):
        assert re.search(r"[0-9]d[0-9]", (await bare.ann("roll dice", expression=expression)).refusal, re.I)


async def test_the_largest_roll_fits_one_message_and_keeps_its_total(bare):
    bare.die.script(*[10_000] * 2000)
    for expression in ("1000d10000", "20#50d10000"):
        (message,) = (await bare.ann("roll dice", expression=expression, label="*" * 200)).public
        assert "10000000" in message.embeds[0].title and "*" * 200 in message.embeds[0].description.replace("\\", "")


async def test_dice_go_to_the_roller_or_the_gm(saloon):
    gm, ann, die = saloon.gm, saloon.ann, saloon.die
    die.script(61, 62)
    assert "61" in (await ann("roll dice", expression="d%", to="me")).secret
    assert not gm.dms
    assert "62" in (await ann("roll dice", expression="d% sneaking", to="gm")).secret
    assert "62 for sneaking" in gm.last_dm
    assert "62 for sneaking" in (await gm("gm secrets")).secret


async def test_dice_for_a_gm_need_a_campaign(bare):
    assert "/campaign create" in (await bare.ann("roll dice", expression="d6", to="gm")).refusal


async def test_in_a_dm_with_no_game_dice_work_and_the_rest_say_where_to_go(saloon):
    saloon.die.script(4)
    assert "🎲 4" in (await saloon.ann.in_dm("roll dice", expression="d6")).text
    assert "a stranger" in (await saloon.ann.in_dm("roll outlaw")).text
    for command in ("sheet", "adventure prepare", "character list", "table list", "lifepath resume"):
        assert "channel of your server" in (await saloon.ann.in_dm(command)).refusal


@pytest.mark.parametrize(
    "name",
    [
        "`tick` @everyone",
        "<@&1> [a](https://b.c/d_e_f)",
        '"Doc" Holliday Jr.',
        "_Kid_",
        "# > ||x|| ~~y~~ \\",
        "1. :gun: {0}",
    ],
)
async def test_names_show_as_typed(saloon, name):
    await saloon.ann.make(name)
    shown = await saloon.ann("sheet")
    title = markup_of(shown.public[0]).splitlines()[0].removeprefix("## ")
    assert shown.table.splitlines()[0] == name
    assert not set(re.sub(r"\\.", "", title)) & set("`@<[_|~")


async def test_a_name_is_found_without_its_accents(saloon):
    await saloon.ann.make("Seán O’Malley")
    assert "Seán O’Malley" in (await saloon.bob("sheet", character="sean o'malley")).table
    assert await saloon.bob.suggestions("sheet", "character", "o'mal") == ["Seán O’Malley"]
    assert "Did you mean Seán O’Malley?" in (await saloon.bob("sheet", character="shawn omalley")).refusal


async def test_names_are_unique_for_each_owner(saloon):
    await saloon.ann.make("Kid")
    assert "already have a character called KID" in (await saloon.ann("character create", name="KID")).refusal
    await saloon.bob.make("Kid", "education 20")
    assert "Education 20" in (await saloon.bob("sheet", character="Kid")).table
    assert "Pick from the list" in (await saloon.gm("sheet", character="Kid")).refusal
    assert await saloon.gm.suggestions("sheet", "character") == [
        "Kid (in this campaign)",
        "Kid (in this campaign, newer)",
    ]


async def test_each_server_uses_its_own_characters(saloon):
    (far_ann,) = saloon.elsewhere(saloon.ann)
    await saloon.ann.make("Near")
    await far_ann.make("Far")
    assert "Near" in (await saloon.ann("sheet")).table
    assert "Far" in (await far_ann("sheet")).table
    assert "no character called" in (await far_ann("sheet", character="Near")).refusal


async def test_use_switches_the_active_character(saloon):
    await saloon.ann.make("First")
    await saloon.ann.make("Second")
    await saloon.ann("character use", character="First")
    assert "First" in (await saloon.ann("sheet")).table
    assert "First · active" in (await saloon.ann("character list")).secret


async def test_two_campaigns_keep_their_secrets_apart(saloon):
    other = saloon.new_channel("other")
    rival = saloon.person("rival").at(other)
    await rival("campaign create", name="Snow")
    await saloon.ann.make_hunter("Dusty")
    await saloon.ann.at(other).make_hunter("Frosty")
    await saloon.gm("adventure prepare")
    await rival.at(saloon.new_channel("office"))("adventure prepare", campaign="snow")
    assert "Dusty" in saloon.gm.last_dm and "Frosty" not in saloon.gm.last_dm
    assert "Frosty" in rival.last_dm and "Dusty" not in rival.last_dm
    assert len(saloon.gm.dms) == len(rival.dms) == 1
    assert "Only a GM of Dust and Silver" in (await rival("gm secrets", campaign="Dust and Silver")).refusal


@pytest.mark.parametrize("forum", [False, True])
async def test_a_thread_belongs_to_its_parents_campaign(bare, forum):
    parent = bare.server.create_forum_channel("posts") if forum else bare.channel
    made = {"content": "hello"} if forum else {"type": discord.ChannelType.public_thread}
    await bare.env.settle()
    for name in ("one", "two"):
        await bare.env.bot.get_channel(parent.id).create_thread(name=name, **made)
    one, two = parent.threads
    bare.channels += [one, two]
    await bare.gm.at(one)("campaign create", name="Threads")
    ann = bare.ann.at(two)
    await ann.make("Ann")
    assert (await ann("sheet")).public[0].channel.id == two.id
    assert "Ann" in (await ann("campaign info")).secret
    await bare.gm.at(two)("adventure prepare")
    started = await bare.gm.click(bare.gm.dms[-1], "Start")
    assert started.public[0].channel.id == (one if forum else parent).id


async def test_a_category_is_not_a_parent(bare):
    category = bare.server.create_category("west")
    one, two = (bare.new_channel(name, category=category) for name in ("one", "two"))
    await bare.gm.at(one)("campaign create", name="One")
    assert "no campaign" in (await bare.ann.at(two)("campaign info")).refusal


@pytest.mark.parametrize(("code", "reason"), [(50007, "your DMs are closed"), (50278, "no longer share a server")])
@pytest.mark.unhurried
async def test_a_failed_dm_is_shown_to_the_gm_alone_and_kept(saloon, code, reason):
    await saloon.ann.make_hunter("Ann")
    saloon.close_dms(saloon.gm, code)
    saloon.die.script(5, 2)
    shown = (await saloon.gm("adventure prepare")).secret
    assert reason in shown and "5 against 5%, hit" in shown
    await saloon.restart()
    await saloon.env.advance_time(120)
    assert "5 against 5%, hit" in (await saloon.gm("gm secrets")).secret
    tries = [
        r for r in saloon.env.http_requests if r.path == f"/channels/{saloon.gm.actor.user.dm_channel.id}/messages"
    ]
    assert len(tries) == 1


async def test_a_dm_that_met_an_outage_is_sent_after_a_restart(saloon):
    saloon.close_dms(saloon.gm, code=0, status=503, times=3)
    assert "Discord did not take it" in (await saloon.gm("adventure prepare")).secret
    assert not saloon.gm.dms
    await saloon.restart()
    assert len(saloon.gm.dms) == 1 and "Nobody turns up in Adventure 1" in saloon.gm.last_dm


@pytest.mark.unhurried
async def test_a_gm_removed_before_a_dm_goes_out_does_not_get_it(saloon):
    await saloon.appoint(saloon.bob)
    saloon.close_dms(saloon.bob, code=0, status=503, times=3)
    await saloon.gm("adventure prepare")
    await saloon.gm("campaign gm remove", user=saloon.bob)
    await saloon.env.advance_time(120)
    assert not saloon.bob.dms


async def test_a_channel_the_bot_may_not_post_in_names_the_permission(bare):
    muted = bare.new_channel("muted")
    await bare.env.settle()
    ann = bare.ann.at(muted)
    panel = await ann.make("Ann", finish=False)
    bare.env.inject_error("POST", f"/channels/{muted.id}/messages", status=403, code=50013)
    shown = (await ann.click(panel, "Roll as an outlaw")).secret
    assert "Send Messages" in shown and "Wanted: Ann" in shown


async def test_help_is_one_screen_for_each_role(bare):
    player = await bare.ann("help")
    gm = await bare.ann.click(player, "I am the GM")
    assert "/character create" in player.secret and "/adventure prepare" in gm.secret
    assert len(player.text) < 600 and len(gm.text) < 600
    assert (player.text.count("/"), gm.text.count("/")) == (5, 10)
    assert "What Tinstar stores" in (await bare.ann.click(gm, "Privacy")).secret
    begun = await bare.gm("campaign create", name="Dust")
    assert "for GMs" in (await bare.gm("help")).secret and "for GMs" in (await bare.gm.click(begun, "Help")).secret
    assert "for players" in (await bare.ann.click(begun, "Help")).secret
