"""Who is notified, and who is not."""

import json
import re

import pytest

from tests.support.saloon import text_of


async def test_a_call_pings_those_called(party):
    gm, ann, bob = party
    assert (await gm("gm call", name="observe")).pings == [{ann.id, bob.id}]
    assert (await gm("gm call", name="observe", players="Bob", mode="blind")).pings == [{bob.id}]
    assert (await gm("gm call", name="observe", mode="secret")).pings == []


async def test_a_call_from_another_channel_pings_at_the_table(saloon, party):
    gm, ann, bob = party
    call = await gm.at(saloon.new_channel("prep"))("gm call", name="observe")
    assert call.pings == [{ann.id, bob.id}] and call.public[0].channel.id == saloon.channel.id


@pytest.mark.unhurried
async def test_a_nudge_pings_the_late_once(saloon, party):
    gm, ann, bob = party
    assert "Nobody is late" in (await gm("gm nudge")).refusal
    call = await gm("gm call", name="observe")
    assert (await ann.click(call, "Roll")).pings == []
    assert "Only a GM" in (await ann.click(call, "Nudge")).refusal
    nudged = await gm.click(call, "Nudge")
    assert nudged.pings == [{bob.id}]
    assert "a moment ago" in (await gm("gm nudge")).refusal
    await saloon.env.advance_time(61)
    assert (await gm("gm nudge")).pings == [{bob.id}]
    assert "⏳" not in (await bob.click(nudged, "Roll")).table


async def test_a_turn_pings_whoever_has_it(saloon, party):
    gm, ann, bob = party
    board = await gm("shootout start")
    await gm("npc create", name="Sheriff")
    await gm("npc show", character="Sheriff")
    for person, name in ((ann, "Ann"), (bob, "Bob"), (gm, "Sheriff")):
        await person("shootout join", character=name)
    numbered = re.findall(r"(\d+): (\w+)", (await gm.click(board, "GM's view")).secret)
    order = [name for _, name in sorted(numbered, key=lambda place: -int(place[0]))]
    people = [{"Ann": ann, "Bob": bob, "Sheriff": gm}[name] for name in order]
    turn = await people[2]("shootout next")
    # The second round goes in the same order.
    saloon.die.script(*(20 - 9 * order.index(name) for name in ("Ann", "Bob", "Sheriff")))
    for acting, following in zip(people, [*people[1:], people[0]], strict=True):
        assert turn.pings == [{acting.id}]
        turn = await acting.click(turn, "End the turn")
        assert turn.pings == [{following.id}]


async def test_an_offer_pings_and_typed_text_does_not(party):
    gm, ann, bob = party
    assert (await gm("campaign gm add", user=bob)).pings == [{bob.id}]
    await ann("character rename", name=f"<@{bob.id}> @everyone")
    assert (await ann("sheet")).pings == []
    assert (await gm("gm call", name="observe", players=f"<@{ann.id}>")).pings == [{ann.id}]


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("gm wanted", {"motives": "arson", "places": "Texas"}),
        ("gm kill", {}),
        ("gear add", {"item": "Rope"}),
        ("money add", {"amount": "2"}),
    ],
)
async def test_a_player_gets_no_dm_of_what_the_table_is_told(party, command, options):
    gm, ann, _ = party
    assert "Ann" in (await gm(command, character="Ann", **options)).table
    assert "Undone" in (await gm.undo()).table and not ann.dms


@pytest.mark.parametrize(
    ("command", "options", "told"),
    [
        ("gm adjust", {"name": "observe", "amount": -5, "reason": "sand"}, "sand"),
        ("gear add", {"item": "Rope", "back": True}, "Rope"),
    ],
)
async def test_a_player_hears_of_a_gms_change_and_of_its_undoing(party, command, options, told):
    gm, ann, bob = party
    await gm(command, character="Ann", **options)
    await gm.undo()
    change, undone = map(text_of, ann.dms)
    assert told in change and "Undone" in undone and not bob.dms


async def test_a_player_hears_nothing_of_secrets_or_of_their_own_doings(party):
    gm, ann, bob = party
    await ann("gear add", item="Rope")
    await ann("gear give", item="Rope", to="Bob")
    await ann("roll outlaw", character="Ann")
    await gm("roll check", name="observe", character="Ann")
    await gm.pick(await gm("character undo", character="Ann", roll=True), "Observe")
    await gm("gm recognize", character="Ann", place="Texas")
    await gm("adventure prepare")
    await gm.pick(await gm("gm hunters"), "is gone")
    assert not ann.dms and not bob.dms


async def test_pings_can_be_turned_off_and_on(saloon, party):
    gm, ann, bob = party
    for _ in range(2):
        off = await ann("pings", turn="off")
    await saloon.restart()
    assert "are off" in (await ann("pings")).secret
    assert (await gm("gm call", name="observe")).pings == [{bob.id}]
    assert (await gm("campaign gm add", user=ann)).pings == []
    await gm("gm kill", character="Ann")
    assert not ann.dms
    await ann.click(off, "Turn them on")
    assert (await gm("campaign gm add", user=ann)).pings == [{ann.id}]


async def test_the_choice_and_a_stranger_are_exported_and_erased(saloon):
    ann = saloon.ann
    await ann("pings", turn="off")
    poster = await ann("roll outlaw")
    file = json.loads(saloon.file((await ann.click(await ann("privacy"), "Export my data")).attachment))
    assert file["pings"] is False and len(file["strangers"]) == 1
    await ann.fill(await ann.click(await ann("privacy"), "Delete my data…"), "delete")
    assert "are on" in (await ann("pings")).secret
    assert "moved on" in (await ann.click(poster, "Show the dice")).refusal
