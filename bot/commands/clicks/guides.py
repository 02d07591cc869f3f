"""The action behind each click in the guides area."""

from bot.actions import guides, pings
from bot.commands.clicks.registry import on
from bot.results import clicks

on(clicks.Cancel, lambda _: guides.cancel())
on(clicks.ShowHelp, lambda click: guides.help_for(click.role))
on(clicks.ChoosePings, lambda click: pings.choose(click.wanted))
on(clicks.ShowRules, lambda click: guides.rules_on(click.topic))
