import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.tablefiles import read_grid, read_table, write_spreadsheet
from bot.tablefiles.numbers import numbers_file, read_numbers
from bot.tablefiles.rows import spreadsheet_rows
from bot.tablefiles.skills import read_skills, skill_rows
from rules.campaign import MEANINGS, Changes, checked, default_rules, rules_with, words_of
from rules.core.belongings import read_money
from rules.law.numbers import LawNumbers
from rules.lifepath.numbers import LifeNumbers
from rules.tables.inline_dice import InlineDice
from rules.tables.meaning import ReadRow, interpret
from rules.western.numbers import WesternNumbers
from rules.western.skill_list import skills_of
from rules.words.errors import Refusal
from rules.words.messages import english
from tests.support.dice import Loaded
from tests.support.sheets import rules_with_tables, table_from

RULES = default_rules()
QUICK = settings(max_examples=150, derandomize=True, database=None, deadline=None)


DEFAULT_NUMBERS = numbers_file(Changes(), RULES)


def with_numbers(text, changes=None):
    return checked((changes or Changes()).but(numbers=read_numbers(text.encode())))


@pytest.mark.parametrize("format", ["xlsx", "csv"])
def test_every_default_exports_and_imports_unchanged(format):
    for table in RULES.tables.values():
        reading = read_table(write_spreadsheet(spreadsheet_rows(table), format))
        assert (
            interpret(
                table.name,
                MEANINGS[table.use],
                reading.die,
                reading.columns[0].rows,
                table.origin,
                words=words_of(table.key, "west"),
            )
            == table
        )
    assert read_skills(read_grid(write_spreadsheet(skill_rows(skills_of(RULES)), format))) == (skills_of(RULES), [])


def test_the_numbers_import_unchanged():
    assert with_numbers(DEFAULT_NUMBERS) == RULES


def test_the_numbers_choose_the_look_of_what_is_printed():
    assert RULES.look == "frontier"
    assert with_numbers('[printing]\nlook = "plain"').look == "plain"
    with pytest.raises(Refusal):
        with_numbers('[printing]\nlook = "baroque"')


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("MURDER", "murder"), ("Meurtre", "murder"), ("Murder of a lawman", "murder"), ("Attempted murder", ""),
        ("Vol de chevaux", "horse theft"), ("Horse stealing", "horse theft"), ("Vol de bétail", "cattle theft"),
        ("Évasion", "escape"), ("Jailbreak", "escape"), ("Tax evasion", ""),
        ("Évasion fiscale", ""), ("Horse racing", ""),
    ],
)  # fmt: skip
def test_motives_are_recognized(text, role):
    assert (
        interpret("motives", MEANINGS["motive"], "1d1", [ReadRow(1, 1, text, 1)], "campaign").outcomes[0].role == role
    )


def test_a_role_column_overrules_the_words():
    table = table_from("motives", "D4,Motive,Role\n1,Mord / Raub,murder / none\n2-4,Murder of crows,none\n")
    assert [outcome.role for outcome in table.outcomes] == ["murder", "", ""]


@pytest.mark.parametrize(
    ("texts", "reason"),
    [
        ({"motives": "01-50 Murder\n51-00 Escape"}, "a crime besides murder and escape"),
        ({"eastern_places": "D100,Place\n01-00,Ohio", "western_places": "01-50 Texas\n51-00 ohio"}, "only 2"),
        ({"categories": "01-50 Outlaw\n51-00 Rascal"}, "Line 2: “Rascal” is not outlaw"),
        ({"number_of_places": "D2,Places\n1,1\n2,many"}, "Line 3: “many” is not a number"),
        ({"army": "D2,Result\n1,Fire\n2,Stamina +2"}, "Line 3: “Stamina \\+2” is neither"),
    ],
)
def test_tables_that_could_not_be_played(texts, reason):
    with pytest.raises(Refusal, match=reason):
        rules_with_tables(**texts)


def test_a_gap_in_the_data_is_refused_on_loading():
    with pytest.raises(Refusal, match=r"row 2 \(4\) leaves a gap"):
        interpret("weather", MEANINGS["random"], "1d4", [ReadRow(1, 2, "Rain", 1), ReadRow(4, 4, "Hail", 2)], "house")


def test_changed_numbers_replace_only_their_own_lines():
    rules = with_numbers("[categories.Outlaw]\nchance = 50\n[bonuses.outlaw]\nskills = { Lasso = 1 }")
    outlaw = RULES.numbers(LawNumbers).categories["outlaw"]
    assert rules.numbers(LawNumbers).categories["outlaw"] == outlaw.but(chance=50, origin="campaign")
    assert rules.numbers(WesternNumbers).bonuses["outlaw"].skills == {"lasso": 1}
    assert rules.numbers(WesternNumbers).pools.origin == "book"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[pursuit\n", "not valid TOML.*line 1"),
        ("[pursuit]\nreplacment = 2", "pursuit.replacment: there is no such setting"),
        ("[pursuit]\nreplacement = 101", "pursuit.replacement"),
        ("[pursuit]\nreplacement = true", "pursuit.replacement"),
        ('[throws]\ndice = "5d6"', "within 0 to 24"),
        ('[throws]\ndice = "four"', "throws.dice"),
        ("[pools]\ncombat = { charm = 2 }", "pools.combat.charm"),
        ("[terms.armey]\nsurvival = 4", "no table"),
        ("pursuit = 3", "must be a"),
        ('[life]\nlearning_fallback = "army"', "not a learning term"),
        ("[nonsense]\nx = 1", "no section called “nonsense”"),
    ],
)
def test_bad_numbers_name_their_place(text, reason):
    with pytest.raises(Refusal, match=reason):
        with_numbers(text)


