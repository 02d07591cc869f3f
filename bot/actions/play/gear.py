"""Gear and money."""

from dataclasses import replace

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import Right, may
from bot.actions.fights import loads
from bot.actions.lookup import finding
from bot.actions.lookup.groups import is_the_party, members
from bot.actions.lookup.states import Doing, able_to
from bot.actions.saving.recording import audience_of, note, notice_of, record, together
from bot.events import Audience, Facts
from bot.events.base import Received
from bot.events.belongings import Gave, GearGot, GearLost, GearMoved, MoneyChanged, NoRoom
from bot.events.fights import GearCounted, counts_as
from bot.results import Notice, Reply, clicks, private
from bot.results.controls import Button, Choice, Menu
from bot.storage.models import Character
from rules.core.belongings import Item, counted, gear_labels, pay, read_money, shares, stow, take
from rules.core.ruleset import Ruleset
from rules.fights.numbers import FightNumbers
from rules.fights.weapons import kind_of, kinds_to_count_as, read_name
from rules.games import AnySheet
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.names import find, spellings, tidy
from rules.words.wording import dollars, first_of, full_stop, labelled

_MOST_SHARES_LISTED = 20
_SEE_IT_ALL = say("See it all with `/gear list`.")


def changed(
    context: Context, character: Character, facts: Facts, sheet: AnySheet, next_step: Text, *, back: bool = False
) -> Reply:
    audience: Audience = "owner" if back else audience_of(character, facts)
    record(context, character, facts, audience, sheet=sheet)
    notice = notice_of(facts, next_step)
    return Reply(public=notice) if audience == "public" else private(replace(notice, tone="secret"))


def tagged(character: Character, tag: str) -> tuple[Text, Item]:
    """With its label."""
    for label, item in gear_labels(character.sheet.gear).items():
        if item.tag == tag:
            return label, item
    raise Refusal(say("{name} no longer has that. See what there is with `/gear list`.", name=character.name))


def kind_typed(typed: str | None, rules: Ruleset) -> str | None:
    """For the option that says what gear counts as."""
    if typed is None:
        return None
    kinds = kinds_to_count_as(rules)
    by_another_name = read_name(tidy(typed), rules).kind
    if by_another_name in kinds.values():
        return by_another_name
    return find(typed, kinds, say("There is no weapon or armour called “{typed}”."))


def _menu_of_kinds(character: Character, item: Item, rules: Ruleset) -> Menu:
    likeliest = read_name(item.name, rules).perhaps
    kinds = sorted(kinds_to_count_as(rules).items(), key=lambda kind: kind[1] != likeliest)
    choices = tuple(Choice(name, finding.tag(key)) for name, key in kinds[:25])
    return Menu(say("Counts as…"), clicks.CountAs(character.id, item.tag), choices)


def _what_it_counts_as(item: Item, rules: Ruleset) -> Text:
    return full_stop(counts_as(item.name, rules.numbers(FightNumbers).kinds.get(kind_of(item, rules) or "")))


def ask_what_it_counts_as(context: Context, character: Character, item: Item) -> Notice:
    rules = context.rules_for(character)
    controls = (_menu_of_kinds(character, item, rules), Button(say("Back"), clicks.OpenPart(character.id, "gear")))
    return Notice(_what_it_counts_as(item, rules), controls=controls, tone="secret")


def with_its_kind(context: Context, character: Character, got: Item, reply: Reply) -> Reply:
    """Say which weapon or armour new gear is, unless that is its very name, and offer a choice where it was guessed."""
    rules, notice = context.rules_for(character), reply.public or reply.private
    item = next(held for held in character.sheet.gear if held.stacks_with(got))
    reading, name = read_name(item.name, rules), rules.numbers(FightNumbers).kinds.get(kind_of(item, rules) or "")
    if not (name or reading.perhaps) or (name and spellings(name) & spellings(item.name)):
        return reply
    assert isinstance(notice, Notice)
    menu = (_menu_of_kinds(character, item, rules),) if reading.guessed and not item.counts_as else ()
    notice = replace(notice, lines=(_what_it_counts_as(item, rules),), controls=menu)
    return replace(reply, public=notice) if reply.public else private(notice)


