import re
from io import BytesIO

from PIL import Image

from tests.support.dice import CRIMINAL_FOR_MURDER, OUTLAW_FOR_ARSON
from tests.support.files import imported, sheet_of
from tests.support.saloon import components_of, markup_of

THUMBNAIL, GALLERY, TEXT = 11, 12, 10


def kinds(seen):
    return [component["type"] for component in components_of(seen.public[0])]


async def test_a_sheet_has_a_face_a_price_and_columns_that_fit_a_phone(saloon, party):
    _, ann, _ = party
    picture = BytesIO()
    Image.new("RGB", (300, 400), "brown").save(picture, "PNG")
    assert THUMBNAIL not in kinds(await ann("sheet"))
    await ann("character portrait", image=("me.png", picture.getvalue()))
    await ann("counter set", name="Wounds", value=2, maximum=9)
    saloon.die.script(*CRIMINAL_FOR_MURDER)
    await ann("roll outlaw", character="Ann")
    await ann("skill auto")
    sheet = await ann("sheet")
    assert THUMBNAIL in kinds(sheet) and sheet.attachment.filename == "ann-portrait.jpg"
    assert "Wounds 2/9 · $0.00\nWanted: $500 dead or alive" in sheet.table
    grids = [re.findall("`([^`]+)`", section) for section in markup_of(sheet.public[0]).split("###")[1:6]]
    assert len(grids[0]) == 17 and {len(cell) for cell in grids[0]} == {15} and " " not in "".join(grids[0])
    assert all(len({len(cell) for cell in grid}) == 1 and len(grid[0]) <= 28 for grid in grids)


async def test_a_life_explains_its_digits_and_gives_its_levels(saloon):
    await saloon.ann("lifepath quick", name="Ada", terms="rural, school, ranch hand")
    told = (await saloon.ann("sheet")).text
    digits = re.search(r"([0-9A-F]{6}) is these six in order", told)[1]
    assert "".join(f"{int(n):X}" for n in re.findall(r"\d+", told.partition("Attributes")[2])[:6]) == digits
    assert re.search(r"learning [A-Z][\w ]+ \d", told)


async def test_a_sheet_too_long_for_one_message_loses_nothing(saloon):
    gm, ann = saloon.gm, saloon.ann
    names = [f"Skill {number} ``` " + "of the far far far west end" for number in range(90)]
    rows = "\n".join(f"{name},Adventure,10" for name in ("Memorize a face", *names))
    await imported(gm, "Skills", f"Skill,Pool,Base\n{rows}")
    panel = await ann.make("Ann", finish=False)
    for start in range(0, 90, 15):
        await ann.fill(
            await ann.click(panel, "Type points"), "\n".join(f"{name} +1" for name in names[start : start + 15])
        )
    sheet = await ann("sheet")
    assert len(sheet.private) > 1 and all(f"{name} 11%" in sheet.text for name in names)


async def test_a_button_on_a_private_sheet_answers_under_it(saloon):
    await saloon.ann.make("Ann", finish=False)
    sheet = await saloon.ann("sheet")
    panel = await saloon.ann.click(sheet, "Keep working")
    assert "Ann (draft)" in panel.secret and panel.private[0].id != sheet.private[0].id


async def test_the_poster_comes_first_and_its_dice_are_a_click_away(saloon, party):
    gm, ann, bob = party
    saloon.die.script(*OUTLAW_FOR_ARSON)
    poster = await ann("roll outlaw", character="Ann")
    assert kinds(poster).index(GALLERY) < kinds(poster).index(TEXT, 1) and "\n- Arson\n" in poster.table
    assert "85" not in re.sub(r"<@\d+>", "", poster.table)
    dice = (await bob.click(poster, "Show the dice")).secret
    assert "West, on a 2: 85 gave Texas" in dice and "88 gave Arson" in dice
    await gm("gm pardon", character="Ann")
    assert "lifted" in (await bob.click(poster, "Show the dice")).refusal


async def test_a_stranger_can_be_kept_once_by_the_roller_and_by_a_gm(saloon):
    gm, ann, bob = saloon.gm, saloon.ann, saloon.bob
    saloon.die.script(*CRIMINAL_FOR_MURDER)
    poster = await ann("roll outlaw")
    await saloon.restart()
    assert "70 gave Criminal" in (await bob.click(poster, "Show the dice")).secret
    assert "Only whoever rolled" in (await bob.click(poster, "Keep this stranger")).refusal
    assert "the GM's secret" in (await gm.fill(await gm.click(poster, "Keep this stranger"), "Bart")).secret
    first, second = [await ann.click(poster, "Keep this stranger") for _ in range(2)]
    assert "Kid (draft)" in (await ann.fill(first, "Kid")).secret
    assert "already kept" in (await ann.fill(second, "Kid II")).refusal
    sheet = await sheet_of(ann, "Kid")
    assert sheet["wanted"]["reward"] == 500 and sheet["adjustments"] and not sheet["may_roll_wanted"]


async def test_commands_in_replies_can_be_clicked_after_a_restart_too(saloon):
    await saloon.restart()
    ids = {command.name: command.id for command in await saloon.env.bot.tree.fetch_commands()}
    shown = markup_of((await saloon.ann("help")).private[0])
    assert f"</play:{ids['play']}>" in shown and f"</lifepath start:{ids['lifepath']}>" in shown and "`/" not in shown
    await saloon.ann.make("Ann")
    assert f"</gm kill:{ids['gm']}> `revive:True`" in markup_of((await saloon.gm("gm kill", character="Ann")).public[0])
