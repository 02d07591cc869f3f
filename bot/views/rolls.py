from fractions import Fraction

from bot.results import Tone
from bot.results.rolls import Checked, CheckOdds, DiceOdds, DiceRolled, TableRolled, Wanted
from bot.views.card import Card, draw, footer, house, quiet
from bot.views.markup import Markup, clip, code, join, md
from rules.checks import percent
from rules.dice import Throw
from rules.names import capital, counted
from rules.western.record import Record

# Leaves room in one message for the longest label and twenty totals.
_ROOM_FOR_DICE = 2_600


def verdict(passed: bool) -> str:
    return "✅ Passed" if passed else "❌ Failed"


def _tone(passed: bool | None, privacy: str) -> Tone:
    return "secret" if privacy else "plain" if passed is None else "good" if passed else "bad"


def _total(throw: Throw) -> str:
    return str(throw.total) if throw.passed is None else f"{verdict(throw.passed)} with {throw.total}"


@draw.register
def _dice(rolled: DiceRolled) -> Card:
    throws = rolled.roll.throws
    room = _ROOM_FOR_DICE // len(throws)
    workings = [code(clip(throw.working, room)) for throw in throws]
    cut = "Too many dice to list, but all are counted." * any(len(throw.working) > room for throw in throws)
    if len(throws) == 1:
        title, lines, passed = _total(throws[0]), workings, throws[0].passed
    else:
        passes = [throw.passed for throw in throws if throw.passed is not None]
        title = f"{sum(passes)} of {len(passes)} passed" if passes else f"{rolled.roll.total} in all"
        lines, passed = [md("**{}** {}", _total(t), working) for t, working in zip(throws, workings, strict=True)], None
    return Card(
        f"🎲 {title}",
        (rolled.label, *lines),
        footer=footer(cut, rolled.privacy),
        tone=_tone(passed, rolled.privacy),
        offers=rolled.offers,
    )


@draw.register
def _check(checked: Checked) -> Card:
    check = checked.check
    return Card(
        f"{verdict(check.passed)}: {check.target.name}",
        (checked.name, md("🎲 {}", check.dice), quiet(check.target.working)),
        footer=footer("Rolled by a house rule." * check.target.house_rule, checked.privacy),
        tone=_tone(check.passed, checked.privacy),
        offers=checked.offers,
    )


@draw.register
def _table(rolled: TableRolled) -> Card:
    return Card(
        lines=(md("**{}**", rolled.outcome), rolled.table, md("🎲 {}", join(" · ", rolled.dice))),
        footer=footer("A house table, not the book's." * rolled.house_table, rolled.privacy),
        tone=_tone(None, rolled.privacy),
        offers=rolled.offers,
    )


def price(record: Record) -> Markup:
    return md("**${}** {} · {}", f"{record.reward:,}", record.terms, capital(record.category))


@draw.register
def _wanted(wanted: Wanted) -> Card:
    record = wanted.record
    pursuit = f"{counted(record.hunters, 'bounty hunter')} took up the trail ({record.chance}% each adventure)."
    dice = [quiet(f"🎲 {' · '.join(record.dice)}")] if wanted.with_dice and record.dice else []
    return Card(
        f"Wanted: {wanted.name or 'a stranger'}",
        (
            price(record),
            md("**For** {}", "; ".join(record.charges)),
            md("**In** {}", ", ".join(record.places)),
            pursuit if record.hunters else "",
            *dice,
            quiet(wanted.note),
        ),
        footer=house(*record.house_tables),
        offers=wanted.offers,
    )


def _quantile(chances: list[tuple[int, Fraction]], share: Fraction) -> int:
    so_far = Fraction()
    return next(total for total, chance in chances if (so_far := so_far + chance) >= share)


def _exactly(chance: Fraction) -> str:
    return f"{percent(chance, 2)} ({chance})" if 1 < chance.denominator < 10**6 else percent(chance, 2)


@draw.register
def _dice_odds(shown: DiceOdds) -> Card:
    odds = shown.odds
    chances = list(odds.chances.items())
    mean = f"{float(odds.mean):,.2f}".rstrip("0").rstrip(".")
    likeliest, its_chance = max(chances, key=lambda pair: pair[1])
    facts = [
        md("{}: from {} to {}, average {}", odds.expression, chances[0][0], chances[-1][0], mean),
        f"The middle half: {_quantile(chances, Fraction(1, 4))} to {_quantile(chances, Fraction(3, 4))}",
    ]
    if len({chance for _, chance in chances}) == 1:
        facts.append(f"Each total: {_exactly(its_chance)}")
    elif len(chances) > 21:
        facts.append(f"Likeliest: {likeliest}, at {_exactly(its_chance)}")
    else:
        facts.append(join("\u00a0· ", (md("**{}**\u00a0{}", total, percent(chance)) for total, chance in chances)))
    title = f"Average {mean}" if odds.passing is None else f"{_exactly(odds.passing)} to pass"
    return Card(title, facts, footer=odds.note)


@draw.register
def _check_odds(shown: CheckOdds) -> Card:
    target = shown.target
    return Card(
        f"{percent(shown.chance)} to pass {target.name}",
        (
            shown.name,
            f"🎲 {target.die_name}, needing {target.needs}",
            quiet(target.working),
            quiet("Roll it with /roll check."),
        ),
    )
