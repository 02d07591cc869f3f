"""The action behind each click in the tables area."""

from bot.actions.tables import changing, importing, packs
from bot.commands.clicks.registry import on
from bot.results import clicks

on(clicks.PasteTable, lambda click: importing.pasted(click.upload, click.text))
on(clicks.ChooseColumn, lambda click: importing.choose_column(click.upload, click.column + click.further))
on(clicks.ApplyTable, lambda click: importing.apply(click.upload, click.column))
on(clicks.ApplyPack, lambda click: packs.apply(click.upload, click.edition))
on(clicks.ResetTable, lambda click: changing.reset(click.campaign, click.tag, click.edition))
on(clicks.TakeBackPack, lambda click: packs.take_back(click.upload, click.edition))
