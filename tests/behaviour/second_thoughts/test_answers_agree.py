"""Two ways of asking the same thing give the same answer."""

import json

import pytest

from tests.support.files import downloaded, imported, log_at_the_end


async def my_data(person):
    return person.saloon.file((await person.click(await person("privacy"), "Export my data")).attachment).decode()


@pytest.mark.parametrize(("skill", "chance", "needed"), [("medicine", "16.7%", 10), ("fire", "72.2%", 6)])
async def test_a_lifepath_macro_passes_when_the_check_does(saloon, skill, chance, needed):
    ann = saloon.ann
    saloon.die.script(*(3, 4) * 6, 1, 1, 1, 1, 3, 4)
    await ann("lifepath quick", name="Ada", terms="rural")
    assert chance in (await ann("odds", check=skill)).secret
    await ann("macro save", name="Try", expression=f"2d6 + {{{skill}}} >= 8")
    for total in (needed - 1, needed):
        for command, name in (("roll macro", "Try"), ("roll check", skill)):
            saloon.die.script(4, total - 4)
            assert ("fail" if total < needed else "pass") in (await ann(command, name=name)).table.lower()


async def test_the_odds_of_repeats_say_that_they_are_one_throws(saloon):
    assert "one throw. Each of the 3" in (await saloon.ann("odds", expression="3#1d6")).text
    assert "one throw" not in (await saloon.ann("odds", expression="3d6")).text


async def test_the_log_lists_each_gift_once(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.make("Ann")
    await saloon.bob.make("Bob")
    await ann("gear add", item="Lantern")
    await ann("money add", amount="7")
    await gm("adventure start")
    await ann("gear give", item="Lantern", to="Bob")
    await ann("money give", amount="7", to="Bob")
    log = await log_at_the_end(gm)
    assert log.count("Lantern") == log.count("$7") == 1


async def test_the_log_has_the_open_rolls_of_the_adventure(saloon):
    gm, ann = saloon.gm, saloon.ann
    await imported(gm, "Weather", "1 Hail\n2 Hail")
    await ann("roll dice", expression="1d6", label="too early")
    await gm("adventure start")
    saloon.die.script(4321)
    await ann("roll dice", expression="1d10000", label="in the open")
    await ann("roll table", name="Weather")
    await ann("roll dice", expression="1d6", label="for myself", to="me")
    await ann.at(saloon.new_channel("lobby"))("roll dice", expression="1d6", label="next door")
    log = await log_at_the_end(gm)
    assert log.count("in the open") == log.count("Hail") == 1 and "4321" in log.replace(",", "")
    stored = await my_data(ann)
    assert "in the open" in stored
    assert not [label for label in ("too early", "for myself", "next door") if label in log + stored]


async def test_a_players_data_has_the_rolls_that_they_sent_to_the_gm(saloon):
    ann = saloon.ann
    await imported(saloon.gm, "Weather", "1 Hail\n2 Hail")
    await ann("roll table", name="Weather", to="gm")
    await ann("roll dice", expression="1d6", label="pick a pocket", to="gm")
    stored = await my_data(ann)
    assert "Hail" in stored and "pick a pocket" in stored
    assert json.loads(await my_data(saloon.bob))["other_actions"] == []


async def test_deleting_ones_data_leaves_no_typed_label(saloon):
    gm, ann = saloon.gm, saloon.ann
    await saloon.appoint(ann)
    await gm("adventure start")
    await ann.click(await ann("roll dice", expression="1d6", label="mine revealed", to="gm"), "Reveal to the table")
    await gm("campaign gm remove", user=ann)
    await ann("roll dice", expression="1d6 mine in the open")
    await ann("roll dice", expression="1d6", label="mine for the GM", to="gm")
    await saloon.bob("roll dice", expression="1d6", label="somebody else")
    assert (await downloaded(gm, "campaign export")).count(b"mine ") == 4
    await ann.fill(await ann.click(await ann("privacy"), "Delete my data…"), "delete")
    left = await downloaded(gm, "campaign export")
    assert b"mine " not in left and b"somebody else" in left
