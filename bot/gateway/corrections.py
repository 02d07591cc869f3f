"""“Did you mean…?” as buttons that run the command again.

A command's options do not fit in a button, so they wait here in memory. They are only what was typed a moment ago.
"""

import re
from dataclasses import replace

from cachetools import TTLCache

from bot.actions.base.jobs import Job
from bot.results import Notice, Reply, clicks
from bot.results.controls import Button
from bot.storage.columns import new_id
from rules.words.errors import Refusal
from rules.words.messages import say
from rules.words.names import NearMiss

_KEPT_SECONDS = 15 * 60


def _in_place_of_the_question(reply: Reply) -> Reply:
    return reply if reply.form else replace(reply, private=reply.private or Notice(say("Done.")), replace=True)


def _whole_words(typed: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(typed)}(?!\w)")


def _option_of(miss: NearMiss, texts: dict[str, str]) -> str | None:
    """The one that the action named, else the only one that is the name, else the only one that has it in a list."""
    holding = [option for option, text in texts.items() if _whole_words(miss.typed).search(text)]
    if miss.option is not None:
        return miss.option if miss.option in holding else None
    candidates = [option for option in holding if texts[option] == miss.typed] or holding
    return candidates[0] if len(candidates) == 1 else None


def _corrected(text: str, typed: str, meant: str) -> str:
    return _whole_words(typed).sub(lambda _: meant, text, count=1)


class Corrections:
    def __init__(self) -> None:
        self._waiting: TTLCache[tuple[int, str], list[Job[Reply]]] = TTLCache(2_000, _KEPT_SECONDS)

    def offer(self, user_id: int, job: Job[Reply], miss: NearMiss) -> list[Button]:
        option = _option_of(miss, job.texts)
        if option is None:
            return []
        key, text = new_id(), job.texts[option]
        self._waiting[user_id, key] = [
            job.with_option(option, _corrected(text, miss.typed, meant)) for meant in miss.meant.values()
        ]
        return [Button(label, clicks.Correct(key, at)) for at, label in enumerate(miss.meant)]

    def take(self, user_id: int, click: clicks.Correct) -> Job[Reply]:
        """Only once, so that a doubled click acts once."""
        jobs = self._waiting.pop((user_id, click.question), [])
        if click.choice >= len(jobs):
            raise Refusal(say("That has been done, or has lapsed. Run the command again if you need to."))
        return replace(jobs[click.choice], then=_in_place_of_the_question)
