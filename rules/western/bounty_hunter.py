"""The former bounty hunter."""

from fractions import Fraction
from math import prod

from rules.belongings import Item, stow
from rules.chance import rerolls
from rules.checks import Check, Target, chance_of, roll_check
from rules.dice import Die, roll
from rules.errors import Refusal
from rules.names import listed
from rules.ruleset import Ruleset
from rules.sheet import Adjustment
from rules.traits import TOP_OF_SCALE
from rules.western.sheet import WesternSheet

REASON = "former bounty hunter"


def obstacle(sheet: WesternSheet, rules: Ruleset, *, draft: bool, imported: bool = False) -> str | None:
    """Why the character may not try, if anything."""
    settled = {
        "bounty hunter": "This character is already a former bounty hunter.",
        "failed": "The one attempt has been made, and it failed.",
    }
    if sheet.trade in settled:
        return settled[sheet.trade]
    if imported:
        return "An imported character gets no attempt."
    if not draft:
        return "The attempt is made before a character is finished."
    needs = rules.numbers.bounty_hunter
    morality, experience, courage = sheet.score("morality"), sheet.score("experience"), sheet.score("courage")
    unmet = {
        f"Morality {needs.highest_morality} or less (has {morality})": morality > needs.highest_morality,
        f"Experience {needs.lowest_experience} or more (has {experience})": experience < needs.lowest_experience,
        f"Courage {needs.lowest_courage} or more (has {courage})": courage < needs.lowest_courage,
    }
    missing = [need for need, short in unmet.items() if short]
    return f"A bounty hunter's past needs {listed(missing)}." if missing else None


def tests(sheet: WesternSheet, rules: Ruleset) -> tuple[Target, ...]:
    strict = not rules.d20_ties_pass
    return (
        Target("Above Morality", (1, 20), sheet.score("morality") + strict, False, "", True),
        Target("Below Experience", (1, 20), sheet.score("experience") - strict, True, "", True),
        Target("Below Courage", (1, 20), sheet.score("courage") - strict, True, "", True),
    )


def chance(sheet: WesternSheet, rules: Ruleset) -> Fraction:
    return prod(map(chance_of, tests(sheet, rules)), start=Fraction(1))


def attempt(
    sheet: WesternSheet, rules: Ruleset, die: Die, *, draft: bool, imported: bool = False
) -> tuple[WesternSheet, list[Check], list[str]]:
    """The sheet after the one attempt, its three D20s, and what a success brought."""
    if reason := obstacle(sheet, rules, draft=draft, imported=imported):
        raise Refusal(reason if sheet.former_bounty_hunter else f"{reason} A GM can still give it with /gm grant.")
    checks = [roll_check(target, die) for target in tests(sheet, rules)]
    if not all(check.passed for check in checks):
        return sheet.but(trade="failed"), checks, []
    sheet, gains = take_up(sheet, rules, die)
    return sheet, checks, gains


def take_up(sheet: WesternSheet, rules: Ruleset, die: Die) -> tuple[WesternSheet, list[str]]:
    if sheet.former_bounty_hunter:
        raise Refusal("This character is already a former bounty hunter.")
    numbers, face = rules.numbers.bounty_hunter, sheet.face
    for _ in rerolls(face.name):
        if (true_face := die(100)) >= numbers.lowest_face:
            break
    thrown = roll(numbers.honor_to_luck, die).total
    moved = min(thrown, sheet.lasting_score("honor"), TOP_OF_SCALE - sheet.lasting_score("luck"))
    trained = sheet.trained.get(face.key, 0)
    sheet = sheet.but(
        trade="bounty hunter",
        true_face=true_face,
        bought={key: n for key, n in sheet.bought.items() if key != face.key},
        trained={key: n for key, n in sheet.trained.items() if key != face.key},
        awards=sheet.awards | ({face.pool: sheet.awards.get(face.pool, 0) + trained} if trained else {}),
        adjustments=tuple(a for a in sheet.adjustments if a.target != face.key),
    ).with_bonuses(rules.numbers.bonuses["bounty hunter"], "trade", REASON)
    gear, equipment = sheet.gear, rules.numbers.equipment.bounty_hunter
    for name in equipment:
        gear = stow(gear, Item(name=name, back=True))
    shifts = (("honor", -moved), ("luck", moved)) if moved else ()
    moves = [Adjustment(target=key, amount=amount, source="trade", reason=REASON) for key, amount in shifts]
    gains = [
        f"True {face.name}: {true_face}% (the front says {face.base}%)",
        f"{numbers.honor_to_luck} = {thrown}: Honor −{moved}, Luck +{moved}",
        *([f"Equipment: {listed(equipment)}"] if equipment else []),
    ]
    return sheet.but(gear=gear, adjustments=(*sheet.adjustments, *moves)), gains
