"""The action behind each click in the characters area."""

from bot.actions.characters import creation, history, lifecycle, npcs, pasts, refitting, sheets, skills, trades
from bot.actions.characters.undo import undoing
from bot.commands.clicks.registry import on
from bot.results import clicks

on(clicks.CreateCharacter, lambda click: creation.create(click.name, None))
on(clicks.Resume, lambda click: lifecycle.resume(click.character))
on(clicks.FinishDraft, lambda click: lifecycle.ask_to_finish(click.character))
on(clicks.FinishAnyway, lambda click: lifecycle.finish(click.character))
on(clicks.ConfirmUndo, lambda click: undoing.confirm(click.character, click.event))
on(clicks.Retire, lambda click: lifecycle.retire(click.character, sure=True))
on(clicks.DeleteCharacter, lambda click: lifecycle.delete(click.character))
on(clicks.ShowFront, lambda click: sheets.show(click.character, "front"))
on(clicks.ShowBack, lambda click: sheets.show(click.character, "back"))
on(clicks.ShowHistory, lambda click: history.history(click.character, click.page))
on(clicks.UndoRoll, lambda click: undoing.undo_roll(click.character, click.event))
on(clicks.ShowNpc, lambda click: npcs.show(click.character, once=True))
on(clicks.ShowNpcByName, lambda click: npcs.show_name(click.character, once=True))

on(clicks.ChooseTrade, lambda click: pasts.choose_trade(click.character, click.tag))
on(clicks.RollStanding, lambda click: pasts.roll_standing(click.character, click.side))
on(clicks.TryTrade, lambda click: trades.attempt(click.character))
on(clicks.AskForTrade, lambda click: trades.ask(click.character))
on(clicks.DenyTrade, lambda click: trades.deny(click.character))
on(clicks.GrantTrade, lambda click: trades.grant(click.character))
on(clicks.GrantTradeAnyway, lambda click: trades.grant(click.character, warned=True))
on(clicks.SpreadPoints, lambda click: skills.spread(click.character, click.archetype))
on(clicks.RefundPoints, lambda click: skills.refund_all(click.character))
on(clicks.TypePoints, lambda click: skills.ask_for_points(click.character))
on(clicks.SpendTyped, lambda click: skills.spend_typed(click.character, click.orders))
on(clicks.OpenPool, lambda click: skills.open_pool(click.character, click.pool))
on(clicks.PickSkills, lambda click: skills.pick_skills(click.character, click.tags))
on(clicks.SpendPicked, lambda click: skills.spend_picked(click.character, click.tags, click.numbers))
on(clicks.PreviewRefit, lambda click: refitting.preview(click.campaign))
on(clicks.Refit, lambda click: refitting.refit(click.campaign, click.edition))
