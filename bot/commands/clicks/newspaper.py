"""The action behind each click on the newspaper."""

from bot.actions.story import newspaper
from bot.commands.clicks.registry import on
from bot.results import clicks

on(clicks.ReadNewspaper, lambda click: newspaper.read(click.campaign, click.number, in_place=False))
on(clicks.TurnToIssue, lambda click: newspaper.read(click.campaign, click.number, in_place=True))
on(clicks.AskForHeadline, lambda click: newspaper.ask_for_headline(click.campaign, click.number))
on(clicks.RewordHeadline, lambda click: newspaper.reword(click.campaign, click.number, click.headline))
