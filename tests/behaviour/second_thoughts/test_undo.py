"""Undo takes back what it names, and nothing else."""

import pytest

from tests.support.files import sheet_of

# An edit, and one of the same kind to something else.
EDITS = {
    "counters": (("counter set", {"name": "Wounds", "value": 4}), ("counter set", {"name": "Shells", "value": 6})),
    "gear": (("gear add", {"item": "Rope"}), ("gear add", {"item": "Hat"})),
    "macros": tuple(("macro save", {"name": name, "expression": "1d6"}) for name in ("Punch", "Kick")),
}


@pytest.fixture
async def pair(saloon):
    await saloon.ann.make("Ann")
    await saloon.bob.make("Bob")
    return saloon.gm, saloon.ann, saloon.bob


@pytest.mark.parametrize("part", EDITS)
async def test_a_change_to_something_else_does_not_stand_in_the_way(pair, part):
    gm, ann, _ = pair
    (command, mine), (_, theirs) = EDITS[part]
    await ann(command, **mine)
    await gm(command, **theirs, character="Ann")
    _, kept = (await sheet_of(ann, "Ann"))[part]
    assert "Undone" in (await ann("character undo")).text
    assert (await sheet_of(ann, "Ann"))[part] == [kept]


async def test_an_edit_that_cannot_be_undone_does_not_block_earlier_ones(pair):
    gm, ann, _ = pair
    await ann("gear add", item="Rope")
    await ann("counter set", name="Wounds", value=4)
    await gm("counter change", name="Wounds", by=1, character="Ann")
    asked = await ann("character undo")
    title = asked.secret.splitlines()[0]
    assert "Rope" in title and "Wounds" not in title and "can no longer be undone" in asked.secret
    await ann.click(asked, "Undo it")
    sheet = await sheet_of(ann, "Ann")
    assert sheet["gear"] == [] and sheet["counters"][0]["value"] == 5


async def test_edits_are_undone_one_after_another_without_a_question(pair):
    _, ann, _ = pair
    sheets = []
    for command, options in (edit for edits in EDITS.values() for edit in edits):
        sheets.append(await sheet_of(ann, "Ann"))
        await ann(command, **options)
    for sheet in reversed(sheets):
        assert "Undo it" not in (await ann("character undo")).labels
        assert await sheet_of(ann, "Ann") == sheet


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("gear give", {"item": "Hat", "to": "Bob"}),
        ("money give", {"amount": "1", "to": "Bob"}),
        ("roll check", {"name": "observe"}),
        ("roll check", {"name": "observe", "to": "me"}),
        ("roll dice", {"expression": "1d6"}),
        ("roll dice", {"expression": "1d6", "to": "gm"}),
        ("roll table", {"name": "motives"}),
        ("roll outlaw", {"character": "Ann"}),
    ],
)
async def test_after_a_gift_or_a_roll_it_names_the_edit_and_asks(pair, command, options):
    _, ann, _ = pair
    await ann("money add", amount="5")
    await ann("gear add", item="Hat")
    await ann("gear add", item="Rope")
    await ann(command, **options)
    before = await sheet_of(ann, "Ann")
    asked = await ann("character undo")
    assert "Rope" in asked.secret and await sheet_of(ann, "Ann") == before
    await ann.click(asked, "Undo it")
    assert await sheet_of(ann, "Ann") == before | {"gear": before["gear"][:-1]}


async def test_the_label_of_a_deleted_character_means_it_and_not_its_namesake(pair):
    _, ann, _ = pair
    await ann("gear add", item="Rope")
    await ann.click(await ann("character delete"), "Delete")
    await ann.make("Ann")
    await ann("character rename", name="Annie")
    assert "Ann was deleted" in (await ann.undo(character="Ann (deleted)")).secret
    assert "Rope" in (await ann("gear list", character="Ann")).secret


async def test_an_old_question_undoes_only_what_it_named(pair):
    _, ann, _ = pair
    await ann("gear add", item="Rope")
    await ann("roll check", name="observe")
    asked = await ann("character undo")
    await ann("gear add", item="Hat")
    await ann.click(asked, "Undo it")
    assert "already undone" in (await ann.click(asked, "Undo it")).refusal
    assert [item["name"] for item in (await sheet_of(ann, "Ann"))["gear"]] == ["Hat"]


@pytest.mark.parametrize("named", ["Ann", "Bob"])
@pytest.mark.parametrize(
    ("command", "gift"), [("gear give", {"item": "Shells", "count": 2}), ("money give", {"amount": "2"})]
)
async def test_a_gm_undoes_both_sides_of_a_gift(pair, command, gift, named):
    gm, ann, bob = pair
    await ann("gear add", item="Shells", count=6)
    await ann("money add", amount="5")
    before = [await sheet_of(gm, name) for name in ("Ann", "Bob")]
    await ann(command, **gift, to="Bob")
    assert "no edit to undo" in (await bob("character undo")).refusal
    asked = await gm("character undo", character=named)
    assert "Ann gave" in asked.secret
    assert (await gm.click(asked, "Undo it")).table.count("Ann gave") == 1
    assert [await sheet_of(gm, name) for name in ("Ann", "Bob")] == before


async def test_a_gift_that_has_been_spent_is_not_half_undone(pair):
    gm, ann, bob = pair
    await ann("money add", amount="5")
    await ann("money give", amount="5", to="Bob")
    await bob("money remove", amount="3")
    assert "no longer be undone" in (await gm("character undo", character="Ann")).refusal
    assert [(await sheet_of(gm, name))["cents"] for name in ("Ann", "Bob")] == [0, 200]


@pytest.mark.parametrize("players", ["Ann", "Ann, Bob"])
async def test_an_undone_called_roll_leaves_the_board_and_can_be_rolled_again(saloon, pair, players):
    gm, ann, _ = pair
    call = await gm("gm call", name="observe", players=players)
    saloon.die.script(1, 99)
    assert "✅ Ann" in (await ann.click(call, "Roll")).table
    undone = await gm.pick(await gm("character undo", character="Ann", roll=True), "Observe")
    assert "⏳ Ann" in undone.table and "✅" not in undone.table
    assert "❌ Ann" in (await ann.click(undone, "Roll")).table


@pytest.mark.parametrize("finish", [True, False])
async def test_undoing_a_private_rename_announces_nothing(saloon, finish):
    ann = saloon.ann
    await ann.make("Ann", finish=finish)
    assert (await ann("character rename", name="Embarrassing")).secret
    assert "Embarrassing" in (await ann("character undo")).secret
    assert await ann.suggestions("character use", "character") == ["Ann"]


async def test_undoing_a_drafts_rename_after_finishing_announces_nothing(saloon):
    ann = saloon.ann
    await ann.make("Embarrassing", finish=False)
    await ann("character rename", name="Ann")
    await ann.finish()
    assert "Embarrassing" in (await ann.undo()).secret
