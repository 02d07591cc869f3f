"""Before releasing a migration, keep a populated database of it: python -m tests.storage.record_schema"""

import asyncio
import sqlite3
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.support.dice import CRIMINAL_FOR_MURDER
from tests.support.saloon import open_saloon

SCHEMAS = Path(__file__).with_name("schemas")


async def play(saloon):
    """Leaves rows in every table."""
    gm, ann, bob, face = saloon.gm, saloon.ann, saloon.bob, BytesIO()
    Image.new("RGB", (8, 8), "tan").save(face, "PNG")
    await gm("campaign create", name="Dust and Silver")
    await ann.make_hunter("Seán O’Malley", finish=False)
    saloon.die.script(*CRIMINAL_FOR_MURDER)
    await ann("roll outlaw", character="Seán")
    await ann("skill auto")
    await ann("character finish")
    await ann("character portrait", image=("face.png", face.getvalue()))
    await ann("gear add", item="Rope")
    await ann("money add", amount="3.50")
    await ann("counter set", name="Wounds", value=1)
    await ann("macro save", name="Look", expression="1d100 <= {observe}")
    await bob("lifepath quick", name="Kit", span="student")
    await gm("npc create", name="Sheriff")
    await gm.click(await gm("table import", name="Weather", file=("weather.txt", b"1 Sun\n2 Dust")), "Apply")
    await gm("table import", name="Ambush", file=("ambush.txt", b"1 Rocks\n2 Rifles"))
    await gm("campaign gm add", user=bob)
    saloon.close_dms(gm, code=0, status=503)
    saloon.die.script(1, 1)
    await gm("adventure start", title="Dry Fork")
    await gm("gm call", name="Observe")
    await gm("shootout start")
    await ann("shootout join")


async def populate(url):
    async with open_saloon(url) as saloon:
        await play(saloon)


def record():
    with TemporaryDirectory() as folder:
        asyncio.run(populate(f"sqlite:///{folder}/tinstar.db"))
        with closing(sqlite3.connect(f"{folder}/tinstar.db")) as connection:
            (revision,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
            with (SCHEMAS / f"{revision}.sql").open("x", encoding="utf-8") as file:
                file.writelines(f"{statement}\n" for statement in connection.iterdump())


if __name__ == "__main__":
    record()
