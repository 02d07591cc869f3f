"""Help, the rules, and the answer to Cancel."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, stateless
from bot.results import Notice, Reply, panel
from bot.results.guides import Help, RulesTopic
from rules.words.messages import say


@reads
def help_for(context: Context, role: str | None) -> Reply:
    """With no role, the one that the caller has in this channel."""
    rules = context.rules(context.here)
    lifepaths_only = context.here is not None and context.here.games == "lifepath"
    runs_it = context.here is not None and context.here.id in context.runs
    return panel(Help(role == "gm" if role else runs_it, lifepaths_only, rules.usual_foes))


@stateless
def rules_on(context: Context, topic: str | None) -> Reply:
    return panel(RulesTopic(topic))


@stateless
def cancel(context: Context) -> Reply:
    return panel(Notice(say("Nothing changed.")))
