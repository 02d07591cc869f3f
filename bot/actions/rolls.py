"""Dice, checks, macros, reactions and random tables, and who gets to see each."""

from dataclasses import dataclass, replace
from typing import Literal

from sqlalchemy import select

from bot.actions import finding, ledger
from bot.actions.rights import Right, is_gm, may
from bot.actions.scene import Scene, reads, stateless, writes
from bot.actions.tables import viewed_campaign, visible_tables
from bot.results import Notice, Offer, Reply, Result, private
from bot.results.rolls import Checked, CheckOdds, DiceOdds, DiceRolled, TableRolled
from bot.storage.models import Campaign, Character, Event
from rules import macros
from rules.checks import Check, Circumstances, Target, chance_of, roll_check
from rules.dice import Odds, Roll, roll
from rules.errors import Refusal
from rules.names import capital, counted, find, fold, tidy
from rules.tables.random import roll_dice_in

To = Literal["table", "me", "gm"]
LONGEST_LABEL = 200


@dataclass(frozen=True, slots=True)
class Hearing:
    """Who learns of a roll. An empty `privacy` means the table."""

    privacy: str = ""
    offers: tuple[Offer, ...] = ()

    def reply(self, result: Result) -> Reply:
        return private(result) if self.privacy else Reply(table=result)


_ALONE = Hearing("Only you see this.")


def in_secret(scene: Scene, subject: Character | Campaign, kind: str, summary: str, reveal: str) -> Hearing:
    campaign_id = subject.id if isinstance(subject, Campaign) else subject.campaign_id
    key = ledger.note(scene, subject, kind, summary, "gm", "roll", reveal=reveal)
    return Hearing("Only GMs can see this.", (Offer("Reveal to the table", "reveal", (campaign_id or "", key)),))


def hear(scene: Scene, character: Character, to: To | None, kind: str, summary: str, veiled: str | None) -> Hearing:
    """Record a character's roll for its audience. `veiled` is the outcome alone, of a roll on the back of the sheet."""
    mine = character.owner_id == scene.user_id
    if to is None:
        to = "table" if mine or (character.npc and character.on_table) else "gm"
    if to == "table" and veiled is None:
        ledger.note(scene, finding.presentable(character), kind, summary, "table", "roll")
        return Hearing()
    if not mine or (to == "gm" and may(scene, character, Right.GM)):
        return in_secret(scene, character, kind, summary, veiled or summary)
    if character.plays_in is None and to == "gm":
        raise Refusal(f"{character.name} has no GM. Use to:me, or join a campaign with /campaign join.")
    if to == "me" and veiled is None:
        return _ALONE
    ledger.note(scene, character, kind, summary, "owner", "roll", tell_gms=True)
    return Hearing("Only you and the GM see this.") if character.plays_in else _ALONE


def _label(rolled: Roll, label: str | None) -> str:
    return tidy(label, "label", LONGEST_LABEL) if label and label.strip() else rolled.label


def _told(rolled: Roll, label: str) -> str:
    totals = ", ".join(
        f"{throw.total}{'' if throw.passed is None else ' (passed)' if throw.passed else ' (failed)'}"
        for throw in rolled.throws
    )
    working = "; ".join(throw.working for throw in rolled.throws)
    return f"{totals}{f' for {label}' if label else ''}: {working if len(working) <= 300 else rolled.expression}"


@stateless
def dice(scene: Scene, expression: str, label: str | None, alone: bool) -> Reply:
    rolled, hearing = roll(expression, scene.die), _ALONE if alone else Hearing()
    return hearing.reply(DiceRolled(rolled, _label(rolled, label), hearing.privacy))


def _to_the_gm(scene: Scene, kind: str, summary: str, typed: str | None = None) -> Hearing:
    campaign = finding.campaign(scene, typed)
    if is_gm(scene, campaign.id):
        return in_secret(scene, campaign, kind, summary, summary)
    ledger.note(scene, campaign, kind, summary, "gm", "roll", tell_gms=True)
    return Hearing("Only you and the GM see this.")


@writes
def dice_for_gm(scene: Scene, expression: str, label: str | None) -> Reply:
    rolled = roll(expression, scene.die)
    label = _label(rolled, label)
    hearing = _to_the_gm(scene, "dice", f"Rolled {_told(rolled, label)}")
    return hearing.reply(DiceRolled(rolled, label, hearing.privacy, hearing.offers))


def aim(scene: Scene, character: Character, name: str, circumstances: Circumstances) -> Target:
    rules, sheet = scene.rules_for(character), character.sheet
    return sheet.target(sheet.trait(name, rules), replace(circumstances, exposed=character.exposed), rules)


