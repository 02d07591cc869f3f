"""Keeps what this version stores and posts, for every later one to open. Run it with `make release`."""

import asyncio
import json
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.results.clicks import VERBS
from tests.releases import sequel, side_stories, story
from tests.support.files import downloaded
from tests.support.saloon import Person, controls_of, is_refusal, open_saloon

RELEASES = Path(__file__).parent
# A correction lapses with the process that offered it, and the parts of an export are uploads, which no id holds.
NOT_RECORDED = {"meant", "send-parts"}
# What a person would type in each form.
TYPED = {
    "spend-typed": ["observe +5"],
    "spend-picked": ["+5"],
    "life": ["Zed"],
    "create": ["Zia"],
    "delete-campaign": ["Dust and Silver"],
    "paste-table": ["1 Rain\n2 Hail"],
    "forget-me": ["delete"],
    "foes": ["2 lawmen", "green"],
    "heal": ["-1"],
    "say-move": ["kicks the table over"],
    "place": ["long", "cover", "same"],
    "loot": [],
    "keep": ["Yancey"],
    "difficulty": ["hard", "-5", "False", "table"],
    "dice": ["2d6", "table"],
    "add-gear": ["Lantern", "1", "False"],
    "use-gear": ["remove", "1"],
    "use-money": ["add", "2", "wages"],
    "set-counter": ["Cartridges", "6", "6", "False"],
    "save-macro": ["Peek", "1d100 <= 40"],
    "buy-typed": ["Banjo", "1", "2"],
    "write-note": ["Ask about the wagon", "Marge", "False"],
    "edit-note": ["She saw two wagons", "Marge"],
    "role": ["barber", "tall"],
    "headline": ["All quiet"],
    "send-parts": [],
}


def _whom(form):
    """The first choice of each question that picks a character or their gear."""
    asked = (one for one in form["components"] if one["label"] in ("Who", "What is taken", "Who takes it"))
    return [question["component"]["options"][0]["value"] for question in asked]


class Witness(Person):
    """Notes each control that is posted while this person acts."""

    @classmethod
    def cast(cls, saloon):
        saloon.posted = {}
        saloon.people = {name: cls(saloon, one.actor, one.channel) for name, one in story.cast(saloon).items()}
        return saloon.people

    async def _watch(self, act):
        seen = await super()._watch(act)
        dms = [message for person in self.saloon.people.values() for message in person.dms[-1:]]
        # The last in the channel may be one that the bot posted unprompted.
        messages = (*self.channel.history()[-1:], *seen.messages, *dms)
        for control in (control for message in messages for control in controls_of(message)):
            self.saloon.posted[control["custom_id"]] = [option["value"] for option in control.get("options", ())[:1]]
        if form := seen.result.modal:
            self.saloon.posted[form["custom_id"]] = [*_whom(form), *TYPED[form["custom_id"].split(":")[0]]]
        return seen


async def _one_click_a_verb(saloon, live):
    """For each verb, the latest posted id that still works, and for whom."""
    message, clicks, posted = saloon.channel.history()[0], {}, list(saloon.posted.items())
    with closing(sqlite3.connect(":memory:")) as saved:
        live.backup(saved)
        for custom_id, values in reversed(posted):
            verb = custom_id.split(":")[0]
            for name, person in saloon.people.items():
                if verb not in clicks:
                    saloon.die.reseed(7)
                    if not any(map(is_refusal, (await person.use(message, custom_id, *values)).private)):
                        clicks[verb] = {"by": name, "id": custom_id, "values": values}
                    saved.backup(live)
    lacking = VERBS.keys() - clicks.keys() - NOT_RECORDED
    assert not lacking, f"the story must leave these working: {lacking}"
    return dict(sorted(clicks.items()))


def _json(value):
    return (json.dumps(value, indent=1, ensure_ascii=False) + "\n").encode()


async def _in_parts(gm, whole):
    """The real export, under a limit so low that a small campaign is split. The worker would not know that limit."""
    with (
        patch("bot.actions.slow.in_worker", asyncio.to_thread),
        patch("bot.limits.FILE_BYTES", len(whole) // 4),
    ):
        seen = await gm("campaign export")
    parts = [file for message in seen.private for file in message.attachments]
    assert len(parts) > 2
    return {part.filename: gm.saloon.file(part) for part in parts}


async def _files_of_the_sequel(later):
    trail = await downloaded(later.trail.gm, "campaign export")
    return {
        "long-trail.json": trail,
        **await _in_parts(later.trail.gm, trail),
        "french.json": await downloaded(later.french.gm, "campaign export"),
        "pack.xlsx": await downloaded(later.french.gm, "table pack"),
        "numbers.toml": await downloaded(later.french.gm, "table export", name="numbers"),
    }


async def files_of_a_release(database):
    async with open_saloon(f"sqlite:///{database}") as saloon:
        people, later = Witness.cast(saloon), sequel.Sequel(saloon)
        await story.play(saloon, people)
        await sequel.play(later)
        channels = side_stories.channels_in(saloon)
        await side_stories.play(saloon, channels, people)
        gm, tree = saloon.people["gm"], saloon.env.bot.tree
        ids = {"server": saloon.server.id, "channel": saloon.channel.id, **later.ids}
        files = await _files_of_the_sequel(later)
        part = next((name, data) for name, data in files.items() if name.endswith(".gz"))
        await gm.at(saloon.new_channel("far"))("campaign import", file=part)
        with closing(sqlite3.connect(database)) as live:
            return {
                **files,
                "campaign.json": saloon.file((await gm("campaign export")).attachment),
                "character.json": saloon.file((await gm("character export", character="Seán")).attachment),
                "database.sql": "".join(f"{statement}\n" for statement in live.iterdump()).encode(),
                "commands.json": _json([command.to_dict(tree) for command in tree.get_commands()]),
                "ids.json": _json(ids | {name: one.id for name, one in (saloon.people | channels).items()}),
                "clicks.json": _json(await _one_click_a_verb(saloon, live)),
            }


def record():
    folder = RELEASES / version("tinstar")
    if folder.exists():
        raise SystemExit(f"{folder.name} is already recorded. Raise the version in pyproject.toml first.")
    with TemporaryDirectory() as scratch:
        files = asyncio.run(files_of_a_release(Path(scratch) / "tinstar.db"))
    folder.mkdir()
    for name, data in files.items():
        (folder / name).write_bytes(data)


if __name__ == "__main__":
    record()
