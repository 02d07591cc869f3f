"""The action behind each click in the play_panel area."""

from bot.actions.play_panel import belongings, home, parts
from bot.commands.clicks.registry import on
from bot.results import clicks
from rules.core.checks import Circumstances

on(clicks.Play, lambda click: home.show(click.character or None))
on(clicks.OpenPart, lambda click: parts.open_part(click.character, click.part, click.page))
on(
    clicks.PlayCheck,
    lambda c: home.roll_picked(c.character, Circumstances(c.difficulty, c.modifier, c.law), c.to, c.tag),
)
on(clicks.SetDifficulty, lambda c: home.set_difficulty(c.character, c.difficulty, c.modifier, c.law, c.to))
on(clicks.PlayDice, lambda click: home.roll_dice(click.character, click.expression, click.to))
on(clicks.AddGear, lambda click: belongings.add_gear(click.character, click.name, click.count, click.back))
on(clicks.PickGear, lambda click: belongings.pick_gear(click.character, click.tag))
on(clicks.UseGear, lambda click: belongings.use_gear(click.character, click.tag, click.what, click.count))
on(clicks.BuyPicked, lambda click: belongings.buy_picked(click.character, click.page, click.tag))
on(clicks.BuyTyped, lambda click: belongings.buy_typed(click.character, click.name, click.count, click.price))
on(clicks.UseMoney, lambda click: belongings.use_money(click.character, click.what, click.amount, click.reason))
on(clicks.SetCounter, lambda c: belongings.set_counter(c.character, c.name, c.value, c.maximum, c.remove))
on(clicks.SaveMacro, lambda click: belongings.save_macro(click.character, click.name, click.expression))
on(clicks.RollMacro, lambda click: belongings.roll_macro(click.character, click.tag))
on(clicks.RemoveMacro, lambda click: belongings.remove_macro(click.character, click.tag))
