"""Which channels are the table, and whether the bot can post in them."""

import discord
import pytest

from tests.support.saloon import text_of


async def private_thread(saloon):
    await saloon.env.settle()
    channel = saloon.env.bot.get_channel(saloon.channel.id)
    made = await channel.create_thread(name="notes", type=discord.ChannelType.private_thread)
    await made.add_user(discord.Object(saloon.gm.id))
    (thread,) = saloon.channel.threads
    saloon.channels.append(thread)
    return thread


def without_the_bot(saloon, *people):
    """A private channel, to which only these people were added."""
    overwrites = {saloon.server.default_role: discord.PermissionOverwrite(view_channel=False)}
    overwrites |= {person.actor: discord.PermissionOverwrite(view_channel=True) for person in people}
    return saloon.new_channel("back-room", overwrites=overwrites)


@pytest.mark.parametrize(
    ("command", "options"), [("gm call", {"name": "observe"}), ("shootout start", {"foes": "1 lawman"})]
)
async def test_a_private_thread_is_not_the_table(saloon, command, options):
    await saloon.ann.make("Ann")
    notes = await private_thread(saloon)
    seen = await saloon.gm.at(notes)(command, **options)
    nudged = await saloon.gm.at(notes)("gm nudge")
    assert {message.channel.id for message in (*seen.public, *nudged.public)} == {saloon.channel.id}


async def test_a_private_thread_can_be_linked_on_purpose_and_by_itself(saloon):
    await saloon.ann.make("Ann")
    notes = await private_thread(saloon)
    gm = saloon.gm.at(notes)
    await gm("campaign link")
    assert "belongs to Dust" in (await gm("campaign link")).refusal
    assert [message.channel.id for message in (await gm("gm call", name="observe")).public] == [notes.id]
    await gm("campaign unlink")
    info = (await saloon.gm("campaign info")).secret
    assert f"<#{saloon.channel.id}>" in info and f"<#{notes.id}>" not in info


@pytest.mark.parametrize(("command", "options"), [("campaign create", {"name": "Snow"}), ("campaign link", {})])
async def test_a_channel_without_the_bot_is_told_once_what_to_change(saloon, command, options, caplog):
    gm = saloon.gm.at(without_the_bot(saloon, saloon.gm))
    requests = len(saloon.env.http_requests)
    begun = await gm(command, **options)
    assert len(begun.messages) == 1 and "add me to this channel, with View Channel" in begun.table
    refused = await gm("shootout start", foes="2 lawmen")
    assert len(refused.messages) == 1 and "with View Channel" in refused.refusal
    assert "Nobody yet" in (await gm("npc list")).secret
    assert not [one for one in saloon.env.http_requests[requests:] if "/channels/" in one.path]
    assert not [record for record in caplog.records if record.name.startswith("bot.gateway")]


async def test_a_channel_with_the_bot_gets_no_such_word(bare):
    assert "admin" not in (await bare.gm("campaign create", name="Dust")).text


async def test_an_edited_board_drops_the_mention_that_it_was_posted_with(saloon):
    await saloon.ann.make("Ann")
    (board,) = (await saloon.gm("gm call", name="observe")).public
    assert f"<@{saloon.ann.id}>" in board.content
    (edited,) = [one for one in (await saloon.ann("roll check", name="observe")).public if one.id == board.id]
    assert "Ann" in text_of(edited) and "<@" not in edited.content
