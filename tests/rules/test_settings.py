import re
import tomllib
from collections import Counter, defaultdict
from math import sqrt

import pytest
from pydantic import ValidationError

from bot.packs import read_pack
from bot.tablefiles.numbers import numbers_file, read_numbers
from rules.campaign import CHAPTERS, Changes, checked, default_rules
from rules.core.belongings import Item
from rules.core.numbers import SharedNumbers
from rules.core.setting import SETTINGS, setting_called
from rules.dice import seeded_die
from rules.fights.numbers import FightNumbers
from rules.fights.weapons import kind_of
from rules.games import GAMES
from rules.law.wanted import roll_record
from rules.lifepath.numbers import PHRASES, LifeNumbers, skills_taught
from rules.lifepath.prospects import prospects
from rules.lifepath.rates import fresh_risks
from rules.lifepath.terms import live, open_terms, roll_attributes, terms_of
from rules.words.errors import Refusal
from rules.words.languages import spoken_first
from rules.words.messages import english
from rules.words.stock import Stock, named, recognised
from tests.support.dice import Loaded
from tests.support.packs import Workbook
from tests.support.sheets import newborn

WEST, MODERN = default_rules(), default_rules("modern")
each_setting = pytest.mark.parametrize("setting", SETTINGS)
TURNED_AWAY = (1, 1, 1, 1, 5, 6)


def with_numbers(text, setting="west"):
    return checked(Changes(setting=setting, numbers=read_numbers(text.encode())))


def worked(sheet, term, rules):
    """Accepted, with a 2 for each table roll, and unhurt. No other die is rolled."""
    die = Loaded(5, 6, *[1, 1] * rules.numbers(LifeNumbers).terms[term].rolls, 5, 6)
    sheet = live(sheet, term, rules, die)
    assert not die.faces
    return sheet


def schooled(rules):
    return worked(live(newborn(), "urban", rules, Loaded(3, 3, 3, 3, 5, 6)), "school", rules)


def belongings(sheet, rules):
    sheet = sheet.outfitted(rules)
    return [english(item.name) for item in sheet.gear], sheet.cents // 100


@each_setting
def test_each_profession_gives_its_skill_once_and_leaves_a_kit_and_money(setting):
    rules = default_rules(setting)
    assert len(terms_of("professional", rules)) >= 10 and "army" in terms_of("professional", rules)
    for key in terms_of("professional", rules):
        (skill,) = rules.numbers(LifeNumbers).terms[key].skills
        twice = worked(worked(schooled(rules), key, rules), key, rules)
        assert twice.skills[skill] == 1
        assert [term.years.trained for term in twice.terms[2:]] == [(named("gain", skill),), ()]
        assert all(belongings(twice, rules))


def test_the_own_skill_comes_before_the_table_rolls():
    term = live(schooled(WEST), "doctor", WEST, Loaded(5, 6, 3, 4, 1, 1, 1, 1, 5, 6)).terms[-1]
    assert [english(line) for line in term.dice[1:3]] == [
        "Comes with the work: Medicine, level 1",
        "Table 7: Medicine, level 2",
    ]
    assert "learning Medicine 2 and Deceit 2" in english(term.story)


def test_the_kit_is_the_last_professions_and_the_money_every_terms():
    student = schooled(WEST)
    assert belongings(student, WEST) == ([], 0)
    drifter = live(student, "doctor", WEST, Loaded(*TURNED_AWAY))
    assert belongings(drifter, WEST) == (["Knife", "Bedroll"], 5) and "medicine" not in drifter.skills
    doctor = worked(worked(student, "army", WEST), "doctor", WEST)
    fallen = live(doctor, "doctor", WEST, Loaded(*TURNED_AWAY))
    assert belongings(fallen, WEST) == (["Medical bag", "Derringer", "Pocket watch"], 25 + 70 + 5)
    assert drifter.former_trade is None and english(fallen.former_trade) == "Doctor"
    assert belongings(worked(schooled(MODERN), "lawyer", MODERN), WEST) == ([], 0)


def test_a_gm_chooses_a_professions_skills_in_any_language():
    rules = with_numbers('[terms.army]\nskills = ["Médecine", "Signals"]\nkit = ["Bugle"]\nmoney = 2.50')
    soldier = worked(schooled(rules), "army", rules).outfitted(rules)
    assert soldier.terms[-1].years.trained == (named("gain", "medicine"), "Signals")
    assert (soldier.gear, soldier.cents) == ((Item(name="Bugle"),), 250) and "signals" in skills_taught(rules)
    with pytest.raises(Refusal, match="is an attribute"):
        with_numbers('[terms.army]\nskills = ["Stamina"]')


@each_setting
def test_a_setting_is_whole_and_every_word_of_it_can_be_translated(setting):
    rules = checked(Changes(setting=setting))
    shared, fights, terms = rules.numbers(SharedNumbers), rules.numbers(FightNumbers), rules.numbers(LifeNumbers).terms
    assert set(setting_called(setting).numbers) <= {name for one in CHAPTERS for name in one.numbers.model_fields}
    assert setting_called(setting).games in ("both", *GAMES)
    assert all(table.key == key for key, table in rules.tables.items())
    tables = [t for key, t in rules.tables.items() if key not in ("first names", "surnames", "number of places")]
    words = [*shared.for_sale, *fights.kinds.values(), *skills_taught(rules).values()]
    words += [word for table in tables for word in (table.name, *(outcome.text for outcome in table.outcomes))]
    words += [named(kind, key) for key in shared.archetypes for kind in ("archetype", "several")]
    for term in terms.values():
        words += [named("field", term.field), *(recognised(kind, getattr(term, kind)) for kind in PHRASES)]
        assert {recognised("gear", name) for name in term.kit} <= shared.for_sale.keys()
    assert [word for word in words if not isinstance(word, Stock)] == []
    for archetype in shared.archetypes.values():
        sheet = GAMES["lifepath"].ready_made(archetype, "seasoned", rules, seeded_die(1))
        assert [kind_of(item, rules) for item in sheet.gear] == list(archetype.weapons)
        assert all(isinstance(item.name, Stock) for item in sheet.gear)


