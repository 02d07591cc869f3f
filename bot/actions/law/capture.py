"""Bringing someone in, and the three ways out of jail."""

from dataclasses import replace

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.fights.fight import latest_of_callers
from bot.actions.fights.shootouts import free_party, leave
from bot.actions.law.hunters import make_room_for
from bot.actions.law.wanted import audience_of_poster, poster_of
from bot.actions.lookup import finding
from bot.actions.lookup.groups import THE_LAW, THE_PARTY, group_meant, is_the_party, members
from bot.actions.lookup.states import in_jail
from bot.actions.saving.recording import record, together
from bot.events import Facts
from bot.events.law import Captured, Escaped, Hanged, Released, RewardPaid
from bot.results import Notice, RefusalWithButtons, Reply, Result, clicks, private
from bot.results.controls import Button
from bot.results.law import PartyJailed
from bot.storage.models import Campaign, Character
from rules.core.belongings import pay, shares
from rules.core.record import Record
from rules.law.capture import escaped, reward_for
from rules.law.numbers import LawNumbers
from rules.law.pursuit import roll_hunters
from rules.law.writing import with_more_hunters
from rules.words.errors import Refusal
from rules.words.messages import Text, present, say, say_counted
from rules.words.wording import all_of, dollars, first_of, full_stop, sentences

_UNDO = say("Take it back with `/character undo`.")
_MOST_SHARES_LISTED = 10


def _known(character: Character) -> Character:
    """By name is enough."""
    if character.npc and not character.seen:
        show = Button(say("Show by name"), clicks.ShowNpcByName(character.id))
        raise RefusalWithButtons(say("{name} is still your secret.", name=character.name), show)
    return character if character.seen else finding.presentable(character)


def _captors(context: Context, captives: list[Character], by: str | None) -> list[Character]:
    campaign = captives[0].campaign
    assert campaign
    by = by or (THE_PARTY if captives[0].npc else THE_LAW)
    group = group_meant(context, by)
    if group == THE_LAW:
        return []
    if group == THE_PARTY:
        if free := [one for one in free_party(context, campaign) if one not in captives]:
            return free
        raise Refusal(say("Nobody in the party is free to take the reward. Give `by` a name, or `the law`."))
    captor = _known(finding.living(finding.gm_character(context, by, campaign.id)))
    if captor in captives:
        raise Refusal(say("Nobody is paid for giving themselves up. Give `by` another name, or `the law`."))
    return [captor]


def _ways_out(context: Context, captive: Character) -> tuple[Button, ...]:
    if not captive.living:
        return ()
    ways = (Button(say("Escape"), clicks.Escape(captive.id)), Button(say("Release"), clicks.Release(captive.id)))
    if not context.rules_for(captive).numbers(LawNumbers).wanted.gallows:
        return ways
    return (*ways, Button(say("Gallows"), clicks.Hang(captive.id), "grave"))


def _already_in(context: Context, captive: Character) -> Reply:
    told = say("{name} has already been brought in. Nothing more is paid.", name=captive.name)
    return private(Notice(told, controls=_ways_out(context, captive)))


def _pay(context: Context, captive: Character, captors: list[Character], reward: int, currency: str) -> list[Text]:
    payments: list[Text] = []
    for captor, cents in zip(captors, shares(reward * 100, len(captors)), strict=True):
        facts = RewardPaid(who=captor.name, cents=cents, captive=captive.name, currency=currency)
        purse = pay(captor.sheet.cents, cents, captor.name, currency)
        record(context, captor, facts, sheet=captor.sheet.but(cents=purse))
        payments.append(say("{name} gets {money}.", name=captor.name, money=dollars(cents, currency)))
    return payments


