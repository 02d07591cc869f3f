import re

import pytest

from tests.support.saloon import text_of


@pytest.mark.parametrize(("face", "verdict"), [(6, "Critical"), (7, "Passed"), (98, "Failed"), (99, "Fumble")])
async def test_the_four_verdicts(saloon, party, face, verdict):
    saloon.die.script(face)
    told = (await saloon.ann("roll check", name="observe")).table
    assert f"{verdict}: Observe" in told and "house" not in told


async def test_the_challenger_rolls_first(saloon, party):
    _, ann, _ = party
    saloon.die.script(40, 29)
    told = (await ann("roll opposed", name="observe", against="Bob")).table
    assert "Bob beat Ann" in told and "D100: 40, needed 60" in told and "D100: 29, needed 50" in told
    saloon.die.script(61, 20)
    told = (await ann("roll opposed", name="observe", against="Bob", **{"their-skill": "education"})).table
    assert "Neither Ann nor Bob won" in told and "D20: 20" in told
    assert "someone else" in (await ann("roll opposed", name="observe", against="Ann")).refusal


async def test_an_opposed_value_on_the_back_shows_only_who_won(saloon, party):
    gm, ann, bob = party
    await bob("character hide", skill="observe")
    seen = []
    for face in (1, 17):
        saloon.die.script(40, face)
        accepted = await bob.click(await ann("roll opposed", name="observe", against="Bob"), "Accept")
        seen.append(accepted.table)
        assert f"D100: {face}, needed 50" in accepted.text and f"D100: {face}, needed 50" in gm.last_dm
    assert seen[0] == seen[1] and "Bob beat Ann" in seen[0] and "50" not in seen[0]
    assert not ann.dms and "needed 50" not in (await ann("character history", character="Ann")).secret


@pytest.mark.parametrize("name", ["memorize a face", "morality"])
async def test_a_value_on_another_players_back_cannot_be_probed(saloon, name):
    ann, bob, cat = saloon.ann, saloon.bob, saloon.person("cat")
    await ann.make("Ann")
    await bob.make_hunter("Bob")
    await cat.make("Cat")
    saloon.die.asked.clear()
    hunter, other = [await ann("roll opposed", name=name, against=who) for who in ("Bob", "Cat")]
    assert hunter.table.replace("Bob", "Cat").replace(str(bob.id), str(cat.id)) == other.table
    assert hunter.pings == [{bob.id}] and hunter.labels == ["Accept", "Decline"]
    for outsider in (ann, cat):
        assert "only for its player and its GMs" in (await outsider.click(hunter, "Accept")).refusal
    assert "Bob declined" in (await bob.click(hunter, "Decline")).table
    assert "has been answered" in (await bob.click(hunter, "Accept")).refusal
    assert saloon.die.asked == []

    assert "rolled in private" in (await saloon.gm.click(other, "Accept")).table
    assert "has been answered" in (await cat.click(other, "Accept")).refusal
    assert len(saloon.die.asked) == 2


async def test_a_gm_needs_nobodys_word_for_an_opposed_check(saloon, party):
    rolled = await saloon.gm("roll opposed", name="memorize a face", against="Bob", character="Ann")
    assert "rolled in private" in rolled.table and "Accept" not in rolled.labels


async def test_an_unseen_opponent_stays_unseen(saloon, party):
    gm, ann, _ = party
    await gm("npc create", name="Shade")
    assert "no character called" in (await ann("roll opposed", name="observe", against="Shade")).refusal
    saloon.die.script(3, 100)
    rolled = await gm("roll opposed", name="observe", against="Shade", character="Ann")
    assert "Ann beat Shade" in rolled.secret and "Shade" not in (await ann("character history")).secret
    assert "Shade rolled Observe in private" in (await gm.click(rolled, "Reveal to the table")).table


async def test_a_check_answers_the_open_call_once_and_at_its_difficulty(saloon, party):
    gm, ann, _ = party
    call = await gm("gm call", name="observe", difficulty="hard")
    for other in ({"name": "riding"}, {"name": "observe", "difficulty": "easy"}, {"name": "observe", "to": "me"}):
        assert "GM's call" not in (await ann("roll check", **other)).text
    saloon.die.script(41)
    answered = (await ann("roll check", name="observe")).table
    assert "answers the GM's call" in answered and "❌ Ann failed (D100: 41, needed 40 or less)" in answered
    assert "already rolled" in (await ann.click(call, "Roll")).refusal
    assert "GM's call" not in (await ann("roll check", name="observe")).text


async def test_a_check_keeps_a_blind_call_blind(saloon, party):
    gm, ann, _ = party
    await gm("gm call", name="observe", mode="blind")
    saloon.die.script(37)
    told = (await ann("roll check", name="observe")).text
    assert "has answered" in told and not re.search("37|[Pp]assed", re.sub(r"<@\d+>", "", told))
    assert "D100: 37" in gm.last_dm


async def test_the_panel_answers_a_call(party):
    gm, ann, _ = party
    await gm("gm call", name="observe", players="Ann")
    panel = await ann("play")
    assert "answers the GM's call" in (await ann.click(panel, "Answer the GM")).table
    assert "call is over" in (await ann.click(panel, "Answer the GM")).refusal


async def test_the_gm_rolls_in_the_open_for_someone_who_is_away(saloon, party):
    gm, _, _ = party
    assert "Ann · rolled by the GM" in (await gm("roll check", name="riding", character="Ann", to="table")).table
    call = await gm("gm call", name="observe")
    assert "Observe" in (await gm("roll check", name="observe", character="Ann")).secret
    saloon.die.script(50)
    await gm.pick(await gm.click(call, "Roll"), "Bob")
    board = text_of(next(one for one in saloon.channel.history() if one.id == call.public[0].id))
    assert "✅ Bob passed" in board and "⏳ Ann" in board


async def test_dice_can_use_the_sheet(saloon, party):
    gm, ann, _ = party
    saloon.die.script(55)
    assert "Failed with 55" in (await ann("roll dice", expression="1d100 <= {observe} - 10")).table
    assert "Only you and the GM" in (await ann("roll dice", expression="1d20 < {morality}")).secret
    assert "Did you mean" in (await ann("roll dice", expression="{observ3}")).refusal
    assert "no character here" in (await gm("roll dice", expression="{observe}")).refusal


async def test_odds_take_a_macro_and_keep_the_back_private(party):
    _, ann, _ = party
    await ann("macro save", name="Look", expression="1d100 <= {observe} - 10")
    assert "50% (1/2) to pass" in (await ann("odds", macro="look")).secret
    assert "to pass" in (await ann("odds", expression="1d20 < {morality}")).secret
    assert "on its own" in (await ann("odds", macro="look", check="observe")).refusal


async def test_a_challenge_cannot_be_accepted_once_the_challenger_is_dead(saloon, party):
    gm, ann, bob = party
    challenge = await ann("roll opposed", name="memorize a face", against="Bob")
    await gm("gm kill", character="Ann")
    assert "Ann is dead" in (await bob.click(challenge, "Accept")).refusal
