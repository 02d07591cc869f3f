import re

import pytest

from bot.actions.campaigns import adventures
from bot.storage.models import Adventure
from rules.campaign import default_rules
from rules.core.setting import SETTINGS
from rules.dice import seeded_die
from rules.story.leads import LEADS, Material, Source, blanks_in, subject_of, topped_up
from rules.words.languages import spoken_first
from tests.support.direct import GM
from tests.support.files import downloaded, exported_rows, imported


def leads_in(briefing):
    return re.findall(r"^\d\. (.*)", briefing, re.MULTILINE)


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_pattern_can_be_filled_and_has_the_same_blanks_in_each_language(setting):
    for outcome in default_rules(setting).tables[LEADS].outcomes:
        assert subject_of(outcome.text)
        for render in spoken_first():
            assert blanks_in(render(outcome.text)) == blanks_in(outcome.text)


def twenty_briefings(setting, *sources):
    die, leads = seeded_die(1), []
    for _ in range(20):
        leads += topped_up((), leads, Material(sources, None), default_rules(setting), die)
    return leads


@pytest.mark.parametrize("setting", SETTINGS)
def test_an_honest_party_that_stays_at_home_has_twenty_briefings_with_no_repeat(setting):
    leads = twenty_briefings(setting, Source("character", "Ann"))
    assert len({lead.pattern for lead in leads}) == 60
    assert not any("{" in render(lead) for lead in leads for render in spoken_first())


def test_a_stranger_is_no_namesake_of_the_campaigns_people():
    people = [Source("foe", name) for name in ("Ada Baca", "Opal Voss", "Silas Quill", "Zeke Hatch")]
    strangers = " ".join(lead.facts.get("stranger", "") for lead in twenty_briefings("west", *people)).split()
    assert len(strangers) > 40 and not {part for one in people for part in one.name.split()} & set(strangers)


async def test_each_briefing_has_three_and_remembers_the_earlier_ones(direct):
    for number in range(9):
        await direct.do(GM, adventures.start(str(number), None))
    ids = [one.id for one in await direct.rows(Adventure)]
    leads = await direct.database.read(lambda session: [x for one in ids for x in session.get(Adventure, one).leads])
    assert len({lead.pattern for lead in leads}) == 27


async def test_the_books_dice_come_first_and_the_start_fixes_the_leads(saloon, gm):
    await imported(gm, "Briefing leads", "1 {hunter} asks after {outlaw}, of {crime} in {there}\n2 {character} *naps*")
    saloon.die.script(77)
    await gm("adventure prepare")
    assert "77 against 5%" in gm.last_dm
    first, second = leads_in(gm.last_dm)
    assert re.fullmatch(r"\w+ \w+ asks after Ann Banks, of arson in Texas", first) and second.endswith("*naps*")
    await gm("adventure start")
    await gm("gm pardon", character="Ann")
    await gm("table reset", name="Briefing leads")
    await gm("adventure prepare")
    assert leads_in((await gm("gm secrets")).secret) == [first, second]
    (far,) = saloon.elsewhere(gm)
    await far("campaign import", file=("c.json", await downloaded(gm, "campaign export")))
    assert leads_in((await far("gm secrets")).secret) == [first, second]


async def test_a_lead_that_no_longer_holds_is_gone_by_the_start_and_its_button_refuses(saloon, gm):
    await imported(gm, "Briefing leads", "1 {outlaw} is worth {reward}\n2 Rain")
    await gm("adventure prepare")
    old = gm.dms[-1]
    assert leads_in(gm.last_dm) == ["Ann Banks is worth $200", "Rain"]
    await gm("gm pardon", character="Ann")
    await gm("adventure start")
    assert leads_in(gm.last_dm) == ["Rain"]
    assert "no longer held" in (await gm.click(old, "Keep lead 1")).refusal
    assert "Rain" in (await gm.click(old, "Keep lead 2")).secret
    assert "already kept" in (await gm.click(old, "Keep lead 2")).refusal
    assert (await gm("note")).secret.count("Rain") == 1 and "Rain" not in (await saloon.ann("note")).secret


async def test_no_lead_has_a_hunter_a_day_behind_who_is_coming(saloon, gm):
    await imported(gm, "Briefing leads", "1 {hunter} is a day behind\n2 Rain")
    saloon.die.script(1)
    await gm("adventure prepare")
    assert "Hunters come" in gm.last_dm and leads_in(gm.last_dm) == ["Rain"]


@pytest.mark.parametrize(
    ("pattern", "fault"), [("{sherif} calls", "no blank called “sherif”"), ("{foe} and {hunter}", "do not go together")]
)
async def test_a_pattern_that_could_never_be_filled_is_refused(saloon, pattern, fault):
    file = ("t.txt", f"1 Rain\n2 {pattern}".encode())
    assert fault in (await saloon.gm("table import", name="Briefing leads", file=file)).secret


async def test_the_table_goes_out_and_comes_back_as_it_was(saloon):
    rows = await exported_rows(saloon.gm, "Briefing leads")
    file = await downloaded(saloon.gm, "table export", name="Briefing leads", format="csv")
    await imported(saloon.gm, "Briefing leads", file)
    assert await exported_rows(saloon.gm, "Briefing leads") == rows


async def test_a_recognition_says_who_noticed_and_a_reveal_does_not(saloon, gm):
    saloon.die.script(1, 2, 3, 2, 2)
    await gm("gm travel", place="Texas")
    assert "Noticed by Ada Baca (banker). Wants half the reward" in gm.last_dm
    assert "Baca" not in (await gm.pick(gm.dms[-1], "Ann Banks is")).table
    saloon.die.script(1, 2, 3, 1, 1)
    told = await gm("gm recognize", character="Ann", place="Texas")
    assert "Ada Baca (saloon keeper). Will go to the sheriff" in told.secret
    assert "Baca" not in (await gm.click(told, "Reveal to the table")).table
