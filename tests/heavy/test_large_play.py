"""Large parties, tables and histories. How long they take is for the benchmarks."""

import json
import re

import pytest
from sqlalchemy import select

from benchmarks import worst
from bot import limits
from bot.storage import queries
from bot.storage.models import Campaign, Visitor
from rules.campaign import Changes
from rules.tables.table import Table

pytestmark = pytest.mark.thorough


async def bring(person, campaign):
    assert "Imported" in (await person("campaign import", file=("c.json", json.dumps(campaign).encode()))).text


async def named_hunters(saloon):
    return await saloon.env.bot.runner.database.read(lambda session: queries.count(session, Visitor.number > 0))


async def test_long_odds_come_with_their_chart(bare):
    seen = await bare.ann("odds", expression="1d250*1000+1d250")
    assert "from 1,001 to 250,250" in seen.table and seen.attachment.filename.endswith(".png")
    assert "too many outcomes" in (await bare.ann("odds", expression="1000d10000")).refusal


async def test_a_row_full_of_dice_is_one_message(saloon):
    file = worst.table([" ".join(["1000d10000"] * 27)] * 2)
    await saloon.gm.click(await saloon.gm("table import", name="Hoard", file=("t.csv", file)), "Apply")
    seen = await saloon.ann("roll table", name="Hoard")
    assert len(seen.messages) == len(seen.public) == 1


async def test_a_long_table_is_shown_in_a_few_messages(saloon):
    file = worst.table([f"{row} {'dust ' * 58}" for row in range(200)])
    await saloon.gm.click(await saloon.gm("table import", name="Tales", file=("t.csv", file)), "Apply")
    seen = await saloon.ann("table show", name="Tales")
    assert len(seen.messages) <= 4 and re.search(r"and \d+ more", seen.text)


async def test_a_table_has_a_limit_on_its_alternatives(saloon):
    assert (
        "6,000 results" in (await saloon.gm("table import", name="motives", file=("t.csv", worst.motives(4)))).refusal
    )


async def test_tables_stored_before_the_limit_still_roll_export_and_reset(saloon):
    rows = [{"low": 1, "high": 2, "outcomes": [{"text": "Rain"}] * (limits.RESULTS_A_TABLE + 1)}]
    tables = {key: Table(name=key, use="random", die="1d2", rows=rows, origin="campaign") for key in ("sky", "sea")}

    def store(session):
        campaign = session.scalar(select(Campaign))
        campaign.changes, campaign.edition = Changes(tables=tables), "old"

    await saloon.env.bot.runner.database.write(store)
    assert "Rain" in (await saloon.ann("roll table", name="sky")).table
    assert len(json.loads(saloon.file((await saloon.gm("campaign export")).attachment))["changes"]["tables"]) == 2
    assert "is reset" in (await saloon.gm.click(await saloon.gm("table reset", name="sea"), "Reset")).text


async def test_a_page_of_hunters_names_only_its_own_and_the_pages_join_up(saloon, small, far):
    campaign = worst.with_party(small, 22)
    for one in campaign["characters"]:
        one["sheet"]["wanted"]["hunters"] = 3
    await bring(far, campaign)
    pages = [await far("gm hunters")]
    assert await named_hunters(saloon) == 21
    while "More" in pages[-1].labels:
        pages.append(await far.click(pages[-1], "More"))
    assert [page.text.count("Shooting") for page in pages] == [20, 20, 20, 6]
    assert {name for page in pages for name in re.findall(r"Rider \d+", page.text)} == {
        one["name"] for one in campaign["characters"]
    }
    assert "Rider 20" in (await far.click(pages[-1], "Previous")).text


async def test_a_party_over_the_limit_is_told_to_bench_and_still_opens(small, far):
    await bring(far, worst.with_party(small, limits.LARGEST_PARTY + 1))
    assert "Bench" in (await far("adventure prepare")).refusal
    party = await far("gm party")
    await far.click(await far.pick(party, "Rider 1"), "Bench")
    assert "is prepared" in (await far("adventure prepare")).text


async def test_the_largest_briefing_is_a_few_messages_and_its_log_has_it_all(saloon, small, far):
    await bring(far, worst.with_party(small, limits.LARGEST_PARTY))
    await far("adventure prepare")
    seen = await far("gm secrets")
    assert len(seen.messages) <= 6 and len(far.dms) <= 6 and "only part" in seen.text
    log = saloon.file((await far.click(seen, "Log")).attachment).decode()
    assert log.count("bounty hunters:") == limits.LARGEST_PARTY


async def test_a_long_log_is_whole(saloon, small, far):
    await bring(far, worst.with_history(worst.with_party(small, 2), 1_200))
    ended = await far("adventure end")
    log = saloon.file(ended.log).decode()
    assert len(re.findall(r"Paid \S*\d+", log)) == 1_200


@pytest.mark.parametrize("typed", ["rider 277", "277", "ridder 277"])
async def test_autocomplete_finds_one_of_hundreds(small, far, typed):
    await bring(far, worst.with_party(small, 300))
    assert (await far.suggestions("sheet", "character", typed))[0] == "Rider 277"