def _holder(context: Context, which_character: str | None) -> Character:
    return able_to(context, finding.character(context, which_character), Doing.HANDLE)


def _pair(context: Context, which_character: str | None, recipient: str) -> tuple[Character, Character]:
    giver = _holder(context, which_character)
    taker = finding.character(context, recipient, Right.NAME)
    if giver is taker:
        raise Refusal(say("{name} already has it. Name another character.", name=giver.name))
    finding.in_one_campaign(giver, taker)
    for one in (giver, finding.living(taker)):
        if not one.seen:
            finding.presentable(one)
    return giver, taker


def _with_gift(context: Context, taker: Character, gift: Item | int) -> AnySheet | None:
    """None if it does not fit a sheet that the caller cannot see, where a refusal would tell what is on it."""
    try:
        if isinstance(gift, Item):
            return taker.sheet.but(gear=stow(taker.sheet.gear, gift))
        return taker.sheet.but(cents=pay(taker.sheet.cents, gift, taker.name, context.rules_for(taker).currency))
    except Refusal:
        if may(context, taker, Right.FRONT):
            raise
        return None


def _hand_over(context: Context, gift: Item | int, giver: Character, gave: AnySheet, taker: Character) -> Gave:
    facts = Gave(who=giver.name, gift=gift, to=taker.name, currency=context.rules_for(giver).currency)
    got = _with_gift(context, taker, gift)
    with together(context):
        key = record(context, giver, facts, "public", sheet=gave)
        record(context, taker, Received(of=facts), sheet=got)
    if got is None:
        note(context, taker, NoRoom(who=taker.name, gift=facts), tell_gms=True, actor_id=None)
    if isinstance(gift, Item):
        loads.carry(context, key, giver, taker, [(gift, gift)])
    return facts


@writes
def add_gear(
    context: Context, name: str, count: int, back: bool, which_character: str | None, typed_kind: str | None = None
) -> Reply:
    character = _holder(context, which_character)
    item = Item(name=tidy(name), count=count, back=back, counts_as=kind_typed(typed_kind, context.rules_for(character)))
    sheet = character.sheet.but(gear=stow(character.sheet.gear, item))
    reply = changed(context, character, GearGot(who=character.name, item=item), sheet, _SEE_IT_ALL, back=back)
    return with_its_kind(context, character, item, reply)


@writes
def count_as(context: Context, character_id: str, item_tag: str, kind_tag: str) -> Reply:
    character = _holder(context, character_id)
    rules, (_, item) = context.rules_for(character), tagged(character, item_tag)
    kind = next((key for key in kinds_to_count_as(rules).values() if finding.tag(key) == kind_tag), None)
    if kind is None:
        raise Refusal(say("The campaign no longer has that weapon or armour. Choose another."))
    if kind == item.counts_as:
        return private(Notice(_what_it_counts_as(item, rules)))
    gear = tuple(held.but(counts_as=kind) if held is item else held for held in character.sheet.gear)
    facts = GearCounted(who=character.name, item=item.name, counts_as=rules.numbers(FightNumbers).kinds.get(kind))
    return changed(context, character, facts, character.sheet.but(gear=gear), _SEE_IT_ALL, back=item.back)


@writes
def remove_gear(context: Context, name: str, count: int, which_character: str | None) -> Reply:
    character = _holder(context, which_character)
    gear, item = take(character.sheet.gear, name, count)
    facts, next_step = GearLost(who=character.name, item=item), say("Take it back with `/character undo`.")
    return changed(context, character, facts, character.sheet.but(gear=gear), next_step, back=item.back)


