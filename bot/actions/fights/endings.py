"""Ending a shootout, and looting those who lost it."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import require_gm
from bot.actions.fights import loads
from bot.actions.fights.fight import Fight, latest_of_callers, meant
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, can, states_of
from bot.actions.saving.recording import note, notice_of, record, together
from bot.actions.story import extras
from bot.events.base import Received
from bot.events.fights import Looted, ShootoutEnded
from bot.results import Notice, Reply, clicks, private
from bot.results.fight_questions import (
    EndQuestion,
    LootQuestion,
    Pockets,
)
from bot.results.fights import Named, ShootoutAccount
from bot.storage.models import Character
from rules.core.belongings import Item, counted, gear_labels, pay, shares, stow
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.wording import dollars, full_stop, labelled


@writes
def end(context: Context, board_id: str | None = None, *, sure: bool = False) -> Reply:
    fight = meant(context, board_id)
    require_gm(context, fight.board.campaign)
    if fight.scene().contested and not sure:
        return private(EndQuestion(fight.board.id))
    fight.board.open = False
    fighters = tuple(map(fight.as_the_table_sees, fight.took_part))
    standing = [one for one in fighters if one.condition not in ("down", "dying", "dead")]
    ended = ShootoutEnded(
        rounds=fight.state.round,
        fighters=tuple(one.name for one in fighters),
        down=tuple(one.name for one in fighters if one.condition in ("down", "dying")),
        dead=tuple(one.name for one in fighters if one.condition == "dead"),
        surrendered=tuple(one.name for one in standing if one.out == "surrendered"),
        tied=tuple(one.name for one in standing if one.out == "tied"),
        fled=tuple(one.name for one in standing if one.out == "fled"),
    )
    note(context, fight.board.campaign, ended)
    fight.state = fight.state.but(earlier=(), orders={})
    had_extras = extras.after_a_fight(context, fight.board)
    return Reply(
        public=ShootoutAccount(
            fight.board.id, ended.rounds, fighters, fight.spoils, fight.board.campaign_id, had_extras
        ),
        private=Notice(say("Done.")) if sure else None,
        replace=sure,
        channel_id=fight.channel_id,
        board=fight.posted(),
    )


def _things(fight: Fight, victim: Character) -> dict[str, Text]:
    """By the value that stands for each."""
    sheet = victim.sheet
    things = {clicks.THE_MONEY: dollars(sheet.cents, fight.rules.currency)} if sheet.cents else {}
    return things | {item.tag: counted(label, item.count) for label, item in gear_labels(sheet.gear).items()}


def _tag_of_all(victim: Character) -> str:
    return finding.tag(f"{victim.sheet.cents} {[(item.tag, item.count) for item in victim.sheet.gear]}")


def _beaten_foes(fight: Fight) -> list[Character]:
    """Those with something left. Looting them all at once must not strip a fallen friend."""
    foes = {one.character for one in fight.state.fighters if one.side == "foes"}
    return [one for one in fight.helpless if one.npc and one.id in foes and _things(fight, one)]


def _tag_of_foes(foes: list[Character]) -> str:
    return finding.tag(" ".join(map(_tag_of_all, foes)))


def _pockets(fight: Fight) -> Pockets:
    victims = ((Named(one.id, one.name), tuple(_things(fight, one).values())) for one in fight.helpless)
    foes = _beaten_foes(fight)
    return Pockets(
        fight.board.id,
        tuple((one, things) for one, things in victims if things),
        foes_had=_tag_of_foes(foes),
        takers=tuple(Named(one.id, one.name) for one in _takers(fight)) if foes else (),
        money_to_share=any(one.sheet.cents for one in foes) and any(not one.npc for one in _takers(fight)),
    )


@reads
def offer_loot(context: Context, board_id: str) -> Reply:
    return private(_pockets(latest_of_callers(context, board_id)))


def _victim(fight: Fight, victim_id: str) -> Character:
    if victim := next((one for one in fight.helpless if one.id == victim_id), None):
        return victim
    raise Refusal(say("Only someone who is down, dead, tied or has surrendered can be looted."))


def _takers(fight: Fight) -> list[Character]:
    """Players' characters first."""
    free = (one for one in fight.visible if not states_of(fight.context, one, fight.board))
    return sorted((one for one in free if can(fight.context, one, Doing.HANDLE)), key=lambda one: one.npc)