def test_the_books_backgrounds_are_the_same_today():
    for key in ("rural", "urban"):
        assert MODERN.tables[key] == WEST.tables[key] and fresh_risks(key, MODERN) == fresh_risks(key, WEST)


@pytest.mark.parametrize(
    ("name", "today", "in_1873"),
    [
        ("Pistol", "pistol", "revolver"),
        ("Glock 17", "pistol", None),
        ("AR-15", "semi-automatic rifle", None),
        ("ar15", "semi-automatic rifle", None),
        ("Kevlar vest", "kevlar vest", None),
        ("Gilet pare-balles", "kevlar vest", None),
        ("Stun gun", "taser", None),
        ("Glock magazine", None, None),
        ("Glue gun", None, None),
        ("Derringer", None, "derringer"),
    ],
)
def test_gear_is_what_its_name_means_in_the_setting(name, today, in_1873):
    assert [kind_of(Item(name=name), rules) for rules in (MODERN, WEST)] == [today, in_1873]


def test_nobody_is_wanted_today_for_a_horse_in_a_territory_or_dead():
    die = seeded_die(1)
    records = [roll_record(MODERN, die) for _ in range(200)]
    told = " ".join(english(word) for record in records for word in (*record.places, *record.charges)).lower()
    assert "hacking" in told and not any(word in told for word in ("territory", "horse", "cattle", "stagecoach"))
    assert not any(record.dead_or_alive for record in records)


def test_no_table_of_today_speaks_of_1873_in_any_language():
    old = re.compile(
        r"sheriff|saloon|horse|stagecoach|telegra|ranch|posse\b|\brider|laudanum|blacksmith|gold coin"
        r"|shérif|cheval|diligence|télégra|chariot|cavalier|forge\b|apothicaire",
        re.IGNORECASE,
    )

    def dated(rules):
        # Only a western character rolls a standing.
        tables = [table for table in rules.tables.values() if table.use != "standing"]
        texts = [outcome.text for table in tables for outcome in table.outcomes]
        return [render(text) for text in texts for render in spoken_first() if old.search(render(text))]

    assert dated(MODERN) == [] and len(dated(WEST)) > 40


def test_a_campaigns_changes_lie_over_its_setting():
    rules = with_numbers("[weapons.pistol]\nholds = 8", "modern")
    pistol = rules.numbers(FightNumbers).weapons["pistol"]
    assert (pistol.holds, pistol.damage, pistol.origin, rules.look) == (8, "2D6+1", "campaign", "plain")
    with pytest.raises(ValidationError, match="setting"):
        Changes(setting="../western")


@each_setting
def test_a_settings_exported_numbers_and_pack_change_nothing(setting):
    changes, rules = Changes(setting=setting), default_rules(setting)
    text = numbers_file(changes, rules)
    assert with_numbers(text, setting).chapters == rules.chapters
    assert tomllib.loads(text)["weapons"].keys() == rules.numbers(FightNumbers).weapons.keys()
    assert "# A piece of gear is a weapon when" in text
    assert read_pack(Workbook.exported(changes).data, changes).changes == changes


@pytest.mark.parametrize(("source", "target"), [("modern", "west"), ("west", "modern")])
def test_one_settings_pack_brings_its_game_to_a_campaign_of_another(source, target):
    rules = checked(read_pack(Workbook.exported(Changes(setting=source)).data, Changes(setting=target)).changes)
    theirs = default_rules(source)
    assert set(terms_of("professional", rules)) == set(terms_of("professional", theirs)) and rules.look == theirs.look


def assert_as_likely(happened, chances):
    """Within four standard deviations."""
    assert abs(happened - sum(chances)) <= 4 * sqrt(sum(chance * (1 - chance) for chance in chances))


@pytest.mark.thorough
@each_setting
def test_20000_lives_match_the_odds_that_each_was_shown(setting):
    rules, die = default_rules(setting), seeded_die(20_000)
    chances, happened = defaultdict(list), Counter()
    for _ in range(20_000):
        sheet = roll_attributes(rules, die)
        while len(sheet.terms) < 4 and (choices := open_terms(sheet, rules)):
            key = choices[die(len(choices)) - 1]
            shown = prospects(sheet, key, rules)
            sheet = live(sheet, key, rules, die)
            term = sheet.terms[-1]
            for what, came in (
                ("enrolment", not term.turned_away_from),
                ("injury", term.outcome == "injured"),
                ("death", term.outcome == "died"),
                ("decoration", bool(term.decoration)),
            ):
                for among in (key, "all"):
                    chances[among, what].append(float(getattr(shown, what)))
                    happened[among, what] += came
    assert min(map(len, chances.values())) > 1000
    for event, its_chances in chances.items():
        assert_as_likely(happened[event], its_chances)
    # Only a background is lived with fresh attributes, which is what the manual's figures are for.
    for key in terms_of("background", rules):
        for what, stated in zip(("injury", "death"), fresh_risks(key, rules), strict=True):
            assert_as_likely(happened[key, what], [float(stated)] * len(chances[key, what]))