@writes
def capture(context: Context, which_character: str, by: str | None, campaign: str | None) -> Reply:
    if is_the_party(context, which_character):
        return _take_the_party(context, finding.gm_campaign(context, campaign), by)
    captive = finding.gm_character(context, which_character, campaign)
    if (wanted := captive.sheet.wanted) is None:
        raise Refusal(say("The law does not want {name}.", name=captive.name), say("Write a record with `/gm wanted`."))
    if not wanted.at_large:
        return _already_in(context, captive)
    if _known(captive).status != "dead":
        finding.living(captive)
    return _take_one(context, captive, _captors(context, [captive], by))


def _bring_in(context: Context, captive: Character, captors: list[Character]) -> tuple[Captured, tuple[Text, ...]]:
    """Returns what happened, and the news for the table."""
    wanted, alive = captive.sheet.wanted, captive.status != "dead"
    assert wanted
    reward = reward_for(wanted, alive=alive)
    with together(context):
        payments = _pay(context, captive, captors, reward, wanted.currency) if captors and reward else []
        facts = Captured(who=captive.name, alive=alive, reward=reward, paid=len(payments), currency=wanted.currency)
        stamped = wanted.but(custody="jail" if alive else "body")
        record(context, captive, facts, "public", sheet=captive.sheet.but(wanted=stamped))
    unpaid = say("The poster says alive, so a body earns nothing.") if wanted.reward and not reward else None
    return facts, (full_stop(facts.told), *present(unpaid), *first_of(payments, _MOST_SHARES_LISTED))


def _take_one(context: Context, captive: Character, captors: list[Character]) -> Reply:
    facts, news = _bring_in(context, captive, captors)
    stamped = captive.sheet.wanted
    assert stamped
    jail = say("`/gm capture` brings these buttons back, and pays nothing twice.")
    to_the_law = say("Nobody at the table is paid. To pay someone, undo this and give `by`.")
    done = Notice(
        full_stop(facts.told),
        present(to_the_law if facts.reward and not captors else None, jail if facts.alive else None),
        _UNDO,
        _ways_out(context, captive),
    )
    return context.announce(captive.campaign, replace(poster_of(context, captive, stamped), news=news), done)


def _take_all(context: Context, captives: list[Character], captors: list[Character]) -> Notice:
    """Returns the news for the table."""
    with together(context):
        news = [sentences(*_bring_in(context, captive, captors)[1]) for captive in captives]
    return Notice(news[0], tuple(news[1:]))


def _jailed(context: Context, campaign: Campaign) -> list[Character]:
    return [one for one in members(context, campaign) if in_jail(one)]


def _tag_of(prisoners: list[Character]) -> str:
    return finding.tag(" ".join(one.name for one in prisoners))


def _take_the_party(context: Context, campaign: Campaign, by: str | None) -> Reply:
    """Those of it who are wanted and at large."""
    party = members(context, campaign)
    captives = [one for one in party if one.sheet.wanted and one.sheet.wanted.at_large]
    news = _take_all(context, captives, _captors(context, captives, by)) if captives else None
    prisoners = _jailed(context, campaign)
    if not prisoners:
        raise Refusal(say("The law wants nobody in the party."), say("Write a record with `/gm wanted`."))
    unwanted = tuple(one.name for one in party if one.sheet.wanted is None)
    jailed = PartyJailed(campaign.id, tuple(one.name for one in prisoners), _tag_of(prisoners), unwanted)
    return context.announce(campaign, news, jailed) if news else private(jailed)


@writes
def hand_over(context: Context, board_id: str, whom: str) -> Reply:
    """All the wanted of a shootout's losing side. The players' characters who won it share the rewards."""
    fight = latest_of_callers(context, board_id)
    if fight.spoils.wanted != whom:
        raise Refusal(say("Things have changed since that button was drawn. See `/bounties`, or use `/gm capture`."))
    captives, captors = fight.beaten_outlaws, [one for one in fight.winners if not one.npc]
    if len(captives) == 1:
        return _take_one(context, captives[0], captors)
    news = _take_all(context, captives, captors)
    done = Notice(say("Done."), (say("Use `/gm capture` to settle what becomes of each."),), _UNDO)
    return context.announce(fight.board.campaign, news, done)


