import collections
import gzip
import json
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.storage.exports import files
from bot.storage.exports.campaign_shapes import CAMPAIGN_LISTS
from bot.storage.exports.campaigns import CampaignFile
from bot.storage.exports.shapes import CharacterData, CharacterHeading, EventData
from rules.campaign import default_rules
from rules.core.belongings import Item
from rules.core.numbers import SharedNumbers
from rules.dice import seeded_die
from rules.games import GAMES
from rules.law.wanted import roll_wanted
from rules.western.skill_list import Skill
from rules.words.errors import Refusal
from rules.words.messages import english
from rules.words.stock import Stock
from tests.releases.restoring import RELEASES

RULES = default_rules()
NAMES = st.text(st.characters(categories=("L", "N", "P", "S")), min_size=1, max_size=59).map("x{}".format)
KINDS = ("character", "campaign")
JUNK = [
    None,
    True,
    -1,
    0,
    1,
    7,
    99,
    10**30,
    1.5,
    "",
    "x",
    "\x00",
    "a" * 300,
    "draft",
    "gm",
    "running",
    [],
    [0],
    {},
    {"x": 1},
]


def read_character(data):
    file = files.unpacked([data], "tinstar character")
    history = [files.validated(EventData, row) for row in files.take_list(file, "history")]
    return files.validated(CharacterHeading, file), history


def packed(heading, **lists):
    return files.packed(files.stamped(heading, lists), "x")[1]


@settings(max_examples=40, derandomize=True, database=None, deadline=None)
@given(
    st.integers(), st.sampled_from(["western", "lifepath"]), NAMES, st.lists(NAMES, max_size=3), st.binary(max_size=30)
)
def test_any_character_round_trips(seed, kind, name, gear, portrait):
    die = seeded_die(seed)
    sheet = roll_wanted(
        GAMES[kind].ready_made(RULES.numbers(SharedNumbers).archetypes["scout"], "seasoned", RULES, die), RULES, die
    )
    sheet = sheet.but(gear=[Item(name=item) for item in gear])
    character = CharacterData(name=name, status="finished", public=True, typed_in=False, sheet=sheet, portrait=portrait)
    heading = CharacterHeading(format="tinstar character", character=character)
    assert read_character(packed(heading, history=[])) == (heading, [])


def rewritten(data, what):
    if what == "character":
        heading, history = read_character(data)
        return packed(heading, history=history)
    file = CampaignFile([data])
    return packed(file.heading, **{name: [row for _, row in file.rows(name)] for name in CAMPAIGN_LISTS})


def values_in(node):
    """Every number and text, with each key of ours as its English."""
    if isinstance(node, dict) and node.keys() == {"kind", "key"}:
        node = english(Stock(**node))
    elif isinstance(node, dict) and "typed" in node:
        node = node | {"key": english(Skill(**node).name)}
    if isinstance(node, dict | list):
        return [value for inner in (node.values() if isinstance(node, dict) else node) for value in values_in(inner)]
    return [node]


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
@pytest.mark.parametrize("what", KINDS)
def test_files_of_each_release_open_with_no_value_lost(release, what):
    old = (release / f"{what}.json").read_text(encoding="utf-8")
    new = rewritten(old.encode(), what)
    # Only the numbers of versions and one audience's name are gone.
    old = re.sub(r'"version": \d,', "", old.replace('"audience": "table"', '"audience": "public"'))
    old, new = json.loads(old), json.loads(new)
    if what == "campaign":
        # The secret rolls have been reshaped, and each adventure holds its own.
        faces = collections.Counter(roll["face"] for one in new["adventures"] for roll in one["rolls"])
        assert collections.Counter(roll["face"] for roll in old.pop("secret_rolls")) <= faces
        for adventure in old["adventures"]:
            adventure.pop("settled", None)
        # Nobody declares a range any more: a fight in progress goes on at short range.
        for fighter in old["shootout"]["places"] if release.name == "0.2.0" else ():
            del fighter["plan"]["range"]
    assert collections.Counter(values_in(old)) <= collections.Counter(values_in(new))


@pytest.mark.parametrize(
    "data",
    [b"", b"[]", b"{", b"\xff\xfe\x00", b"\x1f\x8bno", b"[" * 100_000, gzip.compress(b"{}")[:-3]],
    ids=len,
)
def test_what_is_no_export_is_refused(data):
    with pytest.raises(Refusal):
        rewritten(data, "campaign")


@pytest.mark.parametrize("what", KINDS)
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace('"version": 2', '"version": 2.0', 1).encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: gzip.compress(text.encode()) + bytes(100),
    ],
    ids=["version 2.0", "Notepad", "UTF-16", "padded gzip"],
)
def test_a_file_as_people_save_it_reads_the_same(what, saved):
    text = (RELEASES[1] / f"{what}.json").read_text(encoding="utf-8")
    assert text.startswith('{\n "version": 2,')
    assert rewritten(saved(text), what) == rewritten(text.encode(), what)


def test_every_column_travels_or_is_known_not_to():
    """A new column fails this until it is given a field in `campaign_shapes`, or is listed here."""
    made_on_import = {
        "characters": {"server_id", "number", "created_by", "kind", "imported"},
        "visitors": {"number", "replaced_by"},
        "notes": {"number", "subject_key", "searchable"},
        "clocks": {"number"},
        # A file could forge what an undo would restore.
        "events": {"key", "kind", "change"},
    }
    for name, shape in CAMPAIGN_LISTS.items():
        travelling = {*shape.model_fields, *(link.column for link in shape.links().values())}
        left = set(shape.table.__table__.c.keys()) - travelling - {"id", "campaign_id"}
        assert left == made_on_import.get(name, set()), name


def places(node):
    keys = list(node) if isinstance(node, dict) else range(min(len(node), 3)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places(node[key])


@pytest.mark.thorough
async def test_damaged_files_are_refused_or_playable(bare):
    """Whatever gets past validation must also survive being stored and shown."""
    chance, outcomes = random.Random(1873), set()
    sound = {}
    for what in KINDS:
        old = (RELEASES[0] / f"{what}.json").read_bytes()
        sound[what] = (old, rewritten(old, what))
    for attempt in range(150):
        what = "campaign" if attempt % 3 else "character"
        file = json.loads(chance.choice(sound[what]))
        node, key = chance.choice(list(places(file)))
        node[key] = chance.choice(
            [junk for junk in JUNK if chance.random() < 0.2 or type(junk) is type(node[key])] or JUNK
        )
        person = bare.person(f"importer{attempt}").at(bare.new_channel(f"c{attempt}"))
        seen = await person(f"{what} import", file=("f.json", json.dumps(file).encode()), name=f"N{attempt}")
        outcomes.add(imported := "mported" in seen.text and "Nothing was" not in seen.text)
        commands = (
            ("gm secrets", "gm party", "gm hunters", "shootout next", "adventure start")
            if attempt % 3
            else ("sheet", "skill auto", "character history")
        )
        for command in commands if imported else ():
            assert "went wrong" not in (await person(command)).text
        bare.channels.pop()
    assert outcomes == {True, False}
