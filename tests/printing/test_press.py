import asyncio
import threading

import pytest

from bot.printing import Picture, Press
from bot.printing.press import MOST_DRAWINGS, MOST_DRAWINGS_A_PERSON

PICTURE = Picture("poster.jpg", b"", "A poster")


@pytest.fixture
def press():
    press = Press()
    yield press
    press.close()


async def queued(jobs) -> list[asyncio.Task]:
    tasks = [asyncio.create_task(job) for job in jobs]
    await asyncio.sleep(0)
    return tasks


@pytest.mark.parametrize("kind", [ValueError, BaseException])
async def test_a_failure_is_logged_without_its_text(press, caplog, kind):
    def drawing():
        raise kind("Morality 3")

    assert await press.draw(drawing) is None
    assert kind.__name__ in caplog.text
    assert "Morality" not in caplog.text
    assert await press.draw(lambda: PICTURE) == PICTURE


async def test_a_full_press_turns_drawings_away_and_recovers(press, caplog):
    go = threading.Event()
    tasks = await queued(press.draw(lambda: go.wait(10) and PICTURE) for _ in range(MOST_DRAWINGS))
    assert await press.draw(lambda: PICTURE) is None
    assert "full" in caplog.text
    go.set()
    assert await asyncio.gather(*tasks) == [PICTURE] * MOST_DRAWINGS
    assert await press.draw(lambda: PICTURE) == PICTURE


async def test_one_persons_pictures_do_not_crowd_out_anothers(press):
    drawn = []

    def draw(person):
        return press.draw(lambda: drawn.append(person) or PICTURE, person)

    *flood, other = await asyncio.gather(*map(draw, [1] * 30 + [2]))
    assert flood.count(PICTURE) == MOST_DRAWINGS_A_PERSON
    assert other == PICTURE
    assert drawn.index(2) == 1


async def test_closing_answers_those_who_wait(press):
    go = threading.Event()
    tasks = await queued(press.draw(lambda: go.wait(10) and PICTURE) for _ in range(2))
    press.close()
    go.set()
    assert (await asyncio.gather(*tasks))[1] is None
    assert await press.draw(lambda: PICTURE) is None
