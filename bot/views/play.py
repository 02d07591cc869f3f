from decimal import Decimal
from fractions import Fraction
from functools import partial

from bot.results import Notice, Tone, clicks
from bot.results.controls import Button, Choice, Menu
from bot.results.mentions import user
from bot.results.play import (
    Called,
    CallShown,
    Challenge,
    CheckOdds,
    CheckShown,
    CounterPanel,
    DiceOdds,
    DiceShown,
    OpposedShown,
    Privacy,
    TableRollShown,
    WhoseCounters,
)
from bot.views.card import BOARD_ROOM, Card, draw
from bot.views.markup import bold, code, md, quiet
from bot.views.sheets import play_button
from bot.views.story.clocks import dial
from rules.core.checks import Check
from rules.dice import Throw
from rules.words.messages import Message, Text, english, say
from rules.words.wording import (
    all_of,
    chance_in_percent,
    clip,
    full_stop,
    joined,
    labelled,
    sentences,
    series,
    shortened,
)

# Leaves room in one message for the longest label and twenty totals.
_ROOM_FOR_DICE = 2_600
# Beside the longest result of a table.
_ROOM_FOR_TABLE_DICE = 700
_LONGEST_BOLD = 300
_WHO_SEES: dict[str, Text] = {
    "everyone": "",
    "roller": say("Only you see this."),
    "roller and gms": say("Only you and the GM see this."),
    "gms": say("Only GMs can see this."),
}


def _tone(passed: bool | None, privacy: Privacy) -> Tone:
    return "secret" if not privacy.public else "plain" if passed is None else "good" if passed else "bad"


def _total(throw: Throw) -> Text:
    if throw.passed is None:
        return str(throw.total)
    return (say("✅ Passed with {total}") if throw.passed else say("❌ Failed with {total}")).filled(
        total=str(throw.total)
    )


@draw.register
def _dice(rolled: DiceShown) -> Card:
    throws = rolled.roll.throws
    room = _ROOM_FOR_DICE // len(throws)
    lines = [code(clip(throw.working, room)) for throw in throws]
    cut = (
        say("Too many dice to list, but all are counted.")
        if any(len(throw.working) > room for throw in throws)
        else None
    )
    title, passed = _total(throws[0]), throws[0].passed
    if len(throws) > 1:
        passes = [throw.passed for throw in throws if throw.passed is not None]
        title = (
            say("{passes} of {throws} passed", passes=sum(passes), throws=len(passes))
            if passes
            else say("{total} in all", total=str(rolled.roll.total))
        )
        lines, passed = [md("**{}** {}", _total(throw), line) for throw, line in zip(throws, lines, strict=True)], None
    return Card(
        md("🎲 {}", title),
        (rolled.label, *lines, quiet(rolled.roll.hint)),
        footer=sentences(cut, _WHO_SEES[rolled.privacy.seen_by]),
        tone=_tone(passed, rolled.privacy),
        controls=rolled.privacy.controls,
    )


def _verdict(check: Check) -> Message:
    if check.passed:
        return say("🌟 Critical: {name}") if check.critical else say("✅ Passed: {name}")
    return say("💥 Fumble: {name}") if check.fumble else say("❌ Failed: {name}")


@draw.register
def _check(shown: CheckShown) -> Card:
    check, target = shown.check, shown.target
    occasion = (
        say("rolled by the GM") if shown.by_the_gm else None,
        say("answers the GM's call") if shown.answers_call else None,
    )
    return Card(
        _verdict(check).filled(name=check.goal.name),
        (joined(" · ", (shown.name, *occasion)), md("🎲 {}", check.dice), quiet(target.working)),
        footer=_WHO_SEES[shown.privacy.seen_by],
        tone=_tone(check.passed, shown.privacy),
        controls=shown.privacy.controls,
    )


@draw.register
def _opposed(shown: OpposedShown) -> Card:
    rolled = shown.rolled
    lines = [
        md("**{}** · {}", one.who, labelled(one.name, one.check.outcome if one.check else say("rolled in private")))
        for one in (rolled.challenger, rolled.opponent)
    ]
    return Card(
        md("⚔️ {}", rolled.verdict),
        lines,
        footer=_WHO_SEES[shown.privacy.seen_by],
        tone=_tone(None, shown.privacy),
        controls=shown.privacy.controls,
    )


@draw.register
def _table(rolled: TableRollShown) -> Card:
    dice = shortened(joined(" · ", rolled.dice), _ROOM_FOR_TABLE_DICE)
    outcome = bold(rolled.outcome) if len(english(rolled.outcome)) <= _LONGEST_BOLD else rolled.outcome
    return Card(
        lines=(outcome, rolled.table, md("🎲 {}", dice), quiet(rolled.remark)),
        footer=sentences(
            say("A house table, not the book's.") if rolled.house_table else None, _WHO_SEES[rolled.privacy.seen_by]
        ),
        tone=_tone(None, rolled.privacy),
        controls=rolled.privacy.controls,
    )


def _exactly(chance: Fraction) -> Text:
    rounded = chance_in_percent(chance, 2)
    return md("{} ({})", rounded, str(chance)) if 1 < chance.denominator < 10**6 else rounded


