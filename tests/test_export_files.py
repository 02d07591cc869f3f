import gzip
import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.storage.exchange import CampaignFile, CharacterData, CharacterFile, pack, unpack
from rules.belongings import Item
from rules.dice import seeded_die
from rules.errors import Refusal
from rules.kinds import ready_made
from rules.ruleset import default_rules
from rules.western.wanted import roll_wanted

RULES = default_rules()
RELEASED = Path(__file__).parent / "exports"
NAMES = st.text(st.characters(categories=("L", "N", "P", "S")), min_size=1, max_size=59).map("x{}".format)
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


@settings(max_examples=40, derandomize=True, database=None, deadline=None)
@given(
    st.integers(), st.sampled_from(["western", "lifepath"]), NAMES, st.lists(NAMES, max_size=3), st.binary(max_size=30)
)
def test_any_character_round_trips(seed, kind, name, gear, portrait):
    die = seeded_die(seed)
    sheet = roll_wanted(ready_made(kind, RULES.numbers.archetypes["scout"], RULES, die), RULES, die)
    sheet = sheet.but(gear=[Item(name=item) for item in gear])
    character = CharacterData(
        name=name, status="finished", on_table=True, typed_in=False, sheet=sheet, portrait=portrait
    )
    file = CharacterFile(format="tinstar character", version=1, character=character, history=())
    assert unpack(pack(file, "x")[1], CharacterFile) == file


@pytest.mark.parametrize(("name", "kind"), [("character-1.json", CharacterFile), ("campaign-1.json", CampaignFile)])
def test_files_of_each_released_version_open_whole(name, kind):
    data = (RELEASED / name).read_bytes()
    assert unpack(data, kind).model_dump(mode="json") == json.loads(data)


@pytest.mark.parametrize(
    "data",
    [b"", b"[]", b"{", b"\xff\xfe\x00", b"\x1f\x8bno", b"[" * 100_000, gzip.compress(b" " * 31_000_000)],
    ids=len,
)
def test_what_is_no_export_is_refused(data):
    with pytest.raises(Refusal):
        unpack(data, CampaignFile)


def places(node):
    keys = list(node) if isinstance(node, dict) else range(min(len(node), 3)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places(node[key])


async def test_damaged_files_are_refused_or_playable(bare):
    """Whatever gets past validation must also survive being stored and shown."""
    chance, outcomes = random.Random(1873), set()
    for attempt in range(150):
        what = "campaign" if attempt % 3 else "character"
        file = json.loads((RELEASED / f"{what}-1.json").read_bytes())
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
