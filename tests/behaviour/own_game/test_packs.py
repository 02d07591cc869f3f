from pathlib import Path

import pytest

from bot import limits
from tests.support.dice import OUTLAW_FOR_ARSON
from tests.support.files import downloaded, imported, sheet_of
from tests.support.packs import Workbook, applied, pack_of, previewed

SAVED = Path(__file__).parents[2] / "packs" / "saved-by-libreoffice.ods"


async def test_a_pack_that_libreoffice_saved_changes_what_is_rolled(saloon):
    gm, ann = saloon.gm, saloon.ann
    preview = await gm("table pack", file=("pack.ods", SAVED.read_bytes()))
    assert (
        "categories.outlaw.reward: 1D10 x $50 → 1D10 x $70" in preview.secret
        and "prices.banjo is new" in preview.secret
    )
    saloon.die.script(*OUTLAW_FOR_ARSON)
    assert "Arson" in (await ann("roll outlaw")).table
    await saloon.restart()
    assert "now plays by that pack" in (await gm.click(preview, "Apply")).secret
    saloon.die.script(*OUTLAW_FOR_ARSON)
    poster = (await ann("roll outlaw")).table
    assert "Dynamiting a café" in poster and "$280" in poster
    saloon.die.script(2)
    assert "=Dust" in (await ann("roll table", name="Weather")).table
    await ann("character create", name="Ed", trade="cowboy")
    assert "bought Banjo for $4.50" in (await ann("gear buy", item="banjo")).secret
    assert "Revolver 3D6" in (await ann("sheet", side="front")).secret
    assert "has been applied" in (await gm.click(preview, "Apply")).refusal


async def test_one_bad_cell_keeps_out_the_whole_pack(saloon):
    book = await pack_of(saloon.gm)
    book.set("Prices", "Mule", "Price", 1)
    address = book.set("Reactions", "2", "To", "soon")
    refusal = (await previewed(saloon.gm, book)).refusal
    assert f"Sheet “Reactions”, cell {address}" in refusal and "Nothing was imported" in refusal
    assert await saloon.ann.suggestions("gear buy", "item", "mule") == ["Mule · $50.00"]


async def test_an_unedited_pack_has_nothing_to_apply(saloon):
    await imported(saloon.gm, "numbers", "# Mine\n[pursuit]\nreplacement = 2")
    book = await pack_of(saloon.gm)
    preview = await previewed(saloon.gm, book)
    assert "Nothing would change" in preview.secret and not preview.labels
    book.set("Prices", "Mule", "Price", 1)
    assert "comments in your numbers file would go" in (await previewed(saloon.gm, book)).secret


async def test_secret_tables_go_only_if_the_gm_says_so(saloon):
    gm = saloon.gm
    await imported(gm, "Ambush", "1 Rocks\n2 Rifles", secret=True)
    assert "1 secret table was left out" in (await gm("table pack")).secret
    without = await pack_of(gm)
    assert "Ambush" not in str(without) and "Rifles" not in str(without)
    without.set("Prices", "Mule", "Price", 1)
    await applied(gm, without)
    assert "Rifles" in (await gm("table show", name="Ambush")).secret

    book = await pack_of(gm, secrets=True)
    far_gm, far_ann = saloon.elsewhere(gm, saloon.ann)
    await far_gm("campaign create", name="Far")
    await applied(far_gm, book)
    assert "Rifles" in (await far_gm("table show", name="Ambush")).secret
    assert "no table called" in (await far_ann("table show", name="Ambush")).refusal
    book.row("Ambush", "Secret")[1] = "no"
    assert "players would see what is now secret: Ambush" in (await previewed(gm, book)).secret


async def test_it_is_for_the_gm_who_sent_it(saloon):
    gm, ann, bob = saloon.gm, saloon.ann, saloon.bob
    book = await pack_of(gm)
    book.set("Prices", "Mule", "Price", 1)
    assert "Only a GM" in (await ann("table pack")).refusal and "Only a GM" in (await previewed(ann, book)).refusal
    await saloon.appoint(bob)
    first, second = await previewed(bob, book), await previewed(bob, book)
    assert "applied or replaced" in (await bob.click(first, "Apply")).refusal
    await gm("campaign gm remove", user=bob)
    assert (await bob.click(second, "Apply")).refusal
    assert await ann.suggestions("gear buy", "item", "mule") == ["Mule · $50.00"]


async def test_a_preview_that_is_out_of_date_is_shown_afresh(saloon):
    gm = saloon.gm
    book = await pack_of(gm)
    book.set("Prices", "Mule", "Price", 1)
    preview = await previewed(gm, book)
    await imported(gm, "numbers", "[pursuit]\nreplacement = 2")
    again = await gm.click(preview, "Apply")
    assert "changed since I asked" in again.secret and "pursuit.replacement: 2 → 1" in again.secret
    await gm.click(again, "Apply")
    assert await downloaded(gm, "table export", name="numbers") == b"[prices.mule]\nprice = 1\n"