@reads
def ask_for_loot(context: Context, board_id: str, victim_id: str) -> Reply:
    fight = latest_of_callers(context, board_id)
    victim, takers = _victim(fight, victim_id), _takers(fight)
    if not takers:
        raise Refusal(say("Nobody in the shootout is free to take anything. Use `/gear give`."))
    who = tuple(Named(one.id, one.name) for one in takers)
    things, had = _things(fight, victim), _tag_of_all(victim)
    return Reply(form=LootQuestion(board_id, Named(victim.id, victim.name), things, had, who))


def _take(fight: Fight, victim: Character, taker: Character, gear: list[Item], cents: int) -> Looted:
    context, currency = fight.context, fight.rules.currency
    got = taker.sheet.but(cents=pay(taker.sheet.cents, cents, taker.name, currency))
    in_sight = tuple(item.but(back=False) for item in gear)
    for item in in_sight:
        got = got.but(gear=stow(got.gear, item))
    kept = tuple(item for item in victim.sheet.gear if item not in gear)
    left = victim.sheet.but(gear=kept, cents=victim.sheet.cents - cents)
    facts = Looted(who=victim.name, by=taker.name, gear=in_sight, cents=cents, currency=currency)
    with together(context):
        key = record(context, victim, facts, sheet=left, quietly=True)
        record(context, taker, Received(of=facts), sheet=got, quietly=True)
    loads.carry(context, key, victim, taker, list(zip(gear, in_sight, strict=True)))
    return facts


@writes
def loot(context: Context, board_id: str, victim_id: str, had: str, what: str, taker_id: str) -> Reply:
    fight = latest_of_callers(context, board_id)
    victim = _victim(fight, victim_id)
    taker = next((one for one in _takers(fight) if one.id == taker_id), None)
    gear = [item for item in victim.sheet.gear if what in (clicks.EVERYTHING, item.tag)]
    cents = victim.sheet.cents if what in (clicks.EVERYTHING, clicks.THE_MONEY) else 0
    if taker is None or had != _tag_of_all(victim) or not (gear or cents):
        raise Refusal(say("Things have changed since that form was opened, so nothing was taken. Search again."))
    facts = _take(fight, victim, taker, gear, cents)
    return Reply(public=notice_of(facts), private=_pockets(fight), replace=True, channel_id=fight.channel_id)


def _share_the_money(fight: Fight, foes: list[Character], party: list[Character]) -> Notice:
    """The purses are pooled, and split to the cent."""
    total, currency = sum(one.sheet.cents for one in foes), fight.rules.currency
    lines = []
    for member, share in zip(party, shares(total, len(party)), strict=True):
        lines.append(labelled(member.name, dollars(share, currency)))
        owed = share
        for foe in foes:
            if cents := min(owed, foe.sheet.cents):
                _take(fight, foe, member, [], cents)
                owed -= cents
    return Notice(say("The party shares {money}.", money=dollars(total, currency)), tuple(lines))


@writes
def loot_the_foes(context: Context, board_id: str, had: str, taker_id: str) -> Reply:
    """One taker gets all that they have. With none, the players' characters who are free share the money."""
    fight = latest_of_callers(context, board_id)
    foes = _beaten_foes(fight)
    takers = [one for one in _takers(fight) if one.id == taker_id or not (taker_id or one.npc)]
    if not (foes and takers) or had != _tag_of_foes(foes):
        raise Refusal(say("Things have changed since that form was opened, so nothing was taken. Search again."))
    with together(context):
        if taker_id:
            taken = [_take(fight, one, takers[0], list(one.sheet.gear), one.sheet.cents) for one in foes]
            news = Notice(full_stop(taken[0].told), tuple(full_stop(facts.told) for facts in taken[1:]))
        else:
            news = _share_the_money(fight, foes, takers)
    return Reply(public=news, private=_pockets(fight), replace=True, channel_id=fight.channel_id)
