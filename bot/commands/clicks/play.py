"""The action behind each click in the play area."""

from bot.actions import pings
from bot.actions.play import calls, counters, opposed, rolls
from bot.commands.clicks.registry import on
from bot.results import clicks

on(clicks.RevealRoll, lambda click: rolls.reveal(click.campaign, click.event))
on(clicks.AnswerChallenge, lambda click: opposed.answer(click.challenger, click.event, click.opponent, click.accepted))
on(clicks.AnswerCall, lambda click: calls.answer(click.board))
on(clicks.AnswerFor, lambda click: calls.answer_for(click.board, click.character))
on(clicks.Nudge, lambda click: pings.nudge_for(click.board))
on(clicks.CloseCall, lambda click: calls.close(click.board))
on(clicks.ShowCounters, lambda click: counters.show(click.character))
on(clicks.StepCounter, lambda click: counters.step(click.character, click.tag, click.seen, click.step))
