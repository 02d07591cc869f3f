"""Sentences that must say something true and usable."""

import re
from fractions import Fraction

import pytest

from docs.generate import page
from rules.words.messages import english
from rules.words.wording import chance_in_percent
from tests.commands.test_advice import OPTIONS


def test_the_reference_gives_the_option_names_that_discord_shows():
    rows = re.findall(r"^\| `/([^`]+)` \|(.*)$", page("commands.md"), re.MULTILINE)
    for (usage, told), command in zip(rows, OPTIONS, strict=True):
        assert re.findall(r"[\w-]+", usage.removeprefix(command)) == list(OPTIONS[command])
        assert set(re.findall(r"`([^`]+)`", told)) <= set(OPTIONS[command])


@pytest.mark.parametrize(
    ("chance", "told"),
    [(Fraction(1, 900), "under 1%"), (Fraction(1, 3), "about 33%"), (Fraction(899, 900), "over 99%")],
)
def test_an_estimate_is_hedged_once(chance, told):
    assert english(chance_in_percent(chance, 0, estimated=True)) == told


async def test_a_value_below_the_skill_is_not_turned_into_points(saloon):
    ann = saloon.ann
    panel = await ann("character create", name="Ann", characteristics="experience 15, dexterity 12", trade="cowboy")
    refusal = (await ann.fill(await ann.click(panel, "Type points"), "riding 35")).refusal
    assert "+35" not in refusal
    lowest = re.search(r"a new value of (\d+) or more", refusal)[1]
    assert "Refund all" in (await ann.fill(await ann.click(panel, "Type points"), f"riding {lowest}")).labels
