"""A wanted record as a printer of 1873 would put it."""

from collections import Counter

from rules.names import listed
from rules.western.record import Motive, Record

# Looked up by text and not by role: where a GM has reworded a crime, those words are the ones to print.
_PERIOD = {
    "murder": "Wilful murder",
    "bank robbery": "Robbery of a bank",
    "stagecoach robbery": "Robbing the stage",
    "train robbery": "Holding up a train",
    "horse theft": "Horse stealing",
    "cattle theft": "Cattle rustling",
    "assault": "Felonious assault",
    "wounding a lawman": "Wounding a peace officer",
    "cheating at cards": "Card sharping",
    "counterfeiting": "Passing counterfeit money",
    "desertion": "Desertion from the Army",
    "escape": "Breaking jail",
    "gun running": "Running guns",
    "whiskey running": "Running whiskey",
    "arson": "Malicious arson",
    "burglary": "Housebreaking",
    "kidnapping": "Abduction",
}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def crimes(record: Record) -> list[tuple[str, str]]:
    """Each crime once, murder first, with its number of counts if there are several."""
    motives = sorted(record.motives, key=lambda motive: motive.role != "murder")
    counts = Counter(_period(motive) for motive in motives)
    told = {_period(motive) for motive in motives if motive.escapes}
    return [
        (crime, f"{_number(count)} counts" if count > 1 and crime not in told else "")
        for crime, count in counts.items()
    ]


def escapes(record: Record) -> str:
    by_term: Counter[str | None] = Counter()
    for motive in record.motives:
        if motive.escapes:
            by_term[motive.imprisoned_for] += motive.escapes
    tales = [
        f"{_times(count)} while held for {_mid_sentence(term)}" if term else _times(count)
        for term, count in by_term.items()
    ]
    return f"Escaped {listed(tales)}." if tales else ""


def places(record: Record) -> str:
    names = (f"the {place}" if place == "District of Columbia" else place for place in record.places)
    return listed(dict.fromkeys(names))


def hunters(record: Record) -> str:
    if not record.hunters:
        return "Any citizen may make the arrest"
    return f"{_number(record.hunters).capitalize()} bounty hunter{'s' * (record.hunters > 1)} took up the trail"


def payment(record: Record) -> str:
    delivered = "living or dead" if record.dead_or_alive else "alive and fit for trial"
    if not record.reward:
        return f"Deliver the fugitive, {delivered}, to any Sheriff or Marshal."
    return f"Paid in gold coin on delivery, {delivered}, to any Sheriff or Marshal."


def _period(motive: Motive) -> str:
    return _PERIOD.get(motive.crime.casefold(), motive.crime)


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{_number(count)} times")


def _mid_sentence(crime: str) -> str:
    """Only the first letter is lowered, since a GM's crime may name people and places."""
    return crime[0].lower() + crime[1:] if crime[1:2].islower() else crime
