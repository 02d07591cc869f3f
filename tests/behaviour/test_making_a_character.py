from tests.support.dice import OUTLAW_FOR_ARSON
from tests.support.saloon import HUNTER, PASSES_THE_TESTS


async def test_the_panel_leads_through_every_step_across_restarts(saloon):
    ann, die = saloon.ann, saloon.die
    panel = await ann.make("Ann", HUNTER, finish=False)
    assert "chance is 18.2%" in panel.secret
    die.script(*OUTLAW_FOR_ARSON)
    panel = await ann.click(panel, "Roll as an outlaw")
    assert "Wanted: Ann" in panel.table and "Roll as an outlaw" not in panel.labels
    await saloon.restart()
    die.script(*PASSES_THE_TESTS)
    panel = await ann.click(panel, "Try for bounty hunter")
    assert "True Memorize a face: 87%" in panel.secret

    form = await ann.click(panel, "Type points")
    await saloon.restart()
    panel = await ann.fill(form, "observe 40, climbing +20")
    assert "Observe 25% → 40%, Climbing 25% → 45%" in panel.secret

    picker = await ann.pick(panel, "Combat")
    picker = await ann.fill(await ann.pick(picker, "Dodge", "Knife", "Revolver"), "+5", "", "60")
    assert "Combat: 66 points left" in picker.secret and "Revolver 20% → 60%, Dodge 15% → 20%" in picker.secret
    panel = await ann.click(await ann.click(picker, "Done"), "Refund all")
    assert "Combat 111 of 111" in panel.secret
    panel = await ann.pick(panel, "Scout")
    assert "Adventure 0 of 387" in panel.secret

    done = await ann.finish(panel)
    assert "Tracking 80%" in (await ann.click(done, "Show the table")).table
    assert "only while a character is a draft" in (await ann.click(panel, "Refund all")).refusal


async def test_a_slip_in_the_pop_up_changes_nothing_and_gives_the_text_back(saloon):
    panel = await saloon.ann.make("Ann", finish=False)
    refusal = (await saloon.ann.fill(await saloon.ann.click(panel, "Type points"), "observe 40, cooking 80")).refusal
    assert "48 points would fit" in refusal and "observe 40, cooking 80" in refusal
    assert "Adventure 377 of 377" in (await saloon.ann("sheet", side="back")).secret


async def test_spending_by_command(saloon):
    ann = saloon.ann
    await ann.make("Ann", finish=False)
    assert "Observe 25% → 45%" in (await ann("skill spend", skill="observ", points=20)).secret
    assert "Observe 45% → 40%" in (await ann("skill spend", skill="observe", points=-5)).secret
    await ann.finish()
    assert "Knowledge 0 of 76" in (await ann("skill auto", archetype="doctor")).secret


async def test_autocomplete_reaches_the_last_skill(saloon):
    await saloon.ann.make("Ann")
    assert len(await saloon.ann.suggestions("skill spend", "skill")) == 25
    assert await saloon.ann.suggestions("skill spend", "skill", "dod") == ["Dodge"]


async def test_a_draft_is_offered_finishing_by_public_commands(saloon):
    await saloon.ann.make("Ann", finish=False)
    assert "Finish" in (await saloon.ann("roll check", name="observe")).labels
    assert "Ann" not in (await saloon.bob("character list")).secret + (await saloon.bob("campaign info")).secret


async def test_asking_the_gm_for_the_trade(saloon):
    ann, gm = saloon.ann, saloon.gm
    panel = await ann.make("Ann", "morality 20", finish=False)
    assert "needs Morality 7 or less (has 20)" in panel.secret
    for _ in range(2):
        assert "asked, in private" in (await ann.click(panel, "Ask to be a bounty hunter")).secret
    (request,) = gm.dms
    await gm.click(request, "Say no")
    assert "The GM said no" in (await ann.click(panel, "Ask to be a bounty hunter")).secret
    saloon.die.script(64, 2)
    assert "Memorize a face: 64%" in (await gm.click(request, "Grant it")).secret
    assert "Former bounty hunter" in (await ann("sheet", side="back")).secret
    assert "typed in" in (await gm("gm party")).secret


