"""Exports in parts, long histories, and what an import may take."""

import asyncio
import gzip
import json
from base64 import b64encode
from functools import partial
from random import Random

import pytest

from benchmarks import worst
from bot import limits
from bot.actions.law import wanted
from bot.actions.transfer import campaign_files, campaign_imports, character_files
from bot.printing import check_portrait
from bot.storage.exports.campaigns import CampaignFile
from bot.storage.faults import BUSY, StorageFault
from rules.words.errors import Refusal
from tests.support.direct import ANN, GM
from tests.support.files import send_parts
from tests.support.standin.payloads import seat

FAR = seat(1, 0)


def fetch(data):
    return partial(asyncio.sleep, 0, data)


def importing(file):
    return campaign_imports.import_file(fetch(worst.zipped(file)), None, check_portrait)


def uploads(parts):
    return [("part.json.gz", part) for part in parts]


def facts_of(events):
    return [event["facts"] for event in events]


@pytest.fixture
async def campaign(direct):
    await direct.do(ANN, wanted.roll("Ann"))
    small = json.loads((await direct.do(GM, campaign_files.export(None))).private.data)
    return worst.with_history(worst.with_party(small, 3, ANN.user_id), 750, ANN.user_id)


@pytest.fixture
def split(monkeypatch):
    """A campaign in so many parts. Noise is added to its events, so that it does not fit in one when gzipped."""

    def split(campaign, count):
        for at, event in enumerate(campaign["events"]):
            event["facts"]["text"] = b64encode(Random(at).randbytes(600)).decode()
        with monkeypatch.context() as patch:
            patch.setattr(limits, "FILE_BYTES", int(len(json.dumps(campaign, separators=",:")) / (count - 0.5)))
            parts = worst.in_parts(campaign)
        assert len(parts) == count
        return parts

    return split


@pytest.mark.thorough
async def test_a_campaign_too_large_for_one_upload_moves_whole(saloon, small, far):
    async def exported(person):
        seen = await person("campaign export")
        assert "2 parts" in seen.secret
        return [saloon.file(file) for message in seen.private for file in message.attachments]

    campaign = worst.with_history(worst.with_party(small, 2), 750)
    for at, event in enumerate(campaign["events"]):
        event["facts"]["text"] = b64encode(Random(at).randbytes(15_000)).decode()
    await send_parts(far, *uploads(worst.in_parts(campaign)))
    files = await exported(far)
    assert max(map(len, files)) <= limits.FILE_BYTES < sum(map(len, files))
    (further,) = saloon.elsewhere(saloon.bob)
    assert "Imported" in (await send_parts(further, *uploads(files[::-1]))).text
    events = [event for file in await exported(further) for event in json.loads(gzip.decompress(file))["events"]]
    assert facts_of(events[:-2]) == facts_of(campaign["events"])


async def test_twenty_parts_import_in_any_order_through_one_form(saloon, small, far, split):
    campaign = worst.with_history(worst.with_party(small, 1), 750)
    parts = uploads(split(campaign, limits.MOST_PARTS))
    Random(1).shuffle(parts)
    assert "Imported" in (await send_parts(far, *parts, name="Moved")).text
    again = json.loads(saloon.file((await far("campaign export")).attachment))
    assert (again["name"], again["characters"]) == ("Moved", campaign["characters"])
    assert facts_of(again["events"][:-1]) == facts_of(campaign["events"])


async def test_parts_are_asked_for_until_all_have_come_even_across_a_restart(small, far, split):
    first, second, third = uploads(split(worst.with_history(worst.with_party(small, 1), 100), 3))
    asked = await far("campaign import", file=second)
    assert "Parts 1 and 3 of 3 are still to come" in asked.secret
    asked = await far.fill(await far.click(asked, "Add the other parts…"), [second, third])
    assert "Part 1 of 3 is still to come" in asked.secret and "no campaign" in (await far("campaign info")).refusal
    campaign_imports._BEGUN.clear()
    asked = await far.fill(await far.click(asked, "Add the other parts…"), [first])
    assert "Parts 2 and 3 of 3 are still to come" in asked.secret
    assert "not a whole" in (await far.fill(await far.click(asked, "Add the other parts…"), [("x", b"x")])).refusal
    assert "Imported" in (await far.fill(await far.click(asked, "Add the other parts…"), [third, second])).text


def test_a_wrong_set_of_parts_is_refused_with_its_cause(campaign, split):
    first, second, third = split(campaign, 3)
    foreign = split(campaign | {"events": campaign["events"][1:]}, 3)[1]
    flipped = second[:100] + bytes([second[100] ^ 1]) + second[101:]
    for cause, files in (
        ("not parts of the same export", (first, foreign, third)),
        ("not parts of the same export", (first, second, third, worst.zipped(campaign))),
        ("One of those files cannot be used", (first, flipped, third)),
        ("One of those files cannot be used", (first, second[:200], third)),
    ):
        with pytest.raises(Refusal, match=cause):
            CampaignFile(files)


def test_a_fault_in_a_late_part_is_found_and_placed(campaign, split):
    campaign["events"][-1]["audience"] = "everyone"
    with pytest.raises(Refusal, match=r"events\.749: audience"):
        list(CampaignFile(split(campaign, 3)).rows("events"))


async def test_an_import_that_fails_at_its_last_step_leaves_nothing(direct, campaign, monkeypatch):
    def busy(*_):
        raise StorageFault(BUSY)

    before = await direct.counts()
    with pytest.raises(Refusal, match="adventures: something that can happen only once"):
        await direct.do(FAR, importing(campaign | {"adventures": campaign["adventures"] * 2}))
    monkeypatch.setattr(campaign_imports, "note", busy)
    with pytest.raises(StorageFault):
        await direct.do(FAR, importing(campaign))
    assert await direct.counts() == before


def test_a_file_past_a_limit_is_refused_before_its_rows_are_read(campaign, monkeypatch):
    monkeypatch.setattr(limits, "IMPORT_ROWS", 749)
    with pytest.raises(Refusal, match="An import takes 749 events"):
        CampaignFile([worst.zipped(campaign)])
    monkeypatch.setattr(limits, "IMPORT_BYTES", 1_000_000)
    with pytest.raises(Refusal, match="can unpack to 1 MB"):
        CampaignFile([gzip.compress(b" " * 1_000_001)])


@pytest.mark.thorough
async def test_a_campaign_of_100_000_events_moves_whole(direct, campaign):
    small = json.loads((await direct.do(GM, campaign_files.export(None))).private.data)
    campaign = worst.with_real_history(campaign, small, 100_000)
    await direct.do(FAR, importing(campaign))
    reply = await direct.do(FAR, campaign_files.export(None))
    assert not reply.more and not reply.private.notice.lines
    assert facts_of(json.loads(gzip.decompress(reply.private.data))["events"][:-1]) == facts_of(campaign["events"])


@pytest.mark.thorough
async def test_a_characters_long_history_moves_whole(direct, campaign):
    file = worst.character(campaign, 40_000)
    await direct.do(FAR, character_files.import_file(fetch(worst.zipped(file)), None, check_portrait))
    exported = (await direct.do(FAR, character_files.export(None))).private
    assert facts_of(json.loads(gzip.decompress(exported.data))["history"][:-1]) == facts_of(file["history"])
