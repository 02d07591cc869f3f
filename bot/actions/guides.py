"""Replies that need no storage."""

from bot.actions.scene import Scene, stateless
from bot.results import Notice, Reply, panel
from bot.results.guides import Help, RulesTopic


@stateless
def help_for(scene: Scene, role: str) -> Reply:
    return panel(Help(for_gm=role == "gm"))


@stateless
def rules_on(scene: Scene, topic: str | None) -> Reply:
    return panel(RulesTopic(topic))


@stateless
def cancel(scene: Scene) -> Reply:
    return panel(Notice("Nothing changed."))
