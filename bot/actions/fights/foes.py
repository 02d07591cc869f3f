"""From “3 lawmen, Slick” to the GM's characters."""

import re

from bot.actions.base.context import Context
from bot.actions.lookup import finding
from bot.actions.saving import adding
from bot.storage.models import Campaign, Character
from rules.core.numbers import GRADES, Grade, SharedNumbers
from rules.core.ruleset import Ruleset
from rules.fights.shootout import MOST_FIGHTERS
from rules.words.errors import Refusal
from rules.words.languages import spoken
from rules.words.messages import Text, say
from rules.words.names import fold, spellings
from rules.words.stock import glossary, named
from rules.words.wording import sentences

_USUAL_NUMBER = 3


def _several(key: str) -> Text:
    return named("several", key) if key in glossary()["several"] else named("archetype", key)


def _archetypes(rules: Ruleset) -> dict[str, str]:
    """By each spelling, for one or for several."""
    keys = rules.numbers(SharedNumbers).archetypes
    names = ((name, key) for key in keys for name in (f"{key}s", _several(key), named("archetype", key)))
    return {spelt: key for name, key in names for spelt in spellings(name)}


def _graded(words: str, usual: Grade) -> tuple[Grade, str]:
    """A grade may come first or, as in French, last and in the plural."""
    (first, _, rest), (front, _, last) = words.partition(" "), words.rpartition(" ")
    for word, others in ((first, rest), (last, front)):
        for grade in GRADES:
            if others and {fold(word), fold(word).removesuffix("s")} & spellings(named("grade", grade)):
                return grade, others
    return usual, words


def _group(context: Context, campaign: Campaign, which_character: str, usual: Grade, room: int) -> list[Character]:
    rules, counted = context.rules(campaign), re.fullmatch(r"([0-9]+) *(\D.*)", which_character)
    grade, words = _graded(counted[2] if counted else which_character, usual)
    archetype = _archetypes(rules).get(fold(words))
    existing = any(fold(one.name) == fold(which_character) for one in adding.peers(context, None, campaign.id))
    if existing or not (counted or archetype):
        return [finding.gm_character(context, which_character, campaign.id)]
    count = int(counted[1][:9]) if counted else 1
    if not 1 <= count <= room:
        raise Refusal(say("A shootout holds {most} fighters. Ask for fewer, and at least one.", most=MOST_FIGHTERS))
    return [adding.add_extra(context, campaign, archetype or words, grade) for _ in range(count)]


def muster(context: Context, campaign: Campaign, typed: str, grade: Grade) -> list[Character]:
    """Each part is a name, or so many of an archetype, who are made here."""
    foes: list[Character] = []
    for part in filter(None, (" ".join(part.split()) for part in re.split(r"[,;+\n]", typed))):
        foes += _group(context, campaign, part, grade, MOST_FIGHTERS - len(foes))
    return list(dict.fromkeys(foes))


def suggestions(context: Context, campaign: Campaign, typed: str) -> list[str]:
    """Ways to finish the last part."""
    before, _, last = typed.rpartition(",")
    number, words = re.match(r" *([0-9]{0,2}) *(.*)", last).groups()  # type: ignore[union-attr]
    keys, count = context.rules(campaign).numbers(SharedNumbers).archetypes, int(number or _USUAL_NUMBER)
    groups = [spoken()(sentences(str(count), named("archetype", key) if count == 1 else _several(key))) for key in keys]
    names = (
        []
        if number
        else [one.name for one in adding.peers(context, None, campaign.id) if one.living and not one.offstage]
    )
    fitting = (one for one in (*groups, *reversed(names)) if fold(words) in fold(one))
    return [whole for one in fitting if len(whole := f"{before}, {one}" if before else one) <= 100]
