"""A record that a GM writes, for crimes done in play."""

import re
from collections.abc import Iterable

from rules.core.record import CATEGORIES, MOST_HUNTERS, MOST_MOTIVES, MOST_PLACES, Category, Motive, Record
from rules.core.ruleset import Ruleset
from rules.dice import Die, roll
from rules.law.numbers import LawNumbers
from rules.law.tables import ESCAPE, HORSE_THEFT, MURDER
from rules.tables.table import Outcome
from rules.words.errors import Refusal
from rules.words.messages import Message, english, say
from rules.words.names import NearMiss, matches, near_misses, tidy
from rules.words.stock import LongWord, Stock, glossary, named
from rules.words.wording import capital, one_of

NO_SUCH_PLACE = say("There is no place called “{typed}”.")
_IN_SHORT = "place in short"


def _by_short_name(typed: str, names: Iterable[LongWord]) -> list[LongWord]:
    """English names a territory first, so its beginning is enough. French has “Territoire du Nouveau-Mexique”."""
    places = (name for name in names if isinstance(name, Stock) and name.kind == "place")
    short = {named(_IN_SHORT, place.key): place for place in places if place.key in glossary()[_IN_SHORT]}
    return [short[name] for name in matches(typed, short)]


def known(typed: str, outcomes: list[Outcome], missing: Message, *, or_anything: bool) -> Outcome:
    """The table's spelling and role for what is in it. Anything else needs quotes if it could be a slip."""
    if quoted := re.fullmatch(r'["“«](.+)["”»]', typed):
        return Outcome(text=capital(tidy(quoted[1])))
    by_text = {outcome.text: outcome for outcome in outcomes}
    found = matches(typed, by_text) or _by_short_name(typed, by_text)
    if len({by_text[text].key for text in found}) == 1:
        return by_text[found[0]]
    close = found[:4] or near_misses(typed, by_text, 80 if or_anything else 60)
    if or_anything and not close:
        return Outcome(text=capital(typed))
    as_typed = say("“{typed}”, as typed", typed=typed)
    raise NearMiss(
        typed,
        {**{text: english(text) for text in close}, as_typed: f'"{typed}"'},
        missing.filled(typed=typed),
        say("Did you mean {names}?", names=one_of(close)) if close else "",
        say("To use it as it is, put it in quotes."),
    )


def all_places(rules: Ruleset) -> list[Outcome]:
    return rules.tables["western places"].outcomes + rules.tables["eastern places"].outcomes


def _adds(typed: str) -> bool:
    return typed.lstrip().startswith("+")


def _entries(typed: str, outcomes: list[Outcome], missing: Message) -> list[Outcome]:
    parts = [part for piece in re.split(r"[,;]", typed) if (part := piece.strip(" +"))]
    return [known(tidy(part), outcomes, missing, or_anything=True) for part in parts or [""]]


def is_worse(category: Category, than: Category) -> bool:
    return CATEGORIES.index(category) > CATEGORIES.index(than)


def write_record(
    old: Record | None,
    rules: Ruleset,
    die: Die,
    *,
    category: Category | None = None,
    motives: str | None = None,
    places: str | None = None,
    reward: int | None = None,
    hunters: int | None = None,
) -> Record:
    """What is left out stays as it was or, on a new record, is rolled. A list that starts with + adds to the old.

    A worse category rolls a reward too, which never falls.
    """
    if old is None and not (motives and places):
        raise Refusal(
            say("A new record needs motives and places, like `motives:bank robbery, arson` and `places:Texas`.")
        )
    category = category or (old.category if old else "outlaw")
    numbers = rules.numbers(LawNumbers).categories[category]
    crimes, where = list(old.motives if old else ()), list(old.places if old else ())
    if motives:
        typed = _entries(motives, rules.tables["motives"].outcomes, say("There is no motive called “{typed}”."))
        written = [Motive(crime=o.text, role=o.role, escapes=int(o.role == ESCAPE)) for o in typed]
        crimes = crimes + written if _adds(motives) else written
    if places:
        names = [place.text for place in _entries(places, all_places(rules), NO_SUCH_PLACE)]
        where = list(dict.fromkeys(where + names if _adds(places) else names))
    if (motives and len(crimes) > MOST_MOTIVES) or len(where) > MOST_PLACES:
        raise Refusal(
            say(
                "A record holds {motives} motives and {places} places. Give fewer.",
                motives=MOST_MOTIVES,
                places=MOST_PLACES,
            )
        )
    if reward is None:
        reward = old.reward if old else 0
        if old is None or is_worse(category, old.category):
            reward = max(reward, roll(numbers.reward, die).total)
    if hunters is None:
        hunters = old.hunters if old else roll(numbers.hunters, die).total
    return Record(
        category=category,
        dead_or_alive=numbers.dead_or_alive,
        reward=reward,
        currency=rules.currency,
        hunters=hunters,
        chance=numbers.chance,
        places=tuple(where),
        motives=tuple(crimes),
        custody=old.custody if old else None,
    )


def with_more_hunters(record: Record, more: int) -> Record:
    """The number is of all who ever took up the trail, since how many remain is a secret."""
    return record.but(hunters=min(record.hunters + more, MOST_HUNTERS))


def category_called_for(record: Record, rules: Ruleset) -> Category | None:
    """The next one that can be wanted for murder or horse theft, if the record has either and its own cannot."""
    categories = rules.numbers(LawNumbers).categories
    if categories[record.category].murderer or all(one.role not in (MURDER, HORSE_THEFT) for one in record.motives):
        return None
    return next((one for one in CATEGORIES[CATEGORIES.index(record.category) :] if categories[one].murderer), None)
