"""Time and size of a wanted poster with a portrait, of the map and of the newspaper: python -m benchmarks.poster"""

from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from random import Random
from statistics import median
from time import perf_counter, process_time

from PIL import Image

from bot.printing import draw_map, draw_newspaper, draw_poster, prepare_portrait
from bot.results.newspaper import FrontPage
from rules.core.record import Motive, Record
from rules.law.whereabouts import Whereabouts
from rules.words.messages import ENGLISH
from rules.words.stock import recognised
from tests.printing.front_pages import BUSY, fullest

POSTERS = 40
FORENAMES = ("Edward", "Belle", "Josiah", "María Dolores", "Иван", "Wild Bill", "Αλέξανδρος", "Kit")
SURNAMES = ("Lawrence", "Starr", "de la Cruz y Montenegro", "O’Hara", "Longabaugh", "Ames", "Blackwood")
CRIMES = [
    recognised("motive", name)
    for name in ("Murder", "Bank robbery", "Horse theft", "Wounding a lawman", "Counterfeiting", "Arson", "Desertion")
]
PLACES = [
    recognised("place", name)
    for name in ("Texas", "Kansas", "New Mexico Territory", "Missouri", "Dakota Territory", "Ohio", "Indian Territory")
]


def portrait(random: Random) -> bytes:
    """Blots and grain, which compress no better than a photograph."""
    blots, grain = (
        Image.frombytes("RGB", (side, side), random.randbytes(side * side * 3)).resize((640, 640)) for side in (12, 200)
    )
    upload = BytesIO()
    Image.blend(blots, grain, 0.25).save(upload, "BMP")
    return prepare_portrait(upload.getvalue())


def record(random: Random, motives: int, places: int) -> Record:
    escape = Motive(
        crime=recognised("motive", "Escape"),
        role="escape",
        escapes=random.randint(1, 3),
        imprisoned_for=random.choice(CRIMES),
    )
    return Record(
        category="criminal",
        dead_or_alive=True,
        reward=random.randint(2, 40) * 100,
        hunters=random.randint(1, 10),
        chance=10,
        places=tuple(random.sample(PLACES, places)),
        motives=(escape, *(Motive(crime=crime) for crime in random.sample(CRIMES, motives - 1))),
    )


def poster_ms(random: Random, motives: int, places: int) -> tuple[float, float]:
    """And its size in KB."""
    name = f"{random.choice(FORENAMES)} {chr(random.randint(65, 90))}. {random.choice(SURNAMES)}"
    wanted, face = record(random, motives, places), portrait(random)
    start = perf_counter()
    picture = draw_poster(name, wanted, face, ENGLISH)
    return (perf_counter() - start) * 1000, len(picture.data) / 1000


def poster_row(label: str, random: Random, motives: int, places: int) -> str:
    times, sizes = zip(*(poster_ms(random, motives, places) for _ in range(POSTERS)), strict=True)
    return _row(label, times, sizes)


def _row(label: str, times: Sequence[float], sizes: Sequence[float]) -> str:
    return f"| {label} | {median(times):.0f} ms | {max(sizes):.0f} KB |"


def map_row(label: str, random: Random, places: int) -> str:
    times, sizes = [], []
    for _ in range(POSTERS):
        wanted, party = random.sample(PLACES, places), Whereabouts(place=random.choice(PLACES))
        start = perf_counter()
        picture = draw_map(random.choice(FORENAMES), wanted, party, ENGLISH)
        times.append((perf_counter() - start) * 1000)
        sizes.append(len(picture.data) / 1000)
    return _row(label, times, sizes)


def newspaper_row(label: str, page: FrontPage) -> str:
    """In CPU time, of every thread."""
    times, sizes = [], []
    for number in range(1, POSTERS + 1):
        start = process_time()
        picture = draw_newspaper(replace(page, number=number), ENGLISH)
        times.append((process_time() - start) * 1000)
        sizes.append(len(picture.data) / 1000)
    return _row(label, times, sizes)


def main() -> None:
    random = Random(1873)
    poster_ms(random, 3, 2)
    print("| Picture | Median time | Largest |\n|---|--:|--:|")
    print(poster_row("A poster with a portrait, seven motives and six places", random, 7, 6))
    print(map_row("A map of six places", random, 6))
    print(newspaper_row("A busy newspaper", BUSY))
    longest = fullest("María Dolores de la Cruz y Montenegro de Albuquerque y Soto ", "and so on " * 200)
    print(newspaper_row("A newspaper with every list and name at its limit", longest))


if __name__ == "__main__":
    main()
