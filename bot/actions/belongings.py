"""Gear, money and macros."""

from bot.actions import finding, ledger
from bot.actions.rights import Right, may
from bot.actions.scene import Scene, reads, writes
from bot.results import Notice, Reply, private
from bot.storage.models import Audience, Character
from rules import macros
from rules.belongings import Item, dollars, pay, read_money, stow, take
from rules.errors import Refusal
from rules.names import tidy


def _audience(character: Character, item: Item | None = None) -> Audience:
    return "owner" if item and item.back else ledger.seen_by(character)


def _told(audience: Audience, summary: str, next_step: str) -> Reply:
    notice = Notice(f"{summary}.", next=next_step, tone="plain" if audience == "table" else "secret")
    return Reply(table=notice) if audience == "table" else private(notice)


def _pair(scene: Scene, typed: str | None, recipient: str) -> tuple[Character, Character]:
    giver, taker = finding.character(scene, typed), finding.character(scene, recipient, Right.FRONT)
    if giver is taker:
        raise Refusal(f"{giver.name} already has it. Name another character.")
    if giver.plays_in is not taker.plays_in:
        raise Refusal(f"{giver.name} and {taker.name} are not in the same campaign. See /campaign info.")
    for one in (giver, finding.living(taker)):
        if not one.on_table:
            finding.presentable(one)
    return giver, taker


@writes
def add_gear(scene: Scene, name: str, count: int, back: bool, typed: str | None) -> Reply:
    character, item = finding.character(scene, typed), Item(name=tidy(name, "piece of gear"), count=count, back=back)
    sheet, audience = character.sheet.but(gear=stow(character.sheet.gear, item)), _audience(character, item)
    summary = f"{character.name} got {item}{', kept on the back' * back}"
    ledger.change(scene, character, "gear", summary, audience, sheet=sheet)
    return _told(audience, summary, "See it all with /gear list.")


@writes
def remove_gear(scene: Scene, name: str, count: int, typed: str | None) -> Reply:
    character = finding.character(scene, typed)
    gear, item = take(character.sheet.gear, name, count)
    summary, audience = f"{character.name} parted with {item}", _audience(character, item)
    ledger.change(scene, character, "gear", summary, audience, sheet=character.sheet.but(gear=gear))
    return _told(audience, summary, "Take it back with /character undo.")


@writes
def move_gear(scene: Scene, name: str, typed: str | None) -> Reply:
    character = finding.character(scene, typed)
    gear, item = take(character.sheet.gear, name, None)
    sheet = character.sheet.but(gear=stow(gear, item.but(back=not item.back)))
    summary = f"{character.name} moved {item} to the {'front' if item.back else 'back'} of the sheet"
    ledger.change(scene, character, "gear", summary, "owner", sheet=sheet)
    return private(f"{summary}.", "See it all with /gear list.")


@writes
def give_gear(scene: Scene, name: str, recipient: str, count: int, typed: str | None) -> Reply:
    giver, taker = _pair(scene, typed, recipient)
    gear, item = take(giver.sheet.gear, name, count)
    if item.back:
        # Whether it fitted would tell the giver what the other keeps on the back.
        raise Refusal(f"{item.name} is on the back of the sheet. Bring it out with /gear move, then give it.")
    summary = f"{giver.name} gave {item} to {taker.name}"
    received = taker.sheet.but(gear=stow(taker.sheet.gear, item))
    ledger.change(scene, giver, "gear", summary, "table", "transfer", sheet=giver.sheet.but(gear=gear))
    ledger.change(scene, taker, "receipt", summary, "table", "transfer", sheet=received)
    return _told("table", summary, "See it all with /gear list.")


@reads
def list_gear(scene: Scene, typed: str | None) -> Reply:
    character = finding.character(scene, typed, Right.FRONT)
    lines = list(character.sheet.front(character.name).gear)
    if may(scene, character, Right.BACK):
        lines += [f"{item} (back)" for item in character.sheet.back(character.name).gear]
    heading = f"{character.name} has {dollars(character.sheet.cents)} and {'this gear:' if lines else 'no gear.'}"
    return private(Notice(heading, tuple(lines), "Change it with /gear add and /money add."))


@writes
def change_money(scene: Scene, amount: str, sign: int, reason: str | None, typed: str | None) -> Reply:
    character, cents = finding.character(scene, typed), read_money(amount)
    sheet = character.sheet.but(cents=pay(character.sheet.cents, sign * cents, character.name))
    why = f" ({tidy(reason, 'reason', 100)})" if reason else ""
    summary = f"{character.name} {'got' if sign > 0 else 'paid'} {dollars(cents)}{why}"
    ledger.change(scene, character, "money", summary, _audience(character), sheet=sheet)
    return _told(_audience(character), summary, f"That leaves {dollars(sheet.cents)}.")


@writes
def give_money(scene: Scene, amount: str, recipient: str, typed: str | None) -> Reply:
    (giver, taker), cents = _pair(scene, typed, recipient), read_money(amount)
    summary = f"{giver.name} gave {dollars(cents)} to {taker.name}"
    for one, kind, change in ((giver, "money", -cents), (taker, "receipt", cents)):
        sheet = one.sheet.but(cents=pay(one.sheet.cents, change, one.name))
        ledger.change(scene, one, kind, summary, "table", "transfer", sheet=sheet)
    return _told("table", summary, f"That leaves them {dollars(giver.sheet.cents)} and {dollars(taker.sheet.cents)}.")


@writes
def save_macro(scene: Scene, name: str, expression: str, typed: str | None) -> Reply:
    character = finding.character(scene, typed)
    saved = macros.saved(character.sheet, name, expression, scene.rules_for(character))
    summary = f"{character.name} saved {saved[-1].name}: {saved[-1].expression}"
    ledger.change(scene, character, "macro-saved", summary, "owner", sheet=character.sheet.but(macros=saved))
    return private(summary, "Roll it with /roll macro.")


@writes
def remove_macro(scene: Scene, name: str, typed: str | None) -> Reply:
    character = finding.character(scene, typed)
    macro = macros.find_macro(character.sheet, name)
    sheet = character.sheet.but(macros=tuple(other for other in character.sheet.macros if other is not macro))
    summary = f"{character.name} dropped the macro {macro.name}"
    ledger.change(scene, character, "macro-saved", summary, "owner", sheet=sheet)
    return private(f"{summary}.", "Take it back with /character undo.")


@reads
def list_macros(scene: Scene, typed: str | None) -> Reply:
    character = finding.character(scene, typed)
    lines = tuple(f"{macro.name}: {macro.expression}" for macro in character.sheet.macros)
    next_step = "Save one with /macro save, like: 1d100 <= {revolver} - 10"
    return private(Notice(f"{character.name} has {'these macros:' if lines else 'no macros.'}", lines, next_step))
