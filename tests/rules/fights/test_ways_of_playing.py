"""The benchmark of ways of playing, on as many fights as the docs report."""

import pytest

from benchmarks.ways_of_fighting import SET_UPS, WAYS, measures, play


@pytest.mark.thorough
def test_every_target_is_met():
    results = {name: {way: play(set_up, WAYS[way], 300) for way in WAYS} for name, set_up in SET_UPS.items()}
    assert [(target, measured) for target, measured, met in measures(results) if not met] == []
