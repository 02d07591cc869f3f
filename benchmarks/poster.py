"""Time and size of a wanted poster with a portrait, and of the map: python -m benchmarks.poster"""

import subprocess
import sys
from io import BytesIO
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from PIL import Image

from benchmarks.commands import verdict
from bot.printing import draw_map, draw_poster, prepare_portrait
from rules.core.record import Motive, Record
from rules.law.whereabouts import Whereabouts
from rules.words.messages import ENGLISH
from rules.words.stock import recognised

POSTERS, ROUNDS, FIRST_RELEASE = 40, 5, "09f0e33"
MAP_TARGET_MS, TARGET_KB = 200, 200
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


def first_release_ms(folder: str, motives: int, places: int) -> float:
    """The median of its own benchmark, on the same libraries."""
    code = f"from benchmarks.poster import *; print(row('', Random(1), 9, {motives}, {places}))"
    return float(subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True).split()[2])


def poster_row(label: str, random: Random, motives: int, places: int, old_tree: str) -> str:
    """The two take turns, so that a busy machine favours neither."""
    ours, theirs = [], []
    for _ in range(ROUNDS):
        theirs.append(first_release_ms(old_tree, motives, places))
        ours += [poster_ms(random, motives, places) for _ in range(POSTERS // ROUNDS)]
    time, largest = median(time for time, _ in ours), max(size for _, size in ours)
    holds = verdict(time <= median(theirs) / 2 and largest <= TARGET_KB)
    figures = f"{time:.0f} ms | {median(theirs):.0f} ms | {time / median(theirs):.2f} | {largest:.0f} KB"
    return f"| {label} | {figures} | {holds} |"


def map_row(label: str, random: Random, places: int) -> str:
    times, sizes = [], []
    for _ in range(POSTERS):
        wanted, party = random.sample(PLACES, places), Whereabouts(place=random.choice(PLACES))
        start = perf_counter()
        picture = draw_map(random.choice(FORENAMES), wanted, party, ENGLISH)
        times.append((perf_counter() - start) * 1000)
        sizes.append(len(picture.data) / 1000)
    holds = verdict(median(times) <= MAP_TARGET_MS and max(sizes) <= TARGET_KB)
    return f"| {label} | {median(times):.0f} ms | {max(sizes):.0f} KB | {holds} |"


def main() -> None:
    random = Random(1873)
    poster_ms(random, 3, 2)
    print("| Poster with a portrait | Median time | In 0.1.0 | Ratio | Largest | Holds |\n|---|--:|--:|--:|--:|---|")
    with TemporaryDirectory() as old_tree:
        subprocess.run(
            ["tar", "-xC", old_tree], input=subprocess.check_output(["git", "archive", FIRST_RELEASE]), check=True
        )
        print(poster_row("Three motives, two places", random, 3, 2, old_tree))
        print(poster_row("Seven motives, six places", random, 7, 6, old_tree))
    print(f"| Target | | | 0.5 | {TARGET_KB} KB | |")
    print("\n| Map | Median time | Largest | Holds |\n|---|--:|--:|---|")
    for label, places in (("No place", 0), ("One place", 1), ("Six places", 6)):
        print(map_row(label, random, places))
    print(f"| Target | {MAP_TARGET_MS} ms | {TARGET_KB} KB | |")


if __name__ == "__main__":
    main()
