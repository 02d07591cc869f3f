"""The action behind each click in the fights area."""

from bot.actions.characters import rulings
from bot.actions.fights import attacking, gm_view, healing, shootouts, turn_panel, turns
from bot.actions.play import counters
from bot.commands.clicks.registry import on
from bot.results import clicks

on(clicks.JoinShootout, lambda click: shootouts.join(click.board))
on(clicks.NextTurn, lambda click: turns.next_turn(click.board, click.step))
on(clicks.ShowWholeOrder, lambda click: gm_view.show(click.board))
on(clicks.EndShootout, lambda click: shootouts.end(click.board))
on(clicks.ShowFightersCounters, lambda click: counters.in_shootout(click.board))
on(clicks.AskForFoes, lambda click: shootouts.ask_for_foes(click.board))
on(clicks.BringFoes, lambda c: shootouts.bring_foes(c.board, c.places, c.foes, c.grade, c.surprise, c.party))
on(clicks.Act, lambda click: turn_panel.show(click.board, click.character))
on(clicks.ChangePlan, lambda click: turn_panel.show(click.board, click.character, click.choice))
on(clicks.Fire, lambda click: turn_panel.fire(click.board, click.character, click.acts, click.choice))
on(clicks.Ready, lambda click: turn_panel.ready(click.board, click.character, click.acts, click.move, click.weapon))
on(clicks.RunFoes, lambda click: attacking.run_foes(click.board, click.step))
on(clicks.StepBack, lambda click: turns.step_back(click.board, click.step))
on(clicks.AskWhomToHeal, lambda click: healing.ask_whom(click.board))
on(clicks.Heal, lambda click: healing.heal(click.character, click.amount))
on(clicks.HealParty, lambda click: healing.heal_party(click.campaign, click.adventure))
on(clicks.GiveFirstAid, lambda click: healing.first_aid(click.healer, click.patient))
on(clicks.LetDie, lambda click: rulings.let_die(click.character))
