"""Nobody is left waiting, stuck, or with words that they cannot act on."""

import json
import re

import pytest

from tests.support.dice import OUTLAW_FOR_ARSON
from tests.support.files import downloaded, sheet_of
from tests.support.saloon import EDWARD, is_refusal

PYDANTIC = re.compile(r"pydantic|validation error|Input should|Value error|Field required|should have|Extra inputs|\[")


@pytest.mark.parametrize(("button", "answer"), [("Grant it", "is a former bounty hunter"), ("Say no", "no")])
async def test_a_player_is_told_the_gms_answer_about_a_past(saloon, button, answer):
    gm, ann = saloon.gm, saloon.ann
    await ann.click(await ann.make("Ann", f"{EDWARD}, morality 20", finish=False), "Ask to be a bounty hunter")
    assert not ann.dms
    assert "told by DM" in (await gm.click(gm.dms[-1], button)).secret
    assert len(ann.dms) == 1 and "Ann" in ann.last_dm and re.search(rf"\b{answer}\b", ann.last_dm)
    assert not saloon.bob.dms


async def test_a_player_with_closed_dms_finds_the_answer_on_the_panel(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.click(await ann.make("Ann", f"{EDWARD}, morality 20", finish=False), "Ask to be a bounty hunter")
    saloon.close_dms(ann)
    assert "DM you" not in (await gm.click(gm.dms[-1], "Say no")).secret
    assert "The GM said no" in (await ann.click(await ann("character list"), "Keep working on Ann")).secret


@pytest.mark.parametrize("way", ["by name", "when asked who", "on the panel"])
async def test_a_player_is_told_their_outlaw_bonuses_in_private(saloon, way):
    ann = saloon.ann
    panel = await ann.make("Ann", f"{EDWARD}, cold blood 10", finish=False)
    saloon.die.script(*OUTLAW_FOR_ARSON)
    if way == "by name":
        seen = await ann("roll outlaw", character="Ann")
    elif way == "when asked who":
        seen = await ann.click(await ann("roll outlaw"), "For Ann")
    else:
        seen = await ann.click(panel, "Roll as an outlaw")
    for bonus in ("Stealth +5", "Riding +5", "Cold Blood +1", "+10"):
        assert bonus in seen.text and bonus not in seen.table


async def test_finish_asks_first_while_points_are_unspent(saloon):
    ann = saloon.ann
    panel = await ann.make("Ann", finish=False)
    asked = await ann.click(panel, "Finish")
    assert "unspent" in asked.secret and "draft" in (await ann("character list")).secret
    assert "Refund all" in (await ann.click(asked, "Keep working")).labels
    assert "Ann is finished" in (await ann.click(asked, "Finish anyway")).secret


@pytest.mark.parametrize("by_button", [True, False])
async def test_finish_asks_once_even_with_nothing_left_to_do(saloon, by_button):
    ann = saloon.ann
    await ann.make("Ann", finish=False)
    panel = await ann("skill auto")
    asked = await (ann.click(panel, "Finish") if by_button else ann("character finish"))
    assert "Finish Ann for good?" in asked.secret and "unspent" not in asked.secret
    assert "draft" in (await ann("character list")).secret
    assert "Ann is finished" in (await ann.click(asked, "Finish for good")).secret


async def test_finish_warns_of_a_request_until_it_is_answered(saloon):
    ann, gm = saloon.ann, saloon.gm
    await ann.make("Ann", "morality 18", finish=False)
    await ann.click(await ann("skill auto"), "Ask to be a bounty hunter")
    asked = await ann("character finish")
    assert "has not answered your request" in asked.secret and "Finish anyway" in asked.labels
    await gm("gm grant", character="Ann")
    assert "has not answered" not in (await ann("character finish")).secret


async def test_one_unknown_skill_does_not_throw_away_the_form(saloon):
    ann = saloon.ann
    form = await ann.click(await ann.make("Ann", finish=False), "Type points")
    answer = await ann.fill(form, "observe 40, basket weaving 30, climbing +20")
    assert "Not spent: “basket weaving 30”" in answer.secret
    assert (await sheet_of(ann, "Ann"))["bought"] == {"observe": 15, "climbing": 20}


async def test_a_refused_form_hands_back_what_was_typed(saloon):
    ann = saloon.ann
    form = await ann.click(await ann.make("Ann", finish=False), "Type points")
    assert "observe 40, climbing +900" in (await ann.fill(form, "observe 40, climbing +900")).refusal


@pytest.mark.parametrize("characteristics", [EDWARD, "education 1, intelligence 1, experience 6, dexterity 1"])
async def test_the_forms_own_example_is_accepted_until_the_points_run_out(saloon, characteristics):
    ann = saloon.ann
    panel = await ann.make("Ann", characteristics, finish=False)
    for _ in range(6):
        before = await sheet_of(ann, "Ann")
        form = await ann.click(panel, "Type points")
        (example,) = re.findall(r'"placeholder": "([^"]+)"', json.dumps(form.result.modal))
        panel = await ann.fill(form, example)
        assert not is_refusal(panel.private[0]) and "Not spent" not in panel.secret
        assert await sheet_of(ann, "Ann") != before


async def test_a_counter_stops_at_either_end(saloon):
    ann = saloon.ann
    await ann.make("Ann")
    await ann("counter set", name="Shells", value=2, maximum=6)
    empty = await ann("counter change", name="Shells", by=-5)
    assert "Shells 0/6" in empty.text and "Shells 0/6" in (await ann.click(empty, "Shells −1")).text
    assert "Shells 6/6" in (await ann("counter change", name="Shells", by=50)).text


async def test_after_a_pardon_the_advice_can_be_followed(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.make("Ann")
    await ann("roll outlaw", character="Ann")
    for seen in (await gm("gm pardon", character="Ann"), await ann("poster")):
        assert "/roll outlaw" not in seen.text
    assert (await ann("roll outlaw")).labels == ["For a stranger"]
    assert "/gm pardon reroll:True" in (await ann("roll outlaw", character="Ann")).refusal
    for seen in (await gm("gm pardon", character="Ann", reroll=True), await ann("poster")):
        assert "/roll outlaw" in seen.text
    assert "$" in (await ann.click(await ann("roll outlaw"), "For Ann")).table


async def test_a_command_without_a_campaign_option_does_not_advise_one(saloon):
    await saloon.gm.at(saloon.new_channel("other"))("campaign create", name="Other")
    gm = saloon.gm.at(saloon.new_channel("lobby"))
    for command, options in (
        ("shootout next", {}),
        ("shootout end", {}),
        ("shootout join", {}),
        ("campaign unlink", {}),
        ("roll dice", {"expression": "1d6", "to": "gm"}),
    ):
        refusal = (await gm(command, **options)).refusal
        assert "channel" in refusal and "option" not in refusal
    assert "campaign option" in (await gm("campaign link")).refusal
    assert "now belong to Other" in (await gm("campaign link", campaign="Other")).table


@pytest.mark.parametrize(("modifier", "words"), [(-40, "no roll could pass"), (100, "any roll passes")])
async def test_no_check_needs_a_number_that_the_dice_cannot_show(saloon, modifier, words):
    gm, ann, bob = saloon.gm, saloon.ann, saloon.bob
    await ann.make("Ann")
    saloon.die.script(*(3, 4) * 6, 1, 1, 1, 1, 3, 4)
    await bob("lifepath quick", name="Ada", terms="rural")
    for person, name in ((ann, "observe"), (ann, "luck"), (bob, "fire")):
        for seen in (
            await person("roll check", name=name, modifier=modifier),
            await person("odds", check=name, modifier=modifier),
            await person.click(await gm("gm call", name=name, modifier=modifier), "Roll"),
            await gm("gm call", name=name, modifier=modifier, mode="secret"),
            await person("character history"),
        ):
            assert words in seen.text.lower() and not re.search(r"or (less|more)", seen.text)


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [
        ("numbers", "[pursuit]\nreplacement = 101", "pursuit.replacement"),
        ("numbers", "[pursuit]\nreplacement = 'often'", "pursuit.replacement"),
        ("numbers", "[pursuit]\nreplacment = 1", "pursuit.replacment"),
        ("numbers", "[pursuit]\nacquaintances = 3", "pursuit.acquaintances"),
        ("numbers", "[categories.outlaw]\nmurderer = 'perhaps'", "murderer"),
        ("numbers", "[throws]\nbetter_of_two = ['charm']", "better_of_two"),
        ("numbers", "[throws]\nbetter_of_two = 3", "better_of_two"),
        ("numbers", "[bonuses.sheriff]\nskills = {}", "sheriff"),
        ("skills", "Skill,Category,Base\nPoker,Combat,150", "Line 2"),
        ("skills", "Skill,Category,Base,Maximum\nPoker,Combat,50,40", "Line 2"),
        ("skills", f"Skill,Category,Base\n{'x' * 41},Combat,5", "Line 2"),
    ],
)
async def test_a_bad_table_is_refused_in_plain_words(saloon, name, text, place):
    refusal = (await saloon.gm("table import", name=name, file=("upload", text.encode()))).refusal
    assert place in refusal and not PYDANTIC.search(refusal)


@pytest.mark.parametrize("kind", ["character", "campaign"])
async def test_a_bad_export_file_is_refused_in_plain_words(saloon, kind):
    await saloon.ann.make("Ann")
    (far,) = saloon.elsewhere(saloon.gm)
    whole = json.loads(await downloaded(saloon.gm if kind == "campaign" else saloon.ann, f"{kind} export"))
    for damage in ({"cents": -1}, {"cents": "plenty"}, {"kind": "pirate"}, {"pools": {}}, {"gear": 3}, {"hat": 1}):
        file = json.loads(json.dumps(whole))
        (file["characters"][0] if kind == "campaign" else file["character"])["sheet"] |= damage
        refusal = (await far(f"{kind} import", file=("file.json", json.dumps(file).encode()))).refusal
        assert not PYDANTIC.search(refusal)