def _prisoner(context: Context, character_id: str) -> tuple[Character, Record]:
    prisoner = finding.living(finding.gm_character(context, character_id))
    if prisoner.sheet.wanted is None or prisoner.sheet.wanted.at_large:
        raise Refusal(say("{name} is no longer in jail. See `/character history`.", name=prisoner.name))
    return prisoner, prisoner.sheet.wanted


def _settled(context: Context, prisoner: Character, facts: Facts, shown: Result, *lines: Text) -> Reply:
    done = Notice(full_stop(facts.told), lines, _UNDO)
    reply = context.announce(prisoner.campaign, shown, done) if prisoner.seen else private(shown)
    return replace(reply, replace=True)


def _break_out(context: Context, prisoner: Character) -> tuple[Escaped, Text]:
    """Returns what happened, and a line about the new hunters."""
    old = prisoner.sheet.wanted
    assert old
    leave(context, prisoner)
    rules = context.rules_for(prisoner)
    fresh = roll_hunters(old.category, rules, context.die)
    new = with_more_hunters(escaped(old, rules), fresh)
    facts = Escaped(who=prisoner.name, hunters=fresh)
    key = record(context, prisoner, facts, audience_of_poster(prisoner), sheet=prisoner.sheet.but(wanted=new))
    make_room_for(context, prisoner, fresh, old, key)
    joined = say_counted("{count} more hunter takes up the trail.", "{count} more hunters take up the trail.", fresh)
    return facts, joined


def _let_go(context: Context, prisoner: Character) -> Released:
    leave(context, prisoner)
    facts = Released(who=prisoner.name)
    record(context, prisoner, facts, audience_of_poster(prisoner), sheet=prisoner.sheet.but(wanted=None))
    return facts


@writes
def escape(context: Context, character_id: str) -> Reply:
    prisoner, _ = _prisoner(context, character_id)
    facts, joined = _break_out(context, prisoner)
    assert prisoner.sheet.wanted
    shown = replace(poster_of(context, prisoner, prisoner.sheet.wanted), news=(full_stop(facts.told), joined))
    return _settled(context, prisoner, facts, shown, say("See who is on the trail with `/gm hunters`."))


@writes
def release(context: Context, character_id: str) -> Reply:
    prisoner, _ = _prisoner(context, character_id)
    facts = _let_go(context, prisoner)
    return _settled(context, prisoner, facts, Notice(full_stop(facts.told), tone="good"))


@writes
def free_all(context: Context, campaign_id: str, whom: str, way: clicks.WayOut) -> Reply:
    """Everyone of the party who is in jail."""
    campaign = finding.gm_campaign(context, campaign_id)
    prisoners = _jailed(context, campaign)
    if _tag_of(prisoners) != whom:
        raise Refusal(say("Things have changed since that button was drawn. See `/bounties`, or use `/gm capture`."))
    lines: list[Text] = []
    with together(context):
        for prisoner in prisoners:
            if way == "escape":
                facts, joined = _break_out(context, prisoner)
                lines.append(sentences(full_stop(facts.told), joined))
            else:
                lines.append(full_stop(_let_go(context, prisoner).told))
    heading = say("Out of jail: {names}.", names=all_of(one.name for one in prisoners))
    news = Notice(heading, tuple(lines), tone="good")
    return replace(context.announce(campaign, news, Notice(say("Done."), next=_UNDO)), replace=True)


@writes
def hang(context: Context, character_id: str) -> Reply:
    prisoner, old = _prisoner(context, character_id)
    facts, stamped = Hanged(who=prisoner.name), old.but(custody="gallows")
    record(
        context, prisoner, facts, audience_of_poster(prisoner), sheet=prisoner.sheet.but(wanted=stamped), status="dead"
    )
    shown = replace(poster_of(context, prisoner, stamped), news=(full_stop(facts.told),))
    return _settled(context, prisoner, facts, shown)
