"""What every way of making a check shares."""

from dataclasses import replace

from bot.actions.base.context import Context
from bot.actions.base.rights import Right, may
from bot.actions.saving.recording import note
from bot.actions.showing.audiences import keep_secret
from bot.events.play import CheckOutcome, CheckRolled, Contender, OpposedRolled
from bot.results import Notice, Reply, private
from bot.results.play import OpposedShown, Privacy
from bot.storage.models import Character
from rules.core.checks import Check, Circumstances, Target, Trait
from rules.core.opposed import winner
from rules.fights.wounds import hindered
from rules.words.messages import Text, say


def target_of(context: Context, character: Character, trait: Trait, circumstances: Circumstances) -> Target:
    sheet, rules = character.sheet, context.rules_for(character)
    return sheet.target(trait, hindered(replace(circumstances, exposed=character.exposed), sheet, rules), rules)


def named_target(context: Context, character: Character, name: str, circumstances: Circumstances) -> Target:
    return target_of(context, character, character.sheet.trait(name, context.rules_for(character)), circumstances)


def check_facts(character: Character, target: Target, check: Check) -> tuple[CheckRolled, CheckOutcome | None]:
    """A check in full and, if it was private, with no number in it."""
    outcome = CheckOutcome(who=character.name, name=check.goal.name, passed=check.passed) if target.private else None
    return CheckRolled(who=character.name, check=check), outcome


def _opposed(checks: dict[Character, Check], hidden: set[Character]) -> OpposedRolled:
    challenger, opponent = (
        Contender(who=one.name, name=check.goal.name, check=None if one in hidden else check)
        for one, check in checks.items()
    )
    return OpposedRolled(challenger=challenger, opponent=opponent, winner=winner(*checks.values()))


def contest(context: Context, targets: dict[Character, Target]) -> tuple[Character | None, Reply]:
    """An opposed check, challenger first, and its winner. The table sees only the dice that the fronts explain."""
    checks = {one: target.goal.roll(context.die) for one, target in targets.items()}
    hidden = {one for one, target in targets.items() if target.private or not one.public}
    (challenger, opponent), facts = checks, _opposed(checks, hidden)
    won = {"challenger": challenger, "opponent": opponent}.get(facts.winner)
    if secret := next((one for one in checks if not one.seen), None):
        whole = _opposed(checks, set())
        return won, private(OpposedShown(whole, keep_secret(context, secret, whole, facts)))
    note(context, challenger, facts, "public")
    lines: list[Text] = []
    for one in (one for one in checks if one in hidden):
        rolled = CheckRolled(who=one.name, check=checks[one])
        note(context, one, rolled, "owner", tell_gms=not one.npc, tell_owner=True)
        if may(context, one, Right.BACK):
            lines.append(rolled.told)
    own = Notice(say("From the back of the sheet"), tuple(lines), tone="secret") if lines else None
    return won, Reply(public=OpposedShown(facts, Privacy()), private=own)