async def test_a_changed_skill_list_reaches_old_characters_with_no_point_lost(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.make("Ed")
    for skill, points in (("riding", 40), ("lasso", 30), ("stealth", 20), ("observe", 50)):
        await ann("skill spend", skill=skill, points=points)
    before = await sheet_of(ann, "Ed")
    book = await pack_of(gm)
    book.set("Skills", "Riding", "Skill", "Horsemanship")
    book.set("Skills", "Observe", "Maximum", 60)
    book.set("Skills", "Stealth", "Category", "Combat")
    book.remove("Skills", "Lasso")
    book.add("Skills", skill="Telegraphy", category="Knowledge", base=5)
    assert "not in the list: Lasso" in (await previewed(gm, book)).secret
    question = await gm.click(await applied(gm, book), "Update characters' skills…")
    assert "Ed gets 65 points back" in question.secret and await sheet_of(ann, "Ed") == before
    assert "1 character was updated" in (await gm.click(question, "Update")).secret
    assert "65 points back to spend" in ann.last_dm
    front = (await ann("sheet")).table
    assert "Horsemanship 70%" in front and "Observe 60%" in front and "Lasso" not in front
    assert "Adventure 302 of 377" in (await ann("sheet", side="back")).secret
    assert "Telegraphy 5% → 15%" in (await ann("skill spend", skill="telegraphy", points=10)).secret
    await ann.undo()
    await gm.undo()
    assert await sheet_of(ann, "Ed") == before


async def test_the_skills_alone_can_be_applied_too(saloon):
    gm = saloon.gm
    await saloon.ann.make_hunter("Ed")
    preview = await gm("table import", name="Skills", file=("s.csv", b"Skill,Category,Base\nPoker,Daily Life,40\n"))
    question = await gm.click(await gm.click(preview, "Apply"), "Update characters' skills…")
    await gm.click(question, "Update")
    assert "Poker 40%" in (await saloon.ann("roll check", name="poker")).table
    assert "Memorize a face 87%" in (await saloon.ann("sheet", side="back")).secret


@pytest.mark.thorough
async def test_the_largest_campaign_goes_out_and_comes_back(saloon):
    gm, book = saloon.gm, Workbook()
    rows = limits.RESULTS_A_CAMPAIGN // limits.TABLES_A_CAMPAIGN
    for number in range(limits.TABLES_A_CAMPAIGN):
        results = [[at, at, f"Result {at} of table {number}, " * 4 + "and so on"] for at in range(1, rows + 1)]
        book[f"Sheet{number}"] = [["Table", f"Table {number}"], [f"From (1d{rows})", "To", "Result"], *results]
    await applied(gm, book)
    assert "Nothing would change" in (await previewed(gm, await downloaded(gm, "table pack"))).secret
    one_more = Workbook({"More": [["Table", "More"], ["From (1d2)", "To", "Result"], [1, 2, "Rain"]]})
    assert "Make room" in (await previewed(gm, one_more)).refusal


async def test_one_click_goes_back_to_the_rules_from_before_a_pack(saloon):
    gm = saloon.gm
    await imported(gm, "numbers", "# Mine\n[prices.mule]\nprice = 7")
    await imported(gm, "Ambush", "1 Rocks\n2 Rifles", secret=True)
    before = await pack_of(gm, secrets=True)
    book = await pack_of(gm, secrets=True)
    book.set("Prices", "Mule", "Price", 1)
    book.set("Skills", "Riding", "Skill", "Motorbike")
    book.row("Ambush", "Secret")[1] = "no"
    book["Sky"] = [["Table", "Sky"], ["D2", "Sky"], [1, "Rain"], [2, "Hail"]]
    done = await applied(gm, book)
    assert await saloon.ann.suggestions("gear buy", "item", "mule") == ["Mule · $1.00"]
    # Looking at another pack does not close the way back.
    await previewed(gm, before)
    await saloon.restart()

    back = await gm.click(done, "Undo the pack")
    assert "back to its rules from before the pack" in back.secret
    assert back.labels == ["Update characters' skills…", "Tables"]
    assert await pack_of(gm, secrets=True) == before
    assert (await downloaded(gm, "table export", name="Numbers")).startswith(b"# Mine")
    assert await saloon.ann.suggestions("gear buy", "item", "mule") == ["Mule · $7.00"]
    assert "no longer be undone" in (await gm.click(done, "Undo the pack")).refusal


async def test_going_back_from_a_pack_never_loses_a_later_change(saloon):
    gm = saloon.gm
    book = await pack_of(gm)
    book.set("Prices", "Mule", "Price", 1)
    done = await applied(gm, book)
    await imported(gm, "Sky", "1 Rain\n2 Hail")
    assert "tables have changed since" in (await gm.click(done, "Undo the pack")).refusal
    assert "Hail" in (await gm("table show", name="Sky")).secret


async def test_a_former_gm_cannot_go_back_from_their_pack(saloon):
    await saloon.appoint(saloon.bob)
    book = await pack_of(saloon.bob)
    book.set("Prices", "Mule", "Price", 1)
    done = await applied(saloon.bob, book)
    await saloon.gm("campaign gm remove", user=saloon.bob)
    assert (await saloon.bob.click(done, "Undo the pack")).refusal
    assert await saloon.ann.suggestions("gear buy", "item", "mule") == ["Mule · $1.00"]


async def test_a_trades_bonus_reaches_a_renamed_skill(saloon):
    book = await pack_of(saloon.gm)
    book.set("Skills", "Riding", "Skill", "Motorbike")
    book.set("Skills", "Motorbike", "Base", 12)
    book.add("Trades", name="Courier", skills="Motorbike: 25")
    preview = await previewed(saloon.gm, book)
    assert "not in the list" not in preview.secret
    await saloon.gm.click(preview, "Apply")
    await saloon.ann("character create", name="Ed", trade="Courier")
    assert "Motorbike 37%" in (await saloon.ann("sheet", side="front")).secret.replace("*", "")
