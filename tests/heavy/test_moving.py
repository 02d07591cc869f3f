"""Exports in parts, and what an import may take."""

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
from bot.storage.exports import packing
from bot.storage.exports.campaign_reader import CampaignReader
from bot.storage.exports.exchange import CAMPAIGN_LISTS, CampaignHeading
from bot.storage.faults import BUSY, StorageFault
from rules.words.errors import Refusal
from tests.support.direct import ANN, GM
from tests.support.standin.payloads import seat

pytestmark = pytest.mark.thorough

FAR = seat(1, 0)


def fetch(data):
    return partial(asyncio.sleep, 0, data)


def importing(*files):
    return campaign_imports.import_files(list(map(fetch, files)), None, check_portrait)


@pytest.fixture
async def campaign(direct):
    """With enough history for several transactions."""
    await direct.do(ANN, wanted.roll("Ann"))
    small = json.loads((await direct.do(GM, campaign_files.export(None))).private.data)
    return worst.with_history(worst.with_party(small, 3, ANN.user_id), 750, ANN.user_id)


@pytest.fixture
def split(tmp_path_factory, monkeypatch):
    """A campaign as three small parts."""

    def split(campaign):
        heading = CampaignHeading.model_validate({name: campaign[name] for name in CampaignHeading.model_fields})
        lists = {name: [json.dumps(row).encode() for row in campaign[name]] for name in CAMPAIGN_LISTS}
        with monkeypatch.context() as patch:
            patch.setattr(limits, "UNPACKED_FILE_BYTES", packing._SLACK + len(json.dumps(campaign)) // 5 * 2)
            return [path.read_bytes() for path in packing.pack(heading, lists, tmp_path_factory.mktemp("parts"), "c")]

    return split


async def test_a_campaign_too_large_for_one_upload_moves_whole(saloon, small, far, split):
    def attached(files):
        return {f"part{at}" if at > 1 else "file": ("part.json.gz", data) for at, data in enumerate(files, 1)}

    async def exported(person):
        seen = await person("campaign export")
        assert "2 parts" in seen.secret
        return [saloon.file(file) for message in seen.private for file in message.attachments]

    campaign = worst.with_history(worst.with_party(small, 2), 750)
    for at, event in enumerate(campaign["events"]):
        event["facts"]["text"] = b64encode(Random(at).randbytes(15_000)).decode()
    await far("campaign import", **attached(split(campaign)))
    files = await exported(far)
    assert max(map(len, files)) <= limits.CAMPAIGN_FILE_BYTES < sum(map(len, files))
    (further,) = saloon.elsewhere(saloon.bob)
    assert "Imported" in (await further("campaign import", **attached(files[::-1]))).text
    events = [event for file in await exported(further) for event in json.loads(gzip.decompress(file))["events"]]
    assert [event["facts"] for event in events[:-2]] == [event["facts"] for event in campaign["events"]]


async def test_parts_import_in_any_order(direct, campaign, split):
    first, second, third = split(campaign)
    await direct.do(FAR, importing(third, first, second))
    again = json.loads((await direct.do(FAR, campaign_files.export(None))).private.data)
    assert again["characters"] == campaign["characters"]
    assert [event["facts"] for event in again["events"][:-1]] == [event["facts"] for event in campaign["events"]]


async def test_a_wrong_set_of_parts_is_refused_with_its_cause(direct, campaign, split):
    first, second, third = split(campaign)
    foreign = split(campaign | {"events": campaign["events"][1:]})[1]
    flipped = second[:100] + bytes([second[100] ^ 1]) + second[101:]
    before = await direct.counts()
    for cause, files in (
        ("part 2 of 3 is missing", (first, third)),
        ("parts 1 and 3 of 3 are missing", (second,)),
        ("part 2 is attached twice", (first, second, second, third)),
        ("not parts of the same export", (first, foreign, third)),
        ("not parts of the same export", (first, second, third, worst.zipped(campaign))),
        ("Attachment 2 cannot be used", (first, flipped, third)),
        ("Attachment 2 cannot be used", (first, second[:200], third)),
    ):
        with pytest.raises(Refusal, match=cause):
            await direct.do(FAR, importing(*files))
    assert await direct.counts() == before


def test_a_fault_in_a_late_part_is_found_and_placed(campaign, split, tmp_path):
    campaign["events"][-1]["audience"] = "everyone"
    paths = [tmp_path / str(at) for at in range(3)]
    for path, part in zip(paths, split(campaign), strict=True):
        path.write_bytes(part)
    with pytest.raises(Refusal, match=r"events\.749: audience"):
        list(CampaignReader(paths).rows())


async def test_an_import_that_fails_at_its_last_step_leaves_nothing(direct, campaign, monkeypatch):
    def busy(*_):
        raise StorageFault(BUSY)

    before = await direct.counts()
    monkeypatch.setattr(campaign_imports, "note", busy)
    with pytest.raises(StorageFault):
        await direct.do(FAR, importing(worst.zipped(campaign)))
    assert await direct.counts() == before


async def test_a_small_upload_cannot_swell(direct, campaign):
    file = worst.zipped(worst.character(campaign, 2_700))
    assert len(file) < 200_000
    with pytest.raises(Refusal, match="50 times its size"):
        await direct.do(FAR, character_files.import_file(fetch(file), None, check_portrait))


async def test_a_very_repetitive_character_still_exports_and_imports(direct, campaign):
    file = worst.zipped(worst.character(campaign, 400), padded=True)
    await direct.do(FAR, character_files.import_file(fetch(file), None, check_portrait))
    download = (await direct.do(FAR, character_files.export(None))).private
    name, exported = download.name, download.data
    assert name.endswith(".gz") and len(json.loads(gzip.decompress(exported))["history"]) == 2 * limits.EVENTS_KEPT
    await direct.do(seat(2, 0), character_files.import_file(fetch(exported), None, check_portrait))
