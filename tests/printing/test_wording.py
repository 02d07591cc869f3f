import pytest

from bot.printing import wording
from tests.printing.specimens import RECORD, crime, escape


def test_murder_leads_and_repeats_are_counted():
    assert wording.crimes(RECORD) == [("Wilful murder", ""), ("Horse stealing", "two counts"), ("Breaking jail", "")]


def test_a_gms_crime_keeps_its_words():
    reworded = crime("Shooting the judge").but(role="murder")
    record = RECORD.but(motives=(crime("Spitting"), reworded))
    assert wording.crimes(record) == [("Shooting the judge", ""), ("Spitting", "")]


@pytest.mark.parametrize(
    ("motives", "tale"),
    [
        ([crime("Arson")], ""),
        ([escape(1, None)], "Escaped once."),
        ([escape(1, "Arson"), escape(2, "Arson")], "Escaped three times while held for arson."),
        ([escape(1000, "Robbing Wells Fargo")], "Escaped 1,000 times while held for robbing Wells Fargo."),
        (
            [escape(2, "Arson"), escape(1, "US mail fraud")],
            "Escaped twice while held for arson and once while held for US mail fraud.",
        ),
    ],
)
def test_escapes_are_told(motives, tale):
    assert wording.escapes(RECORD.but(motives=motives)) == tale


def test_places_read_as_a_sentence():
    record = RECORD.but(places=("Texas", "District of Columbia", "Ohio"))
    assert wording.places(record) == "Texas, the District of Columbia and Ohio"


@pytest.mark.parametrize(("count", "start"), [(0, "Any citizen"), (1, "One bounty hunter "), (20, "20 bounty hunters")])
def test_hunters_are_counted(count, start):
    assert wording.hunters(RECORD.but(hunters=count)).startswith(start)


def test_the_small_print_agrees_with_the_terms():
    assert "living or dead" in wording.payment(RECORD)
    assert "dead" not in wording.payment(RECORD.but(dead_or_alive=False))
    assert "Paid" not in wording.payment(RECORD.but(reward=0))
