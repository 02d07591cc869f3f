"""The action behind each click in the law area."""

from bot.actions.law import capture, hunters, maps, records, showdowns, strangers, travel, visitors, wall, wanted
from bot.commands.clicks.registry import on
from bot.results import clicks

on(clicks.RollOutlaw, lambda click: wanted.roll_confirmed(click.character, click.records))
on(clicks.RollStranger, lambda _: strangers.roll_confirmed())
on(clicks.ShowRecordDice, lambda click: wanted.show_record_dice(click.character, click.record_number))
on(clicks.ShowStrangersDice, lambda click: strangers.show_record_dice(click.stranger))
on(clicks.AskToKeepStranger, lambda click: strangers.ask_for_a_name(click.stranger))
on(clicks.KeepStranger, lambda click: strangers.keep(click.stranger, click.name))
on(clicks.RollOutlawOnPanel, lambda click: wanted.roll_on_the_panel(click.character))
on(clicks.ShowHunters, lambda click: hunters.show_account(click.campaign, click.page))
on(clicks.MarkHunters, lambda click: hunters.mark_hunters(click.campaign, click.page, click.marks))
on(clicks.MakeNpc, lambda click: visitors.open_sheet(click.visitor))
on(clicks.BringThemIn, lambda click: showdowns.bring_in(click.adventure, click.character, click.range))
on(clicks.RaiseCategory, lambda click: records.raise_category(click.character, click.to))
on(clicks.UndoTravel, lambda click: travel.undo_journey(click.campaign, click.event))
on(clicks.ShowMap, lambda click: maps.show_map_privately(click.campaign))
on(clicks.Escape, lambda click: capture.escape(click.character))
on(clicks.Release, lambda click: capture.release(click.character))
on(clicks.Hang, lambda click: capture.hang(click.character))
on(clicks.ShowWall, lambda click: wall.show_page(click.campaign, click.page))
on(clicks.PinUp, lambda click: wall.pin_up(click.campaign, click.posters))
on(clicks.Confront, lambda click: showdowns.confront(click.character))
on(clicks.ShowPoster, lambda click: wall.show_poster_privately(click.character))
on(clicks.FreeParty, lambda click: capture.free_all(click.campaign, click.whom, click.way))
