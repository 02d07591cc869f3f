"""Which action each kind of click runs."""

from collections.abc import Callable
from typing import TypeVar

from discord import Interaction

from bot.actions.base.jobs import Job
from bot.commands.options import dispatcher_of
from bot.gateway.messages.controls import read_click, uploads_of
from bot.results import Reply, clicks
from rules.words.errors import Refusal
from rules.words.messages import say

C = TypeVar("C", bound=clicks.Click)


ACTIONS: dict[type[clicks.Click], Callable[..., Job[Reply]]] = {}


def on(kind: type[C], action: Callable[[C], Job[Reply]]) -> None:
    """The action is given the click and then, for a form that takes files, each of them."""
    ACTIONS[kind] = action


async def handle_click(interaction: Interaction) -> None:
    click, server_id = read_click(interaction.data)

    async def job() -> Job[Reply]:
        if click is None:
            raise Refusal(say("I do not know that button. Run the command again."))
        if isinstance(click, clicks.Correct):
            return dispatcher_of(interaction).corrections.take(interaction.user.id, click)
        return ACTIONS[type(click)](click, *uploads_of(interaction))

    await dispatcher_of(interaction).respond(interaction, job, server_id)