@writes
def move_gear(context: Context, name: str, which_character: str | None) -> Reply:
    character = _holder(context, which_character)
    gear, item = take(character.sheet.gear, name, None)
    facts = GearMoved(who=character.name, item=item.but(back=not item.back))
    key = record(context, character, facts, sheet=character.sheet.but(gear=stow(gear, facts.item)))
    loads.carry(context, key, character, character, [(item, facts.item)])
    return private(replace(notice_of(facts, _SEE_IT_ALL), tone="secret"))


@writes
def give_gear(context: Context, name: str, recipient: str, count: int, which_character: str | None) -> Reply:
    giver, taker = _pair(context, which_character, recipient)
    gear, item = take(giver.sheet.gear, name, count)
    if item.back:
        # Whether it fitted would tell the giver what the other keeps on the back.
        raise Refusal(
            say("{item} is on the back of the sheet. Bring it out with `/gear move`, then give it.", item=item.name)
        )
    facts = _hand_over(context, item, giver, giver.sheet.but(gear=gear), taker)
    return Reply(public=notice_of(facts, _SEE_IT_ALL))


@reads
def list_gear(context: Context, which_character: str | None) -> Reply:
    character = finding.character(context, which_character, Right.FRONT)
    gear = tuple(item for item in character.sheet.gear if not item.back or may(context, character, Right.BACK))
    lines = [counted(name, item.count) for name, item in gear_labels(gear).items()]
    heading = say("{name} has {money} and this gear:") if lines else say("{name} has {money} and no gear.")
    heading = heading.filled(
        name=character.name, money=dollars(character.sheet.cents, context.rules_for(character).currency)
    )
    return private(Notice(heading, tuple(lines), say("Change it with `/gear buy`, `/gear add` and `/money add`.")))


def _split(context: Context, amount: str, sign: int, why: str | None) -> Reply:
    """A gain or a cost, shared by the party to the cent."""
    campaign = finding.gm_campaign(context)
    party, currency = members(context, campaign), context.rules(campaign).currency
    total = read_money(amount, currency)
    lines: list[Text] = []
    with together(context):
        for member, share in zip(party, shares(total, len(party)), strict=True):
            if share:
                purse = pay(member.sheet.cents, sign * share, member.name, currency)
                facts = MoneyChanged(who=member.name, cents=sign * share, reason=why, currency=currency)
                record(context, member, facts, sheet=member.sheet.but(cents=purse))
                lines.append(labelled(member.name, dollars(share, currency)))
    heading = say("The party shares {money}.") if sign > 0 else say("The party pays {money} between them.")
    listed = (why or "", *first_of(lines, _MOST_SHARES_LISTED))
    return context.announce(campaign, Notice(heading.filled(money=dollars(total, currency)), listed))


@writes
def change_money(context: Context, amount: str, sign: int, reason: str | None, which_character: str | None) -> Reply:
    why = tidy(reason, 100) if reason else None
    if is_the_party(context, which_character):
        return _split(context, amount, sign, why)
    character = _holder(context, which_character)
    currency = context.rules_for(character).currency
    cents = sign * read_money(amount, currency)
    sheet = character.sheet.but(cents=pay(character.sheet.cents, cents, character.name, currency))
    facts = MoneyChanged(who=character.name, cents=cents, reason=why, currency=currency)
    return changed(context, character, facts, sheet, say("That leaves {money}.", money=dollars(sheet.cents, currency)))


@writes
def give_money(context: Context, amount: str, recipient: str, which_character: str | None) -> Reply:
    giver, taker = _pair(context, which_character, recipient)
    currency = context.rules_for(giver).currency
    cents = read_money(amount, currency)
    gave = giver.sheet.but(cents=pay(giver.sheet.cents, -cents, giver.name, currency))
    facts = _hand_over(context, cents, giver, gave, taker)
    purses = [dollars(one.sheet.cents, currency) for one in (giver, taker)]
    left: Text = ""
    if giver.public and taker.public:
        left = say("That leaves them {one} and {other}.", one=purses[0], other=purses[1])
    elif giver.public:
        left = say("That leaves {money}.", money=purses[0])
    return Reply(public=notice_of(facts, left))
