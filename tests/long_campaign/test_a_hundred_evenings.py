"""One campaign, played on and on. The thorough run plays a hundred evenings, and the quick one three."""

import gzip
import json

from tests.long_campaign.table import Table, allowed, holdings
from tests.support.saloon import open_saloon

SEED = 1873


async def reading_of(table, briefing, log, newspaper):
    briefed = allowed(await table.gm.use(table.any_message, briefing))
    logged = allowed(await table.gm.use(table.any_message, log))
    paper = allowed(await table.gm.use(table.any_message, newspaper))
    return briefed.secret, table.saloon.file(logged.attachment).decode(), paper.text, paper.attachment.description


async def exported(saloon, gm):
    attachment = allowed(await gm("campaign export")).attachment
    return attachment.filename, saloon.file(attachment)


def contents(name, data):
    return json.loads(gzip.decompress(data) if name.endswith(".gz") else data)


async def check_the_export(saloon):
    file = await exported(saloon, saloon.gm)
    (far,) = saloon.elsewhere(saloon.gm)
    allowed(await far("campaign import", file=file))
    again = contents(*await exported(saloon, far))
    # The import is an event of its own.
    assert again | {"events": again["events"][:-1]} == contents(*file)


async def test_a_long_campaign_meets_no_limit_and_keeps_its_record(database_url, request):
    evenings = 100 if request.config.getoption("thorough") else 3
    async with open_saloon(database_url, SEED) as saloon:
        await saloon.gm("campaign create", name="Dust and Silver")
        table, readings = Table(saloon, SEED), {}
        for number in range(1, evenings + 1):
            controls = await table.evening(number)
            readings[controls] = await reading_of(table, *controls)
            await table.a_week_passes()
            assert holdings(await table.everyones_characters()) == table.ledger, f"on evening {number}"
        for controls, reading in readings.items():
            assert await reading_of(table, *controls) == reading
        await check_the_export(saloon)
    print(dict(table.reached))
    assert table.reached["fights"] == 2 * evenings and table.reached["characters"] > 4
    assert table.reached["escapes"] and table.reached["lootings"]
    assert table.reached["visits"] >= evenings // 20