@draw.register
def _dice_odds(shown: DiceOdds) -> Card:
    odds = shown.odds
    chances = list(odds.chances.items())
    mean = Decimal(round(odds.mean * 100)).scaleb(-2).normalize()
    its_chance = odds.chances[shown.likeliest]
    low, high = shown.middle_half
    spread: Text
    if shown.all_alike:
        spread = say("Each total: {chance}", chance=_exactly(its_chance))
    elif len(chances) > 21:
        spread = say("Likeliest: {total}, at {chance}", total=shown.likeliest, chance=_exactly(its_chance))
    else:
        spread = joined(
            "\u00a0· ", (md("**{}**\u00a0{}", total, chance_in_percent(chance)) for total, chance in chances)
        )
    lines = (
        labelled(
            odds.expression,
            say("from {lowest} to {highest}, average {mean}", lowest=chances[0][0], highest=chances[-1][0], mean=mean),
        ),
        say("The middle half: {low} to {high}", low=low, high=high),
        spread,
    )
    title = (
        say("Average {mean}", mean=mean)
        if odds.passing is None
        else say("{chance} to pass", chance=_exactly(odds.passing))
    )
    repeats = say("These are the figures of one throw. Each of the {number} has the same.", number=odds.repeats)
    return Card(title, (*lines, repeats if odds.repeats > 1 else None, quiet(odds.hint)), footer=odds.caveat)


@draw.register
def _check_odds(shown: CheckOdds) -> Card:
    goal = shown.target.goal
    return Card(
        say("{chance} to pass {name}", chance=chance_in_percent(goal.chance), name=goal.name),
        (
            shown.name,
            md("🎲 {}", goal.asks),
            quiet(shown.target.working),
            quiet(say("Roll it with `/roll check`.")),
        ),
    )


def _answer(one: Called, room: int, open: bool) -> Text:
    name, answer = clip(one.name, room), one.answer
    if answer is None and not (open and one.living):
        return md("➖ **{}** {}", name, say("did not roll"))
    if answer is None:
        return md("⏳ **{}** {}", name, user(one.owner_id))
    if answer.outcome in ("blind", "private"):
        return md("🎲 **{}** {}", name, say("rolled") if answer.outcome == "blind" else say("rolled in private"))
    passed = answer.outcome == "passed"
    outcome = answer.check.outcome if answer.check else answer.old_text
    line = md("{} **{}** {}", "✅" if passed else "❌", name, outcome or (say("passed") if passed else say("failed")))
    return md("**{}** {}", say("No. {place}", place=one.place), line) if one.place else line


def _call_footer(call: CallShown, *, waiting: bool) -> Text:
    if call.blind:
        return say("Only the GM learns the results.")
    if call.opposed and waiting:
        return say("The table learns the outcome even of a roll on the back of a sheet, but no die.")
    if call.clock and any(one.answer and one.answer.outcome == "private" for one in call.called):
        return say("A private roll does not move the clock.")
    return ""


@draw.register
def _call(call: CallShown) -> Card:
    room = BOARD_ROOM // 2 // max(1, len(call.called) + len(call.left_out))
    left_out = all_of(clip(name, room) for name in call.left_out)
    best_first = sorted(call.called, key=lambda one: one.place or len(call.called) + 1)
    waiting = call.open and any(one.answer is None and one.living for one in call.called)
    return Card(
        say("The GM calls for {check}", check=call.check),
        (
            *(_answer(one, room, call.open) for one in best_first),
            dial(call.clock) if call.clock else None,
            quiet(say("Left out, having no such skill: {names}.", names=left_out)) if left_out else None,
        ),
        footer=_call_footer(call, waiting=waiting),
        controls=[
            Button(say("Roll"), clicks.AnswerCall(call.board_id), "main"),
            Button(say("Nudge"), clicks.Nudge(call.board_id)),
            Button(say("Close"), clicks.CloseCall(call.board_id)),
        ]
        if waiting
        else [],
    )


@draw.register
def _challenge(challenge: Challenge) -> Card:
    answer = partial(clicks.AnswerChallenge, challenge.challenger_id, challenge.event, challenge.opponent_id)
    why = say(
        "That value is on the back of the sheet, so the player of {name} or a GM must accept first.",
        name=challenge.facts.opponent,
    )
    buttons = (Button(say("Accept"), answer(True), "main"), Button(say("Decline"), answer(False)))
    return draw(Notice(full_stop(challenge.facts.told), (why,), controls=buttons))


@draw.register
def _counters(panel: CounterPanel) -> Card:
    buttons = []
    for tag, counter in panel.counters.items():
        # Each button carries the value it was drawn for, so a doubled click counts once.
        step_by = partial(clicks.StepCounter, panel.character_id, tag, counter.value)
        buttons.append(Button(f"{counter.name} −1", step_by(-1), paired=True))
        buttons.append(Button(f"{counter.name} +1", step_by(1), paired=True))
    buttons.append(Button(say("Add or set…"), clicks.OpenPart(panel.character_id, "counter")))
    buttons.append(play_button(panel.character_id, draft=panel.draft))
    readings = series(counter.label for counter in panel.counters.values()) or say("no counters yet")
    return draw(Notice(labelled(panel.name, readings), (panel.news,), controls=tuple(buttons)))


@draw.register
def _whose_counters(asked: WhoseCounters) -> Card:
    question = say("Whose counters?")
    choices = tuple(Choice(name, character_id) for character_id, name in asked.names.items())
    menus = [Menu(question, clicks.ShowCounters(at), choices[at : at + 25]) for at in range(0, len(choices), 25)]
    return draw(Notice(question, controls=tuple(menus)))
