import pytest

from rules.core.belongings import Item
from rules.fights.weapons import for_the_guns_held, kind_of, read_name, weapons_of
from rules.western.skills import spread
from tests.support.scenes import RULES, gear, own_rules
from tests.support.sheets import edward

PLAINLY = {
    "revolver": (
        "Colt .45",
        "Colt Walker",
        "Smith & Wesson Schofield",
        "Smith & Wesson No. 3 revolver",
        "Pearl-handled Colt",
        "1851 Colt Navy",
        "Pair of revolvers",
    ),
    "repeating rifle": ("Winchester 73", "Winchester '73", "Spencer carbine", "Carabine Winchester 1873"),
    "buffalo rifle": ("Sharps .50-90", "Old Sharps rifle"),
    "shotgun": ("Sawed-off shotgun", "Double-barreled shotgun", "Remington shotgun", "Fusil à canon scié"),
    "derringer": ("Remington derringer",),
    "lariat": ("Lasso",),
    "dynamite": ("Stick of dynamite", "Bâton de dynamite"),
    "breastplate": ("Stove door",),
}


@pytest.mark.parametrize(("kind", "name"), [(kind, name) for kind, names in PLAINLY.items() for name in names])
def test_what_is_plainly_a_weapon(kind, name):
    assert read_name(name, RULES).kind == kind


@pytest.mark.parametrize(
    "name",
    ["Colt holster", "Box of rifle cartridges", "Shotgun shells", "Toy pistol", "Étui de revolver", "Rope", "45"],
)
def test_what_is_plainly_none(name):
    reading = read_name(name, RULES)
    assert (reading.kind, reading.perhaps) == (None, None)


@pytest.mark.parametrize(
    ("name", "perhaps"), [("Colt Thunderer", "revolver"), ("Violin bow", "bow"), ("Butter knife", "knife")]
)
def test_what_is_in_doubt(name, perhaps):
    reading = read_name(name, RULES)
    assert (reading.kind, reading.perhaps) == (None, perhaps)


def test_what_someone_has_said_comes_first_and_a_renamed_good_stays_a_weapon():
    assert kind_of(Item(name="Old Betsy", counts_as="shotgun"), RULES) == "shotgun"
    assert kind_of(Item(name="Colt", counts_as="nothing"), RULES) is None
    assert kind_of(Item(name="Colt", counts_as="a weapon since dropped"), RULES) == "revolver"
    assert kind_of(Item(name="Hogleg"), own_rules('[prices.revolver]\nshown_as = "Hogleg"')) == "revolver"
    assert weapons_of(edward().but(gear=(Item(name="Colt", count=2),)), RULES)[0].holds == 12


def test_an_archetype_spends_on_the_guns_that_are_held_in_sight():
    _, doctor = RULES.archetype("doctor")

    def shooting(sheet):
        sheet = spread(sheet, for_the_guns_held(doctor, sheet, RULES))
        return [sheet.trait(name, RULES).value for name in ("revolver", "shotgun")]

    revolver, shotgun = shooting(edward().but(gear=gear("Revolver")))
    assert revolver >= 60 and shotgun == 25
    assert shooting(edward().but(gear=(Item(name="Derringer", back=True),))) == shooting(edward())
