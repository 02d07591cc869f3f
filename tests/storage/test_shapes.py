import json
from hashlib import sha256

import pytest
from sqlalchemy import text

from bot.actions.play import gear
from bot.events.base import KINDS
from rules.campaign import Changes, OwnNumbers, checked, default_rules, rules_with
from rules.core.belongings import Item
from rules.core.differences import Difference, difference, taken_back
from rules.lifepath.numbers import LifeNumbers
from rules.lifepath.sheet import LifeSheet
from rules.words.errors import Refusal
from rules.words.stock import glossary
from tests.releases import story
from tests.support.direct import ANN
from tests.support.sheets import newborn


def test_a_field_added_since_does_not_stand_in_the_way_of_undo():
    class LaterItem(Item):
        loaded: bool = True

    class LaterSheet(LifeSheet):
        gear: tuple[LaterItem, ...] = ()
        scars: int = 0

    old, new = (newborn().but(gear=[Item(name="Colt", count=count), Item(name="Rope")]) for count in (1, 2))
    stored = Difference.model_validate_json(difference(old, new).model_dump_json())
    assert taken_back(LaterSheet(**new.model_dump()), stored) == LaterSheet(**old.model_dump())


def test_stored_rules_open_even_if_they_would_now_be_refused():
    numbers = OwnNumbers(text="[terms.gone]\nsurvival = 4", values={"terms": {"gone": {"survival": 4}}})
    with pytest.raises(Refusal, match="no table"):
        checked(Changes(numbers=numbers))
    assert rules_with(Changes(numbers=numbers)).numbers(LifeNumbers).terms["army"].survival == 5


async def test_an_event_holds_only_what_changed(direct):
    for number in range(400):
        await direct.do(ANN, gear.add_gear(f"Item {number}", 1, number % 2 == 1, None))
    sizes = text("SELECT max(length(facts) + length(change)) FROM events WHERE kind = 'gear got'")
    assert await direct.database.read(lambda session: session.scalar(sizes)) < 300


def texts_in(node):
    if isinstance(node, dict | list):
        return {one for inner in (node.values() if isinstance(node, dict) else node) for one in texts_in(inner)}
    return {node} if isinstance(node, str) else set()


@pytest.mark.thorough
async def test_no_export_of_new_play_holds_a_sentence(bare):
    people = story.cast(bare)
    await story.play(bare, people)
    exports = (people["gm"]("campaign export"), people["ann"]("character export"), people["bob"]("character export"))
    files = [json.loads(bare.file((await export).attachment)) for export in exports]
    files.append(json.loads(bare.file((await bare.gm.click(await bare.gm("privacy"), "Export my data")).attachment)))
    keys = {*KINDS, *(key for names in glossary().values() for key in names), *(file["format"] for file in files)}
    with_spaces = {one for one in texts_in(files) if " " in one and any(map(str.isalpha, one))} - keys
    typed = story.__loader__.get_source(story.__name__).lower() + story.NUMBERS.decode().lower()
    first_names, surnames = (default_rules().tables[key].outcomes for key in ("first names", "surnames"))
    people_met = {f"{first.text} {last.text}" for first in first_names for last in surnames}
    dice = {one for one in with_spaces if one[0].isdigit()}
    ours = {
        "bounty hunter",
        "secret past",
        "open trade",
        "front revolver",
        "typed in",
        *(f"trade {letter}" for letter in "abcdefg"),
    }
    assert len(files[0]["events"]) > 60
    assert {
        one for one in with_spaces - people_met - dice if one.lower() not in typed and one.lower() not in ours
    } == set()


async def test_the_list_that_stored_sheets_name_never_changes(direct):
    stored = await direct.database.read(lambda session: session.scalar(text("SELECT sheet FROM characters LIMIT 1")))
    assert json.loads(stored)["skills"] == "first list"
    skills = json.loads((await direct.character("Ann")).sheet.model_dump_json())["skills"]
    assert sha256(json.dumps(skills).encode()).hexdigest()[:16] == "52d1b45355b122c0"
