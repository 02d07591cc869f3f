"""Making a call: who is asked, for what, and which clock it moves."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.posting import require_posting
from bot.actions.base.rights import Right
from bot.actions.lookup import finding
from bot.actions.lookup.groups import is_the_party
from bot.actions.lookup.states import Doing, can
from bot.actions.play.calls import check_of, clock_of, posted, roll_for, target_for
from bot.actions.saving.pinging import willing
from bot.actions.showing.audiences import keep_secret
from bot.actions.showing.checks import check_facts
from bot.actions.story import clocks
from bot.events.play import CheckRolled
from bot.results import Notice, RefusalWithButtons, Reply, clicks, private
from bot.results.controls import Button
from bot.storage import queries
from bot.storage.models import Board, Campaign, Character, Clock
from rules.core.calls import MOST_CALLED, Call, TicksOn, places
from rules.core.checks import Circumstances, find_trait
from rules.core.opposed import standing
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.names import fold, reading_option
from rules.words.wording import all_of, full_stop, lower_case, sentences, series

_JOINING = r"(?:and|et|&|\+)"

Mode = Literal["open", "blind", "secret"]


def _names_in(context: Context, players: str) -> Iterator[str]:
    """“And” parts two names, unless it is in one."""
    whole_names = {fold(one.name) for one in finding.known(context)}
    for piece in re.split(r"[,;]|<@!?[0-9]+>", players):
        names = [piece] if fold(piece) in whole_names else re.split(rf"(?i)(?:^|\s){_JOINING}(?:\s|$)", piece)
        yield from (name.strip() for name in names if name.strip())


def _called(context: Context, campaign: Campaign, players: str | None, mode: Mode) -> list[Character]:
    party = queries.party(context.session, campaign, as_the_table_knows_it=mode != "secret")
    if players is None:
        return party
    chosen = []
    for user_id in re.findall(r"<@!?([0-9]+)>", players):
        if not (theirs := [character for character in party if character.owner_id == int(user_id)]):
            raise Refusal(say("One of those players has no finished character in the party. See `/gm party`."))
        chosen += theirs
    for name in _names_in(context, players):
        if is_the_party(context, name):
            chosen += party
            continue
        character = finding.character(context, name, Right.GM, campaign)
        if mode != "secret" and not character.seen:
            hidden = say("The table does not know of {name} yet. To roll all the same, use `mode:secret`.")
            buttons = [Button(say("Show by name"), clicks.ShowNpcByName(character.id))] if character.npc else []
            raise RefusalWithButtons(hidden.filled(name=character.name), *buttons)
        chosen.append(finding.living(character))
    return list(dict.fromkeys(chosen))


def _roll_in_secret(context: Context, campaign: Campaign, call: Call, called: list[Character]) -> Notice:
    clock = clock_of(context, call)
    rolls: dict[str, CheckRolled] = {}
    for character in called:
        if character.id in call.answers:
            target = target_for(context, character, call)
            facts, outcome = check_facts(character, target, target.goal.roll(context.die))
            key = keep_secret(context, character, facts, outcome or facts).event
            rolls[character.id] = facts
            if clock:
                by = call.tick_for(passed=facts.check.passed, npc=character.npc)
                clocks.tick(context, clock, by, key, gm_is_watching=True)
    ranked = places({one: standing(facts.check) for one, facts in rolls.items()})
    lines: list[Text] = [
        sentences(say("No. {place}", place=ranked[one]) if one in ranked else None, rolls[one].told)
        for one in sorted(rolls, key=lambda one: ranked.get(one, len(rolls) + 1))
    ]
    if clock:
        lines.append(full_stop(clocks.face_of(clock).told))
    if unable := all_of(one.name for one in called if one.id in call.left_out):
        lines.append(say("Left out, having no such skill: {names}.", names=unable))
    buttons = (Button(say("Reveal one…"), clicks.ShowPrivateRolls(campaign.id)),)
    usual = lower_case(call.circumstances.difficulty_name) if call.circumstances.difficulty == "normal" else None
    check = series((call.name, usual, *call.circumstances.words))
    return Notice(
        say("{skill}, rolled with nobody knowing", skill=check), tuple(lines), controls=buttons, tone="secret"
    )


def _clock_for(context: Context, campaign: Campaign, name: str, mode: Mode) -> Clock:
    clock = clocks.clock_called(context, campaign, name)
    if mode != "open" and not clock.secret:
        raise Refusal(say("An open clock would give the results away. Use a secret clock, or `mode:open`."))
    return clock


def _post(context: Context, campaign: Campaign, call: Call, called: list[Character]) -> Reply:
    """The GM's characters roll at once."""
    board = Board(campaign=campaign, kind="call", state=call, open=True, created_at=context.now)
    board.channel_id = context.news_channel(campaign) or context.caller.channel_id
    context.session.add(board)
    clock = clock_of(context, call)
    if clock and clock.secret:
        require_posting(context, board.channel_id)
    called = [one for one in called if one.id in call.answers]
    lines = [roll_for(context, board, one)[0].told for one in called if one.npc]
    if clock:
        lines.append(full_stop(clocks.face_of(clock).told))
    able = (one for one in called if can(context, one, Doing.CHECK, by_its_player=True))
    shown = replace(posted(context, board), pings=willing(context, (one.owner_id for one in able)))
    if context.caller.bot_lacks and board.channel_id == context.caller.channel_id:
        return Reply(board=shown)
    # A public first answer would show the options, and one that was private only for a secret clock would be a sign.
    done = Notice(say("You call for {check}.", check=check_of(board)), tuple(lines), tone="secret")
    return Reply(board=shown, private=done)


@writes
def call(
    context: Context,
    name: str,
    circumstances: Circumstances,
    players: str | None,
    mode: Mode,
    which_campaign: str | None,
    which_clock: str | None = None,
    ticks_on: TicksOn = "each pass",
    opposed: bool = False,
) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    called, rules = _called(context, campaign, players, mode), context.rules(campaign)
    with reading_option("which_clock"):
        clock = _clock_for(context, campaign, which_clock, mode) if which_clock else None
    if clock is None and ticks_on != "each pass":
        raise Refusal(say("Say which clock the rolls move, in `clock`."))
    if not 1 <= len(called) <= MOST_CALLED:
        raise Refusal(
            say(
                "A call goes to between 1 and {most} finished characters. See who there is with `/gm party`.",
                most=MOST_CALLED,
            )
        )
    traits = {one.id: {trait.key: trait for trait in one.sheet.traits(rules)} for one in called}
    among_them = {key: replace(trait, value=0) for theirs in traits.values() for key, trait in theirs.items()}
    trait = find_trait(
        name, among_them.values(), say("There is no skill or characteristic in the party called “{typed}”.")
    )
    state = Call(
        trait=trait.key,
        name=trait.name,
        circumstances=circumstances,
        blind=mode == "blind",
        answers={one.id: None for one in called if trait.key in traits[one.id]},
        left_out=tuple(one.id for one in called if trait.key not in traits[one.id]),
        clock=clock.id if clock else "",
        ticks_on=ticks_on,
        opposed=opposed,
    )
    if mode == "secret":
        return private(_roll_in_secret(context, campaign, state, called))
    return _post(context, campaign, state, called)