async def test_a_grant_to_a_finished_character_warns_first(saloon):
    await saloon.ann.make("Ann")
    warning = await saloon.gm("gm grant", character="Ann")
    assert "the change will show" in warning.secret
    assert "Former" not in (await saloon.ann("sheet", side="back")).secret
    assert "is a former bounty hunter" in (await saloon.gm.click(warning, "Grant it anyway")).secret


async def test_the_attempt_is_for_drafts_only(saloon):
    await saloon.ann.make("Ann", HUNTER)
    assert "before a character is finished" in (await saloon.ann("roll bounty-hunter")).refusal


async def test_a_hidden_skill_leaves_the_front_and_rolls_in_private(saloon):
    ann = saloon.ann
    await ann.make("Ann")
    await ann("skill spend", skill="gambling", points=40)
    await ann("character hide", skill="gambling")
    assert "Gambling" not in (await ann("sheet")).table
    assert "needed 55 or less" in (await ann("roll check", name="gambling")).secret
    assert "Gambling" in saloon.gm.last_dm
    await ann("character hide", skill="gambling", hidden=False)
    assert "Gambling 55%" in (await ann("sheet")).table


async def test_rename_retire_and_delete(saloon):
    ann, gm = saloon.ann, saloon.gm
    await ann.make("Ann")
    await ann("character rename", name="Annie")
    await ann("character retire")
    assert "retired" in (await saloon.bob("sheet", character="Annie")).table
    await ann("character use", character="Annie")
    question = await ann("character delete")
    assert "Annie" in (await ann("sheet")).table
    await ann.click(question, "Delete")
    assert "no longer there" in (await ann.click(question, "Delete")).refusal
    assert "no character called" in (await saloon.bob("sheet", character="Annie")).refusal
    assert "deleted" in (await gm("gm party")).secret


async def test_bad_names(saloon):
    assert "60 characters" in (await saloon.ann("character create", name="x" * 61)).refusal
    assert "empty" in (await saloon.ann("character create", name="\u200b")).refusal


async def test_the_limit_on_characters(saloon, monkeypatch):
    monkeypatch.setattr("bot.limits.CHARACTERS_A_PLAYER", 1)
    await saloon.ann.make("One")
    assert "The limit is 1" in (await saloon.ann("lifepath start", name="Two")).refusal


async def test_checks(saloon):
    ann, bob, gm, die = saloon.ann, saloon.bob, saloon.gm, saloon.die
    await ann.make("Ann")
    die.script(10, 11)
    assert (
        "Passed: Observe\nAnn\n🎲 D100: 10, needed 10 or less"
        in (await ann("roll check", name="obs", difficulty="hard", modifier=5)).table
    )
    assert "Passed: Dexterity" in (await ann("roll check", name="ability")).table
    assert not gm.dms
    for options in ({"name": "memorize a face"}, {"name": "morality"}, {"name": "observe", "law": True, "to": "table"}):
        assert "Only you and the GM" in (await ann("roll check", **options)).secret
    assert len(gm.dms) == 3
    assert "only for its player" in (await bob("roll check", name="observe", character="Ann")).refusal


async def test_a_gm_rolls_in_secret_and_reveals_later(saloon):
    await saloon.ann.make_hunter("Ann")
    saloon.die.script(20, 60)
    observe, face = [
        await saloon.gm("roll check", name=name, character="Ann") for name in ("observe", "memorize a face")
    ]
    assert "needed 87 or less" in face.secret
    assert "D100" not in (await saloon.ann("character history")).secret
    await saloon.restart()
    assert "Ann passed Observe (D100: 20" in (await saloon.gm.click(observe, "Reveal to the table")).table
    assert "already been revealed" in (await saloon.gm.click(observe, "Reveal to the table")).refusal
    revealed = (await saloon.gm.click(face, "Reveal to the table")).public[0].embeds[0].description
    assert "Ann passed Memorize a face" in revealed and not any(map(str.isdigit, revealed))
