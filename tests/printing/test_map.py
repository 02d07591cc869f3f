import re

import pytest
from PIL import Image, ImageDraw

from bot.printing import draw_map
from bot.printing.atlas import outlines
from rules.core.ruleset import data
from rules.law.whereabouts import Whereabouts
from rules.words.messages import ENGLISH
from rules.words.stock import glossary, named
from tests.printing.specimens import MARKUP, opened

# Where the atlas starts on the page.
LEFT, TOP = 48, 122
SIX = ("dakota territory", "indian territory", "california", "vermont", "ohio", "texas")


def rings(key):
    paths = re.findall("M([^Z]+)Z", outlines()[key]["path"])
    return [[tuple(map(float, point.split(","))) for point in path.split()] for path in paths]


def mask(key):
    land = Image.new("1", (1120, 800))
    for ring in rings(key):
        ImageDraw.Draw(land).polygon([(x + LEFT, y + TOP) for x, y in ring], 1)
    return land


def in_red(picture):
    """The places that are mostly dark. The smallest are all border, and are known by their names."""
    dark = opened(picture.data).getchannel("G").point(lambda green: green < 90)
    counts = {key: dark.histogram(mask(key))[:2] for key, place in outlines().items() if place["span"] > 30}
    return {key for key, (light, inked) in counts.items() if inked > light}


def test_the_atlas_has_every_place_of_1873_and_no_other():
    assert outlines().keys() == {"", *data("law", "words")["place"]}
    assert len(rings("dakota territory")) == 1
    # Oklahoma's panhandle is left out, so the territory starts further east than Kansas does.
    assert mask("").getbbox()[0] < mask("kansas").getbbox()[0] < mask("indian territory").getbbox()[0]


@pytest.mark.parametrize("keys", [(), ("texas",), SIX])
def test_just_the_places_given_are_marked_on_a_small_picture(keys):
    picture = draw_map("Ann", [named("place", key) for key in keys], None, ENGLISH)
    assert in_red(picture) - {"vermont"} == set(keys) - {"vermont"}
    assert picture.filename == "ann-map.jpg" and len(picture.data) < 200_000
    assert all(glossary()["place"][key] in picture.alt for key in keys)


def test_the_star_is_where_the_party_is():
    def ink(place):
        drawn = opened(draw_map(None, [], Whereabouts(place=named("place", place)), ENGLISH).data)
        return sum(drawn.convert("L").histogram(mask("kansas"))[:90])

    assert ink("kansas") > ink("utah territory") + 200


def test_a_gms_own_places_are_drawn_if_they_can_be_and_listed_if_not():
    party = Whereabouts(place="Yucatán", town=MARKUP)
    picture = draw_map(None, ["DAKOTA", "Sonora"], party, ENGLISH)
    assert in_red(picture) == {"dakota territory"}
    assert "Not on this map: Sonora and Yucatán." in picture.alt and MARKUP in picture.alt


def test_the_longest_of_everything_still_makes_one_page():
    places = [f"{number} {'W' * 55}" for number in range(300)]
    picture = draw_map("W" * 60, places, Whereabouts(place="W" * 60, town="W" * 60), ENGLISH)
    assert opened(picture.data).size == (1120, 800) and len(picture.alt) <= 1024
