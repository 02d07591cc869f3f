"""Each catalogue is whole, current and well formed. `python -m bot.locales.template CODE` brings one up to date."""

import ast
import re
from functools import cache
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from rules.words.languages import FOLDER, TRANSLATED
from rules.words.names import fold
from rules.words.stock import glossary
from tests.support.source import calls_of, every_text

# What a form has room for, by the builder and the place of its argument.
ROOM = {("Form", 0): 45, ("TextBox", 0): 45, ("Pick", 0): 45, ("Tick", 0): 45, ("TextBox", 1): 100, ("Button", 0): 40}
NO_BREAK = "\u00a0"


@cache
def catalogue(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def entries(messages):
    return {(message.context, forms(message.id)): message for message in messages if message.id}


def values_in(text):
    """Each value's name, and whether it shows its sign."""
    parts = [(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None]
    assert all(spec in ("", "+", "lower") or spec.count("/") == 1 for _, spec in parts), text
    return {(name, spec == "+") for name, spec in parts}


def commands_in(text):
    return sorted(re.findall(r"`(/[a-z -]*[a-z])(?:`| [a-z]+:)", text)), text.count("**"), text.count("`") % 2


def faults_of(message):
    english, translated = forms(message.id), forms(message.string)
    if message.fuzzy or not all(translated):
        yield "is missing or fuzzy"
    elif any(values_in(one) != values_in(english[-1]) for one in translated):
        yield "has other values"
    elif any(commands_in(one) != commands_in(english[-1]) for one in translated):
        yield "has other commands or markup"


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_has_every_text_and_no_other(code):
    needed, held = entries(every_text()), entries(catalogue(code))
    assert len(needed) > 3000 and needed.keys() ^ held.keys() == set()
    assert [(one.id, fault) for one in held.values() for fault in faults_of(one)] == []
    assert all(len(one.string) == catalogue(code).num_plurals for one in held.values() if one.pluralizable)


@pytest.mark.parametrize(
    ("english", "wrong"),
    [
        ("{name} is dead.", ""),
        ("{name} is dead.", "{nom} a perdu la vie."),
        ("{name} {bonus:+}", "{name} {bonus}"),
        ("See `/sheet`.", "Voyez `/fiche`."),
    ],
)
def test_faults_planted_on_purpose_are_caught(english, wrong):
    message = catalogue("fr").get(english).clone()
    assert not list(faults_of(message))
    message.string = wrong
    assert list(faults_of(message))


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_two_things_of_a_kind_share_a_name(code):
    for kinds in (*([kind] for kind in glossary()), ["characteristic", "skill", "points"], ["attribute", "gain"]):
        names = [fold(catalogue(code).get(name, kind).string) for kind in kinds for name in glossary()[kind].values()]
        assert len(names) == len(set(names)), kinds


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_label_is_cut_short(code):
    labels = [
        (catalogue(code).get(call.args[at].args[0].value).string, room)
        for (builder, at), room in ROOM.items()
        for _, call in calls_of(builder)
        if len(call.args) > at
        and isinstance(call.args[at], ast.Call)
        and getattr(call.args[at].func, "id", "") == "say"
    ]
    assert len(labels) > 150 and [label for label, room in labels if len(label) > room] == []


def test_french_is_spaced_and_elided_as_french():
    texts = [text for one in entries(catalogue("fr")).values() for text in forms(one.string)]
    for text in texts:
        prose = re.sub(r"`[^`]*`|{[^}]*}", "x", text)
        assert not re.search(rf"(?<!{NO_BREAK})([:;!?](\s|$)|[%»])|«(?!{NO_BREAK})|['“”]", prose), text
        assert not re.search(r"\b([Dd]e|que) {(name|who|campaign)}", text), text
