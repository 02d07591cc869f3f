"""A GM imports tables as they were published, and the table rolls on them."""

from tests.behaviour.test_own_tables import imported

REMEDIES = b"d2,Item,Effect\n1,Tonic,Heals one wound\n2,Snuff,Keeps you awake"


async def rolled(saloon, name, *faces, **options):
    saloon.die.script(*faces)
    return (await saloon.ann("roll table", name=name, **options)).table


async def test_a_result_holds_all_columns_unless_one_is_chosen(saloon):
    gm = saloon.gm
    await imported(gm, "Remedies", REMEDIES)
    assert (await rolled(saloon, "Remedies", 1)).startswith("Item: Tonic · Effect: Heals one wound\n")
    alone = await gm.pick(await gm("table import", name="Remedies", file=("r.csv", REMEDIES)), "Item")
    assert "2: Snuff\n" in alone.secret
    assert "2: Item: Snuff · Effect" in (await gm.click(alone, "Use all columns")).secret


async def test_a_table_of_the_rules_takes_one_column(saloon):
    gm = saloon.gm
    question = await gm("table import", name="First names", file=("n.csv", b"d2,Men,Women\n1,Abe,Ada\n2,Bo,Bea"))
    assert "Which is First names?" in question.secret and "Apply" not in question.labels
    await gm.click(await gm.pick(question, "Women"), "Apply")
    assert (await rolled(saloon, "First names", 2)).startswith("Bea\n")
    assert "Only the column “Name” is used" in await imported(gm, "Surnames", "d2,Name,Notes\n1,Hart,\n2,Ryan,Irish")
    gaps = ("n.csv", b"d2,Men,Women\n1,Abe,\n2,,Bea")
    assert "none has a result in every row" in (await gm("table import", name="Surnames", file=gaps)).refusal


async def test_every_column_of_the_widest_table_can_be_picked(saloon):
    rows = [[first, *(f"{word}{at:02}" for at in range(63))] for first, word in (("d2", "C"), ("1", "a"), ("2", "b"))]
    preview = await saloon.gm("table import", name="Wide", file=("w.csv", "\n".join(map(",".join, rows)).encode()))
    for column in ("00", "24", "25", "50", "62"):
        preview = await saloon.gm.pick(preview, f"C{column}")
        assert f"2: b{column}\n" in preview.secret
    await saloon.gm.click(preview, "Apply")
    assert (await rolled(saloon, "Wide", 1)).startswith("a62\n")


async def test_a_d66_with_a_modifier(saloon):
    assert "d66, 2 rows" in await imported(saloon.gm, "Wounds", "d66;Wound\n11-26;Grazed\n31-66;Gain +1d4 scars")
    await saloon.restart()
    assert (
        await rolled(saloon, "Wounds", 2, 6, 3, modifier=1)
        == "Gain +3 scars\nWounds\n🎲 d66: 26, modifier +1 · 1d4 [3] = 3"
    )
    assert (await rolled(saloon, "Wounds", 6, 6, modifier=-200)).startswith("Grazed")


async def test_the_longest_results_keep_to_few_messages(saloon):
    prose = ("She rides for the county seat. " * 65)[:1999] + "!"
    preview = await saloon.gm("table import", name="Tales", file=("t.txt", "\n".join([prose] * 30).encode()))
    assert len(preview.messages) == 1
    await saloon.gm.click(preview, "Apply")
    saloon.die.script(1)
    seen = await saloon.ann("roll table", name="Tales")
    assert len(seen.messages) == 1 and prose in seen.table

    await imported(saloon.gm, "Marks", f"d1,X\n1,{'~' * 1500}{' d4' * 150}[[Marks]][[Marks]]")
    saloon.die.reseed(1)
    seen = await saloon.ann("roll table", name="Marks")
    assert len(seen.messages) <= 2 and "were not rolled" in seen.table
    long_name = ("n.txt", f"Ada\n{prose}".encode())
    assert "200 characters" in (await saloon.gm("table import", name="Surnames", file=long_name)).refusal


async def test_a_result_rolls_the_table_that_it_names(saloon):
    await imported(saloon.gm, "Event", "d2,Event\n1,Roll on [[Looks]] now\n2,Roll on [[Looks]] now")
    look = (await rolled(saloon, "Looks", 1)).splitlines()[0]
    assert (await rolled(saloon, "Event", 2, 1)).startswith(f"Roll on {look} now\n")
    saloon.die.script(2, 1)
    secret = await saloon.gm("roll table", name="Event", to="gm")
    assert f"Event: Roll on {look} now" in (await saloon.gm.click(secret, "Reveal to the table")).table


async def test_a_secret_table_is_not_shown_through_an_open_one(saloon):
    gm, trail = saloon.gm, "1 Dust\n2 Then [[Ambush]]"
    assert "no table called “Ambush” yet" in await imported(gm, "Trail", trail)
    before = await rolled(saloon, "Trail", 2)
    await imported(gm, "Ambush", "1 Rocks\n2 Rifles", secret=True)
    assert await rolled(saloon, "Trail", 2) == before
    saloon.die.script(2)
    assert (await gm("roll table", name="Trail")).table == before
    assert "“Ambush” is secret and this table is not" in await imported(gm, "Trail", trail)
    await imported(gm, "Trail", trail, secret=True)
    saloon.die.script(2, 2)
    assert "Then Rifles" in (await gm("roll table", name="Trail")).secret


async def test_a_roll_that_another_bot_reads_differently_says_so(saloon):
    saloon.die.script(5, 5, 5)
    assert "To count dice, as Roll20 does, write 3d6t4." in (await saloon.ann("roll dice", expression="3W6>4")).table
    assert "as Foundry does" in (await saloon.ann("odds", expression="1d6x6")).table


async def test_the_preview_says_when_columns_are_joined(saloon):
    file = ("sky.csv", b"d2,Sky,Remarks\n1,Rain,checked\n2,Hail,checked")
    assert "each result joins them all" in (await saloon.gm("table import", name="Sky", file=file)).secret
    file = ("sky.csv", b"d2,Sky\n1,Rain\n2,Hail")
    assert "joins" not in (await saloon.gm("table import", name="Sky", file=file)).secret
