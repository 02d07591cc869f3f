"""Preparing, reading and playing away from the server."""

import pytest

from bot import create_bot
from tests.support.saloon import text_of


async def test_a_gm_prepares_and_reads_with_nothing_named(saloon, party):
    gm, ann, _ = party
    await ann("roll outlaw", character="Ann")
    assert not (await gm.in_dm("adventure prepare")).public and "Ann, bounty hunters" in gm.last_dm
    assert "Ann, bounty hunters" in (await gm.in_dm("gm secrets")).secret
    assert "Bench" in (await gm.pick(await gm.in_dm("gm party"), "Bob")).labels
    assert "(gone)" in (await gm.pick(await gm.in_dm("gm hunters"), "is gone")).secret
    assert "Adventure 1" in (await gm.in_dm("adventure start")).table
    assert "Only a GM" in (await ann.in_dm("gm secrets", campaign="Dust")).refusal


async def test_a_player_reads_in_the_dm_and_rolls_at_the_table(saloon, party):
    _, ann, _ = party
    assert "Observe 60%" in (await ann.in_dm("sheet")).secret
    assert "Morality" in (await ann.in_dm("sheet", side="back")).secret
    assert "Observe" in (await ann.in_dm("roll check", name="observe")).table
    panel = await ann.in_dm("play")
    assert "Observe" in (await ann.pick(panel, "Observe")).table
    assert "Ann got $3.00" in (await ann.fill(await ann.click(panel, "Money…"), "Gain", "3")).table


async def test_with_two_servers_a_name_decides(saloon, party):
    gm, ann, _ = party
    far_gm, far_ann = saloon.elsewhere(gm, ann)
    await far_gm("campaign create", name="Tombstone")
    await far_ann.make("Zoe")
    assert "which game" in (await gm.in_dm("gm party")).refusal
    assert "Zoe" in (await gm.in_dm("gm party", campaign="tomb")).secret
    assert "which game" in (await ann.in_dm("sheet")).refusal
    assert (await ann.in_dm("sheet", character="zoe")).secret.startswith("Zoe")
    offered = await ann.actor.user.autocomplete("play", "character", "")
    assert sorted(choice["name"] for choice in offered) == ["Ann", "Zoe"]


async def test_a_gm_who_has_left_gets_nothing(saloon, party):
    gm, _, _ = party
    saloon.elsewhere(gm)
    await gm("npc create", name="Shade")
    await gm("roll check", name="observe", character="Shade")
    saloon.server.remove_member(gm.actor)
    await saloon.env.settle()
    for command in ("gm secrets", "npc list", "adventure prepare"):
        assert "which game" in (await gm.in_dm(command)).refusal
    assert await gm.actor.user.autocomplete("sheet", "character", "") == []
    exported = await gm.click(await gm.in_dm("privacy"), "Export my data")
    assert b"Shade" not in saloon.file(exported.attachment) and not any("Shade" in text_of(dm) for dm in gm.dms)


@pytest.mark.parametrize(
    ("names", "offered"),
    [("campaign shootout gear money counter macro", False), ("play sheet gm adventure roll privacy help", True)],
)
def test_what_is_offered(names, offered):
    tree = create_bot("sqlite://").tree
    for name in names.split():
        assert (1 in (tree.get_command(name).to_dict(tree)["contexts"] or [1])) == offered, name


async def test_typing_in_a_dm_asks_about_membership_once_and_a_command_asks_again(saloon, party):
    _, ann, _ = party

    def times_asked():
        return sum(request.path.endswith(f"/members/{ann.id}") for request in saloon.env.http_requests)

    before = times_asked()
    for typed in ("", "A", "An", "Ann"):
        assert await ann.actor.user.autocomplete("play", "character", typed)
    assert times_asked() == before + 1
    saloon.server.remove_member(ann.actor)
    await saloon.env.settle()
    assert "which game" in (await ann.in_dm("play")).refusal
