"""The action behind each click in the fights area."""

from bot.actions.base.jobs import Job
from bot.actions.characters import rulings
from bot.actions.characters.undo import last_attack
from bot.actions.fights import attacking, endings, gm_view, healing, shootouts, turn_panel, turns, unattended
from bot.actions.law import capture
from bot.actions.play import counters, gear
from bot.commands.clicks.registry import on
from bot.results import Reply, clicks


def _move(click: clicks.Ready | clicks.PickMove, kind: str, about: str = "") -> Job[Reply]:
    if kind == clicks.HOLD:
        return turn_panel.hold(click.board, click.character, click.acts)
    if kind == "other":
        return turn_panel.ask_what(click.board, click.character, click.acts)
    return turn_panel.ready(click.board, click.character, click.acts, kind, about)


on(clicks.JoinShootout, lambda click: shootouts.join(click.board))
on(clicks.NextTurn, lambda click: turns.next_turn(click.board, click.step))
on(clicks.ShowWholeOrder, lambda click: gm_view.show(click.board))
on(clicks.EndShootout, lambda click: endings.end(click.board, sure=click.sure))
on(clicks.ShowFightersCounters, lambda click: counters.in_shootout(click.board))
on(clicks.AskForFoes, lambda click: shootouts.ask_for_foes(click.board))
on(clicks.BringFoes, lambda c: shootouts.bring_foes(c.board, c.places, c.foes, c.grade, c.surprise, c.party, c.opening))
on(clicks.Act, lambda click: turn_panel.show(click.board, click.character))
on(clicks.ChangePlan, lambda click: turn_panel.show(click.board, click.character, click.choice))
on(clicks.Fire, lambda click: turn_panel.fire(click.board, click.character, click.acts, click.choice))
on(clicks.Ready, lambda click: _move(click, click.move, click.about))
on(clicks.PickMove, lambda click: _move(click, *click.choice.split(".", 1)))
on(clicks.SayMove, lambda click: turn_panel.something_else(click.board, click.character, click.acts, click.words))
on(clicks.BestMove, lambda click: turn_panel.best_move(click.board, click.character, click.acts))
on(clicks.WithdrawOrder, lambda click: turn_panel.withdraw_order(click.board, click.character))
on(clicks.CarryOn, lambda click: unattended.carry_on(click.board))
on(clicks.UndoAttack, lambda click: last_attack.undo(click.board, click.target, click.event))
on(clicks.AskToPlace, lambda click: gm_view.ask_where(click.board))
on(clicks.PlaceFighter, lambda click: gm_view.place(click.board, click.who, click.range, click.cover, click.out))
on(clicks.HandOver, lambda click: capture.hand_over(click.board, click.whom))
on(clicks.OfferLoot, lambda click: endings.offer_loot(click.board))
on(clicks.AskForLoot, lambda click: endings.ask_for_loot(click.board, click.victim))
on(clicks.LootTheFoes, lambda click: endings.loot_the_foes(click.board, click.had, click.taker))
on(clicks.ShareTheLoot, lambda click: endings.loot_the_foes(click.board, click.had, ""))
on(clicks.Loot, lambda click: endings.loot(click.board, click.victim, click.had, click.what, click.taker))
on(clicks.CountAs, lambda click: gear.count_as(click.character, click.item, click.kind))
on(clicks.Rest, lambda click: healing.rest(click.character, click.wounds))
on(clicks.RunFoes, lambda click: attacking.run_foes(click.board, click.step))
on(clicks.StepBack, lambda click: turns.step_back(click.board, click.step))
on(clicks.AskWhomToHeal, lambda click: healing.ask_whom(click.board))
on(clicks.Heal, lambda click: healing.heal(click.character, click.amount))
on(clicks.HealParty, lambda click: healing.heal_party(click.campaign, click.adventure))
on(clicks.GiveFirstAid, lambda click: healing.first_aid(click.healer, click.patient))
on(clicks.LetDie, lambda click: rulings.let_die(click.character))
