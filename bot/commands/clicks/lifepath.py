"""The action behind each click in the lifepath area."""

from bot.actions.lifepath import giving_up, living
from bot.commands.clicks.registry import on
from bot.results import clicks

on(clicks.LiveTerm, lambda click: living.live_term(click.character, click.lived, click.tag))
on(clicks.PickTerm, lambda click: living.live_term(click.character, click.lived, click.tag))
on(clicks.GiveUp, lambda click: giving_up.give_up(click.character))
on(clicks.HeadForArmy, lambda click: giving_up.head_for_army(click.character))
on(clicks.AskForAnotherLife, lambda _: living.ask_for_name())
on(clicks.StartLife, lambda click: living.start(click.name))
