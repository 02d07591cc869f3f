import pytest

from tests.support.dice import OUTLAW_FOR_ARSON
from tests.support.files import imported, sheet_of
from tests.support.saloon import controls_of

SEVENS, CHILDHOOD, SCHOOL = (3, 4) * 6, (1, 1, 1, 1, 3, 4), (3, 4) * 4
SPACE = """[money]
currency = "credits"
[terms]
army.shown_as = "Marines"
"ranch hand".offered = false
"""


async def test_careers_are_dropped_and_renamed(saloon):
    gm, ann = saloon.gm, saloon.ann
    saloon.die.script(*SEVENS, *CHILDHOOD, *SCHOOL)
    old = await ann.click(await ann.click(await ann("lifepath start", name="Ada"), "Rural"), "School")
    await imported(gm, "numbers", SPACE)
    assert "no longer offered" in (await ann.click(old, "Ranch hand")).refusal
    assert "Army" not in (await ann.click(await ann("lifepath resume"), "Give up")).secret
    panel = await ann("lifepath resume")
    assert "Marines" in panel.labels and not {"Army", "Ranch hand"} & {*panel.labels}
    saloon.die.script(*(3, 4) * 5)
    lived = (await ann.click(panel, "Marines")).secret
    assert "spent a term in Marines" in lived and "Army" not in lived
    assert "no term called" in (await ann("lifepath quick", name="Bo", terms="rural, school, ranch hand")).refusal
    await gm("npc create", name="Tex", archetype="cowhand", kind="lifepath")
    assert "ranch hand" not in [term["key"] for term in (await sheet_of(gm, "Tex"))["terms"]]


@pytest.mark.parametrize(
    ("numbers", "reason"),
    [
        ("rural.offered = false\nurban.offered = false", "at least one background"),
        ('army.shown_as = "Sailor"', "Rename one"),
    ],
)
async def test_careers_that_could_not_be_played(saloon, numbers, reason):
    assert (
        reason
        in (await saloon.gm("table import", name="numbers", file=("n.toml", f"[terms]\n{numbers}".encode()))).refusal
    )


async def test_a_campaign_names_its_currency(saloon):
    ann, bob = saloon.ann, saloon.bob
    await bob.make("Bob")
    await ann.make("Ed")
    await ann("money add", amount="1")
    await imported(saloon.gm, "numbers", SPACE)
    saloon.die.script(*OUTLAW_FOR_ARSON)
    for command, options, shown in (
        ("roll outlaw", {"character": "Ed"}, "200 credits"),
        ("money add", {"amount": "20 Credits"}, "got 20.00 credits"),
        ("gear buy", {"item": "Hat"}, "for 5.00 credits"),
        ("money give", {"amount": "1", "to": "Bob"}, "gave 1.00 credits"),
        ("money remove", {"amount": "99"}, "only 15.00 credits"),
        *((command, {}, "15.00 credits") for command in ("sheet", "play", "gear list")),
    ):
        text = (await ann(command, **options)).text
        assert shown in text and "$" not in text, text
    history = (await ann("character history")).text
    assert "got $1.00" in history and "200 credits" in history
    await imported(saloon.gm, "numbers", '[money]\ncurrency = "£"')
    assert "got £2.00" in (await ann("money add", amount="£2")).table


async def test_a_life_is_copied_from_paper(saloon):
    ann = saloon.ann
    typed = {"attributes": "7a8659", "skills": "Fire-2, brawl 1, Vacc suit 1", "age": 30, "decorations": "Military"}
    draft = await ann("lifepath start", name="Ada", **typed)
    assert all(fact in draft.secret for fact in ("7A8659, age 30", "Fire 2", "Brawling 1", "Vacc suit 1", "Military 1"))
    assert not saloon.die.asked
    await ann.finish(draft)
    saloon.die.script(3, 3)
    check = (await ann("roll check", name="fire")).table
    assert "passed" in check.lower() and "task 8," in check
    assert "typed in" in (await saloon.gm("gm party")).secret
    await imported(saloon.gm, "numbers", "[difficulties.normal]\ntask = 7")
    assert "task 7," in (await ann("roll check", name="fire")).table


async def test_attributes_alone_leave_the_life_to_be_lived(saloon):
    saloon.die.script(*(3, 4) * 4)
    panel = await saloon.ann("lifepath start", name="Ada", attributes="cognizance 11, sta 2")
    assert "277B77" in panel.secret and "Rural" in panel.labels


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"attributes": "7A865"}, "six digits"),
        ({"attributes": "7A8650"}, "Resolve runs from 1 to 15"),
        ({"attributes": "stamina 7", "skills": "fire 1"}, "all six attributes"),
        ({"attributes": "777777", "skills": "fire 5"}, "Levels run from 1 to 4"),
        ({"attributes": "777777", "skills": "fire 1, Fire 1"}, "twice"),
        ({"attributes": "777777", "skills": "brawlng 1"}, "Did you mean Brawling"),
        ({"attributes": "777777", "skills": "stamina 1"}, "is an attribute"),
    ],
)
async def test_a_slip_on_paper_makes_nobody(saloon, typed, reason):
    assert reason in (await saloon.ann("lifepath start", name="Ada", **typed)).refusal
    assert "Ada" not in (await saloon.ann("character list")).text


async def test_a_gm_awards_a_level(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.finish(await ann("lifepath start", name="Ada", attributes="777777", skills="fire 3"))
    await saloon.bob.make("Bob")
    assert "Ada reached level 4 in Fire" in (await gm("gm award", points=1, character="Ada", skill="fire")).table
    assert "cannot be level 5" in (await gm("gm award", points=1, character="Ada", skill="fire")).refusal
    await gm.undo()
    assert "level 1 in Fires" in (await gm("gm award", points=1, character="Ada", skill='"Fires"')).table
    front = (await ann("sheet")).table
    assert "Fire 3" in front and "Fires 1" in front
    assert "Name a skill" in (await gm("gm award", points=1, character="Ada")).refusal
    assert "no skill levels" in (await gm("gm award", points=1, character="Bob", skill="fire")).refusal
    assert "Only a GM" in (await ann("gm award", points=1, character="Ada", skill="fire")).refusal


async def test_a_reward_is_paid_in_the_campaigns_currency(saloon):
    gm = saloon.gm
    await saloon.ann.make("Ed")
    await saloon.bob.make("Bob")
    await imported(gm, "numbers", SPACE)
    await gm("gm wanted", character="Ed", motives="arson", places="Utah", reward=100)
    wall = await gm("bounties")
    capture = await gm("gm capture", character="Ed", by="Bob")
    told = "\n".join(
        (wall.text, str(controls_of(wall.public[0])), capture.text, (await saloon.bob("character history")).text)
    )
    assert "reward of 100 credits" in told and "Bob is paid 100.00 credits" in told and "$" not in told
