"""The action behind each click in the transfer area."""

from bot.actions.transfer import privacy
from bot.commands.clicks.registry import on
from bot.results import clicks

on(clicks.ExportMyData, lambda _: privacy.export())
on(clicks.AskToForgetMe, lambda _: privacy.ask_to_forget())
on(clicks.ForgetMe, lambda click: privacy.forget(click.word))
