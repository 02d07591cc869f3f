"""Records, sheets and pictures for the printing tests."""

from io import BytesIO
from typing import Any

from PIL import Image

from rules.sides import Back, Entry, Front, Section
from rules.western.record import Motive, Record

MARKUP = '#panic("x") *b* $x$ ] \\ <a> @b // `c`'


def crime(name: str) -> Motive:
    return Motive(crime=name, role="murder" if name == "Murder" else "")


def escape(times: int, term: str | None) -> Motive:
    return Motive(crime="Escape", role="escape", escapes=times, imprisoned_for=term)


RECORD = Record(
    category="criminal",
    dead_or_alive=True,
    reward=500,
    hunters=3,
    chance=10,
    places=("Texas", "Dakota Territory"),
    motives=(crime("Horse theft"), escape(2, "Arson"), crime("Murder"), crime("Horse theft")),
)
# Every field at its limit, in the widest letter and with nowhere to break a line.
LARGEST_RECORD = Record(
    category="dangerous criminal",
    dead_or_alive=True,
    reward=1_000_000,
    hunters=20,
    chance=100,
    places=tuple(f"{n:W<100}" for n in range(12)),
    motives=tuple(Motive(crime=f"{n:W<100}", escapes=1000, imprisoned_for=f"{n:W<100}") for n in range(13)),
)


def section(title: str, count: int, value: str) -> Section:
    return Section(title, tuple(Entry(f"{title[:9]} {n}", value, "%" in value and n % 2 == 1) for n in range(count)))


FRONT = Front(
    name="Edward Lawrence",
    tagline="Western character, ambidextrous",
    sections=(
        section("Characteristics", 17, "14"),
        section("Knowledge", 11, "45%"),
        section("Daily Life", 10, "45%"),
        section("Adventure", 17, "45%"),
        section("Combat", 8, "45%"),
    ),
    wanted=RECORD,
    money="$12.50",
    counters=(Entry("Bullets", "5 of 6"),),
    gear=("Colt revolver", "Bedroll"),
)
BACK = Back(
    name="Edward Lawrence",
    sections=(Section("Characteristics", (Entry("Morality", "7"), Entry("Speed", "12"))),),
    notes=("Once a bounty hunter.",),
    gear=("Manacles",),
)


def encoded(image: Image.Image, form: str, **options: Any) -> bytes:
    output = BytesIO()
    image.save(output, form, **options)
    return output.getvalue()


def opened(data: bytes) -> Image.Image:
    return Image.open(BytesIO(data))


PORTRAIT = encoded(Image.radial_gradient("L").convert("RGB"), "JPEG")