def verdicts(character: Character, check: Check) -> tuple[str, str | None]:
    """A check in full and, if it was private, with no number in it."""
    veiled = f"{character.name} {check.verdict} {check.target.name}" if check.target.private else None
    return f"{character.name} {check}", veiled


@writes
def check(scene: Scene, name: str, circumstances: Circumstances, typed: str | None, to: To | None) -> Reply:
    character = finding.living(finding.character(scene, typed))
    rolled = roll_check(aim(scene, character, name, circumstances), scene.die)
    hearing = hear(scene, character, to, "check", *verdicts(character, rolled))
    return hearing.reply(Checked(character.name, rolled, hearing.privacy, hearing.offers))


@writes
def macro(scene: Scene, name: str, typed: str | None, to: To | None) -> Reply:
    character = finding.living(finding.character(scene, typed))
    saved = macros.find_macro(character.sheet, name)
    expression, secret = macros.fill(saved.expression, character.sheet, scene.rules_for(character))
    rolled = roll(expression, scene.die)
    passes = [throw.passed for throw in rolled.throws if throw.passed is not None]
    outcome = ", ".join("passed" if passed else "failed" for passed in passes)
    veiled = f"{character.name} rolled {saved.name}{f': {outcome}' if outcome else ''}" if secret else None
    hearing = hear(scene, character, to, "macro", f"{character.name} rolled {_told(rolled, saved.name)}", veiled)
    return hearing.reply(DiceRolled(rolled, f"{character.name}: {saved.name}", hearing.privacy, hearing.offers))


@writes
def reaction(scene: Scene, field: str | None, known: bool, modifier: int, typed: str | None, to: To | None) -> Reply:
    character = finding.living(finding.character(scene, typed))
    rules, earned = scene.rules_for(character), character.sheet.decorations
    if field is None and known:
        raise Refusal("Say which field the other party is in, so that the right Decorations count.")
    if field is not None:
        fields = {term.field for term in rules.numbers.terms.values()} | set(earned)
        field = find(field, {one: one for one in sorted(fields)}, "field")
    similar = sum(fold(one) == field for one in earned)
    table, bonus = rules.tables["reactions"], similar * known
    total = table.throw(scene.die)
    outcome = table.row(total + bonus + modifier).result
    lines = [
        f"{table.die}: {total}"
        + f", {counted(bonus, 'Decoration')} {bonus:+}" * bool(bonus)
        + f", modifier {modifier:+}" * bool(modifier)
    ]
    if similar and not known:
        lines.append("A Decoration counts only if they know of it: add known:True.")
    heading = f"Reaction to {character.name}"
    hearing = hear(scene, character, to, "reaction", f"{heading}: {outcome} ({lines[0]})", None)
    return hearing.reply(
        TableRolled(heading, outcome, tuple(lines), table.origin == "house", hearing.privacy, hearing.offers)
    )


@writes
def on_table(scene: Scene, name: str, to: To | None, campaign: str | None) -> Reply:
    table = find(
        name,
        visible_tables(scene, viewed_campaign(scene, campaign)),
        "table",
        "See them all with /table list.",
        forgiving=False,
    )
    total, drawn = table.roll(scene.die)
    outcome, workings = roll_dice_in(drawn.text, scene.die) if table.use == "random" else (drawn.text, [])
    hearing = _ALONE if to == "me" else Hearing()
    if table.secret or to == "gm":
        hearing = _to_the_gm(scene, "table", f"{capital(table.name)}: {outcome}", campaign)
    lines = (f"{table.die}: {total}", *workings)
    return hearing.reply(
        TableRolled(table.name, outcome, lines, table.origin == "house", hearing.privacy, hearing.offers)
    )


@writes
def reveal(scene: Scene, campaign_id: str, key: str) -> Reply:
    campaign = finding.gm_campaign(scene, campaign_id)
    event = scene.session.scalar(select(Event).where(Event.campaign_id == campaign.id, Event.key == key))
    if event is None or event.reveal is None or event.undone:
        raise Refusal("That roll has already been revealed, or undone. See the rest with /gm secrets.")
    told, event.reveal = event.reveal, None
    ledger.note(scene, campaign, "reveal", told, "table", character_id=event.character_id)
    return scene.announce(campaign, Notice(told, next="Rolled earlier by the GM, in secret."))


@stateless
def dice_odds(scene: Scene, odds: Odds) -> Reply:
    return Reply(table=DiceOdds(odds))


@reads
def check_odds(scene: Scene, name: str, circumstances: Circumstances, typed: str | None) -> Reply:
    character = finding.character(scene, typed)
    target = aim(scene, character, name, circumstances)
    return private(CheckOdds(character.name, target, chance_of(target)))
