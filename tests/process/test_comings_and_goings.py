"""People and channels that go away, and servers where the bot is no member."""

import asyncio
from datetime import timedelta

import pytest
from sqlalchemy import insert, update

from bot.actions.campaigns import adventures, setup
from bot.storage.models import Adventure, Campaign, Delivery, Link, Server
from tests.support.direct import ANN, GM
from tests.support.standin import payloads
from tests.support.standin.faults import Fault
from tests.support.standin.payloads import EPHEMERAL, Seat, seat, server_id
from tests.support.standin.server import PATIENCE, text_of, until

pytestmark = pytest.mark.thorough

GM_IN_DM = Seat(GM.user_id, None)
# The stand-in has the bot on servers 0 and 1.
NO_BOT = 2


async def eventually(look, expected):
    for _ in range(PATIENCE * 10):
        if (found := await look()) == expected:
            break
        await asyncio.sleep(0.1)
    assert found == expected


async def briefed(discord):
    await discord.ask(GM, "adventure prepare", title="Dry Fork")
    await until(lambda: discord.dms_to(GM))
    return discord.dms_to(GM)[0]


async def phases(direct):
    return [adventure.phase for adventure in await direct.rows(Adventure)]


async def test_a_gm_who_has_left_gets_no_dm_and_no_answer_to_an_old_button(discord, start, direct):
    async with start():
        briefing = await briefed(discord)
        discord.left.add(GM)
        roll = await discord.ask(ANN, "roll dice", expression="d6", label="hush", to="gm")
        await eventually(lambda: direct.rows(Delivery), [])
        asked = discord.members_asked_for
        for _ in range(3):
            click = await (await discord.click(GM_IN_DM, briefing, "Start")).answer()
            assert "no longer on the campaign's server" in click.text and "Dry Fork" not in click.text
    assert discord.dms_to(GM) == [briefing] and len(roll.messages) == 1
    assert await phases(direct) == ["upcoming"] and discord.members_asked_for == asked


async def test_a_click_is_acknowledged_while_discord_is_asked_and_served_once_it_says_yes(discord, start, direct):
    async with start():
        briefing = await briefed(discord)
        discord.members_flow.clear()
        click = await discord.click(GM_IN_DM, briefing, "Start")
        await until(lambda: click.deferred)
        assert await phases(direct) == ["upcoming"]
        discord.members_flow.set()
        await click.answer()
    assert await phases(direct) == ["running"]


async def test_when_discord_cannot_say_a_click_is_refused_and_a_dm_waits(discord, start, direct):
    async with start():
        briefing = await briefed(discord)
        discord.faults = [Fault("/members/", 503, times=1000)]
        assert "would not say" in (await (await discord.click(GM_IN_DM, briefing, "Start")).answer()).text
        await discord.ask(ANN, "roll dice", expression="d6", label="hush", to="gm")
        await until(lambda: discord.faults[0].times <= 1000 - 6)
    assert discord.dms_to(GM) == [briefing] and await phases(direct) == ["upcoming"]
    discord.faults = []
    async with start():
        await until(lambda: any("hush" in text_of(dm) for dm in discord.dms_to(GM)))


@pytest.mark.parametrize("status", [401, 403, 429])
async def test_an_answer_that_counts_towards_a_ban_is_not_asked_for_again(discord, start, direct, status):
    async with start():
        briefing = await briefed(discord)
        discord.faults = [fault := Fault("/members/", status, times=100)]
        left = set()
        for _ in range(3):
            assert "would not say" in (await (await discord.click(GM_IN_DM, briefing, "Start")).answer()).text
            left.add(fault.times)
    assert len(left) == 1 and fault.times < 100


async def test_with_no_bot_member_a_gm_is_briefed_on_the_server_and_not_by_dm(discord, start, direct):
    await direct.campaign(NO_BOT)
    async with start():
        prepare = await discord.send(seat(NO_BOT, 0), "adventure prepare")
        await until(lambda: "I am not a member" in prepare.text)
    assert "Nobody turns up" in prepare.text and all(body["flags"] == EPHEMERAL for body in prepare.messages)
    assert not discord.posts and not await direct.rows(Delivery)


async def test_a_process_asks_about_the_gms_of_another_processs_servers(discord, launch, direct):
    discord.server_ids.append(server_id(3))
    direct.now -= timedelta(hours=1)
    stayed, left, botless = gms = [seat(server, 0) for server in (1, 3, 5)]
    for gm in gms:
        await direct.do(gm, setup.create("Dust"))
        await direct.do(gm, adventures.prepare(None, None))
    discord.left.add(left)
    async with launch(SHARD_COUNT="2", SHARD_IDS="0"):
        await eventually(lambda: direct.rows(Delivery), [])
    assert [len(discord.dms_to(gm)) for gm in (stayed, left, botless)] == [1, 0, 0]


async def test_any_interaction_restarts_the_countdown_of_a_server_with_no_bot_member(discord, start, direct):
    async def overdue():
        return [one.id for one in await direct.rows(Server, Server.removed_at < direct.now)]

    rolled, typed, idle = numbers = range(NO_BOT, NO_BOT + 3)
    for number in numbers:
        await direct.do(seat(number, 0), setup.create("Dust"))
    await direct.execute(update(Server).values(removed_at=direct.now - timedelta(days=29)))
    async with start():
        await discord.ask(seat(rolled, 1), "roll dice", expression="d6")
        await discord.type_in(seat(typed, 1), "sheet", "character", "A")
        await eventually(overdue, [server_id(idle)])


async def test_channels_deleted_while_the_bot_was_off_are_forgotten_and_threads_as_they_go(discord, start, direct):
    async def links():
        return {link.channel_id: link.thread_id for link in await direct.rows(Link, Link.campaign_id == campaign.id)}

    async def delete_thread(thread_id, parent_id):
        deleted = {"id": str(thread_id), "guild_id": str(GM.server_id), "parent_id": str(parent_id), "type": 11}
        await discord.dispatch(GM.server_id, "THREAD_DELETE", deleted)

    (campaign,) = await direct.rows(Campaign)
    text, forum, gone, gone_forum, post, its_news, thread = (GM.server_id + at for at in (2, 50, 51, 52, 53, 54, 55))
    stored = {text: thread, forum: its_news, gone: None, gone_forum: 99, post: post}
    for number, (channel_id, thread_id) in enumerate(stored.items(), 2):
        link = {"campaign_id": campaign.id, "number": number, "channel_id": channel_id, "thread_id": thread_id}
        await direct.execute(insert(Link).values(link))
    discord.more_channels[GM.server_id] = [payloads.channel_on(GM.server_id, forum) | {"type": 15}]
    # Nothing is known of the channels of these two.
    discord.in_outage.add(server_id(1))
    for number in (1, NO_BOT):
        await direct.do(seat(number, 0), setup.create("Far"))

    async with start():
        await eventually(links, {GM.channel_id: None, text: thread, forum: its_news, post: post})
        for thread_id, parent_id in ((post, forum), (its_news, forum), (thread, text)):
            await delete_thread(thread_id, parent_id)
        await eventually(links, {GM.channel_id: None, text: None})
    assert len(await direct.rows(Link, Link.campaign_id != campaign.id)) == 2
