from tests.support.dice import CRIMINAL_FOR_MURDER

SEVENS = (3, 4) * 6
QUIET_CHILDHOOD = (1, 1, 1, 1, 3, 4)
SCHOOL = (3, 4, 3, 4, 3, 4, 3, 4)
DECORATED_IN_THE_ARMY = (6, 6, 3, 4, 4, 4, 4, 5, 6, 6)


async def soldier(saloon, person, name):
    saloon.die.script(*SEVENS, *QUIET_CHILDHOOD, *SCHOOL, *DECORATED_IN_THE_ARMY)
    return await person("lifepath quick", name=name, terms="rural, school, army")


async def test_a_life_term_by_term_is_never_rerolled(saloon):
    ann, die = saloon.ann, saloon.die
    die.script(*SEVENS)
    born = await ann("lifepath start", name="Ada")
    assert "Ada: 777777" in born.secret and born.labels == ["Rural", "Urban", "Give up"]
    assert "injury · death\nRural 5.5% · 2.7%" in born.secret
    assert "background term first" in (await ann("character finish")).refusal
    die.script(*QUIET_CHILDHOOD)
    child = await ann.click(born, "Rural")
    assert "Fire, level 2" in child.secret and "University 41.7%" in child.secret and "Army" not in child.labels

    die.asked.clear()
    assert "already been lived" in (await ann.click(born, "Urban")).secret
    await saloon.restart()
    resumed = await ann("lifepath resume")
    assert resumed.secret == child.secret and die.asked == []

    die.script(*SCHOOL, *DECORATED_IN_THE_ARMY)
    veteran = await ann.click(await ann.click(resumed, "School"), "Army")
    assert "Earned a Decoration" in veteran.secret and "School" not in veteran.labels
    await ann.click(await ann.click(veteran, "Stop here"), "Finish for good")
    assert "takes no more terms" in (await ann.click(veteran, "Army")).refusal
    sheet = (await saloon.bob("sheet", character="Ada")).table
    for fact in ("777798, age 22", "Fire 3", "Military 1", "At 18, served in the Army"):
        assert fact in sheet


async def test_death_leaves_an_epitaph_and_offers_another(saloon):
    ann = saloon.ann
    saloon.die.script(*SEVENS, *[1] * 6)
    grave = await ann.click(await ann("lifepath start", name="Ada"), "Urban")
    assert "Here lies Ada" in grave.secret and "aged 14" in grave.secret
    assert "Bea: " in (await ann.fill(await ann.click(grave, "Roll another"), "Bea")).secret
    assert "taken by a fever" in (await ann("character list")).secret
    assert "taken by a fever" in (await saloon.gm("gm party")).secret
    assert "Ada" not in (await saloon.bob("character list")).secret


async def test_giving_up_is_met_with_the_army(saloon):
    ann = saloon.ann
    saloon.die.script(*SEVENS, *QUIET_CHILDHOOD, *SCHOOL)
    born = await ann("lifepath start", name="Ada")
    assert "the Army" in (await ann("character retire")).secret
    plea = await ann.click(await ann.click(await ann.click(born, "Rural"), "School"), "Give up")
    assert "can improve" in plea.secret and "Join the Army" in plea.labels
    await ann.click(plea, "Give up")
    assert "abandoned, Walked away at 18" in (await saloon.gm("gm party")).secret


async def test_a_finished_life_is_a_character_like_any_other(saloon):
    ann, gm, die = saloon.ann, saloon.gm, saloon.die
    assert "777798" in (await soldier(saloon, ann, "Ada")).table
    die.script(2, 3, 4, 5, *CRIMINAL_FOR_MURDER, 10)
    assert "Passed: Fire" in (await ann("roll check", name="fire")).table
    assert "Failed: Medicine" in (await ann("roll check", name="medicine")).table
    assert "$500" in (await ann("roll outlaw", character="Ada")).table
    await gm("adventure prepare")
    assert "Hunters come for Ada" in gm.last_dm
    await gm("gm adjust", character="Ada", name="medicine", amount=1, reason="a winter with Doc")
    assert "Medicine 1" in (await ann("sheet")).table
    assert "for western characters" in (await ann("skill spend", skill="fire", points=1)).refusal
    assert saloon.file((await ann("sheet", format="pdf")).attachment).startswith(b"%PDF")


async def test_a_decoration_counts_in_its_field_when_known(saloon):
    await soldier(saloon, saloon.ann, "Ada")
    for options, outcome in (
        ({"field": "military", "known": True}, "Well disposed"),
        ({"field": "military"}, "Wary"),
        ({"field": "trade", "known": True}, "Wary"),
    ):
        saloon.die.script(4, 4)
        assert (await saloon.ann("roll reaction", **options)).table.startswith(outcome)


async def test_an_impossible_plan_changes_nothing(saloon):
    saloon.die.asked.clear()
    assert "learning term comes first" in (await saloon.ann("lifepath quick", name="Ada", terms="rural, army")).refusal
    assert "Nobody yet" in (await saloon.ann("character list")).secret and saloon.die.asked == []
