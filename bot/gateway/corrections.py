"""“Did you mean…?” as buttons that run the command again.

A command's options do not fit in a button, so they wait here in memory. They are only what was typed a moment ago.
"""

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


class Corrections:
    def __init__(self) -> None:
        self._waiting: TTLCache[tuple[int, str], list[Job[Reply]]] = TTLCache(2_000, _KEPT_SECONDS)

    def offer(self, user_id: int, job: Job[Reply], miss: NearMiss) -> list[Button]:
        jobs = {label: fixed for label, meant in miss.meant.items() if (fixed := job.corrected(miss.typed, meant))}
        key = new_id()
        self._waiting[user_id, key] = list(jobs.values())
        return [Button(label, clicks.Correct(key, at)) for at, label in enumerate(jobs)]

    def take(self, user_id: int, click: clicks.Correct) -> Job[Reply]:
        """Only once, so that a doubled click acts once."""
        jobs = self._waiting.pop((user_id, click.question), [])
        if click.choice >= len(jobs):
            raise Refusal(say("That has been done, or has lapsed. Run the command again if you need to."))
        return replace(jobs[click.choice], then=_in_place_of_the_question)