def test_numbers_pasted_from_chat():
    assert read_numbers("```toml\r[pursuit]\rreplacement =\u00a02\r```".encode()).text == "[pursuit]\nreplacement = 2\n"
    with pytest.raises(Refusal):
        read_numbers(b"\n")


def test_an_added_term_gets_a_section_in_the_exported_numbers():
    changes = Changes(tables={"pony express": table_from("Pony Express", "1 Riding\n2 Stamina +1", "professional")})
    text = numbers_file(changes, rules_with(changes))
    tuned = "survival = 7".join(text.rsplit("survival = 4", 1))
    assert with_numbers(text, changes).chapters == rules_with(changes).chapters
    assert with_numbers(tuned, changes).numbers(LifeNumbers).terms["pony express"].survival == 7


@QUICK
@given(st.data())
def test_damaged_numbers_give_rules_or_a_refusal(data):
    lines = DEFAULT_NUMBERS.splitlines()
    at = data.draw(st.sampled_from([at for at, line in enumerate(lines) if line and line[0] != "#"]))
    junk = st.sampled_from(
        ["-1", "0", "1e9", '""', "[]", "{}", "[[1]]", '"1d0"', "true", "1979-05-27", '"\\u0000"', "nan"]
    )
    lines[at] = data.draw(st.text(max_size=20) | junk.map(lambda value: f"{lines[at].partition('=')[0]}= {value}"))
    try:
        assert with_numbers("\n".join(lines)).tables == RULES.tables
    except Refusal as refusal:
        assert len(str(refusal)) < 1000


def test_a_skill_list_as_people_keep_it():
    text = "Ma liste;;\n\nCompétence;Catégorie;Base %;Max\nTir;Fighting;20 %;70\nADVENTURE\nNage;aventure;0,15\n"
    skills, notes = read_skills(read_grid(text.encode("cp1252")))
    assert [(english(s.name), s.pool, s.base, s.maximum) for s in skills] == [
        ("Tir", "combat", 20, 70),
        ("Nage", "adventure", 15, 80),
        ("Memorize a face", "adventure", 30, 80),
    ]
    assert "Line 5" in english(notes[0]) and "was added" in english(notes[1])


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Tir,magic,5", "not a category"),
        ("Tir,combat,", "Base is empty"),
        ("Tir,combat,lots", "whole percentage"),
        ("Tir,combat,90", "above its maximum"),
        ("Luck,combat,5", "a characteristic"),
        ("Nage,combat,5", "twice"),
    ],
)
def test_a_bad_skill_names_its_line(row, reason):
    with pytest.raises(Refusal, match=f"Line 3: .*{reason}"):
        read_skills(read_grid(f"Skill,Category,Base\nNage,adventure,5\n{row}\n".encode()))


@pytest.mark.parametrize(
    ("text", "faces", "rolled"),
    [
        ("1D6 rustlers", [4], "4 rustlers"),
        ("1+1D3 men and d4 dogs", [2, 1], "3 men and 1 dogs"),
        ("A purse of 2D4 x $1,000.", [1, 2], "A purse of $3,000."),
        ("The 3d of May, a bad4 end", [], "The 3d of May, a bad4 end"),
        ("Gain +1d4 Luck and -1d4 Honor", [3, 2], "Gain +3 Luck and -2 Honor"),
        ("2d6–1 steers, 1d6 − 1 calves", [2, 3, 4], "4 steers, 3 calves"),
        ("1d6/2 days", [5], "2 days"),
        ("1d6/1d8 damage, 1d4/day", [5, 7, 2], "5/7 damage, 2/day"),
        ("Wolves, 1d6 – 2 are lame", [5], "Wolves, 5 – 2 are lame"),
        ("+1d4-3 Luck, -1d4-3 Honor", [1, 1], "-2 Luck, +2 Honor"),
        ("2W6 Banditen on route W6", [1, 2], "3 Banditen on route W6"),
        ("1d6/0 was once accepted", [4], "1d6/0 was once accepted"),
    ],
)
def test_dice_in_a_result(text, faces, rolled):
    assert InlineDice(Loaded(*faces)).roll_in(text)[0] == rolled


@pytest.mark.parametrize(
    ("typed", "cents"),
    [("12", 1200), ("$3.5", 350), ("3,50", 350), ("1,200.05", 120005), ("25c", 25), (".07", 7), ("0.29", 29)],
)
def test_money(typed, cents):
    assert read_money(typed) == cents


@pytest.mark.parametrize("typed", ["0", "-5", "1.005", "1e3", "nan", "ten", "1,2,3", "", "1.200,50"])
def test_bad_money(typed):
    with pytest.raises(Refusal, match="dollars and cents"):
        read_money(typed)
