"""Bringing someone in, and the three ways out of jail."""

from dataclasses import replace

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.fights.fight import latest_of_callers
from bot.actions.fights.shootouts import free_party, leave
from bot.actions.law.hunters import make_room_for
from bot.actions.law.wanted import audience_of_poster, poster_of
from bot.actions.lookup import finding
from bot.actions.saving.recording import record, together
from bot.events import Facts
from bot.events.law import Captured, Escaped, Hanged, Released, RewardPaid
from bot.results import Notice, RefusalWithButtons, Reply, Result, clicks, private
from bot.results.controls import Button
from bot.storage.models import Character
from rules.core.belongings import pay
from rules.core.record import Record
from rules.law.capture import escaped, reward_for, shares
from rules.law.pursuit import roll_hunters
from rules.law.writing import with_more_hunters
from rules.words.errors import Refusal
from rules.words.messages import Text, present, say, say_counted
from rules.words.names import fold, spellings
from rules.words.wording import dollars, first_of, full_stop

# What `by` takes besides a character: the value that is sent, and its name.
THE_PARTY, THE_LAW = "the party", "the law"
GROUPS = {THE_PARTY: say("The party"), THE_LAW: say("The law (nobody at the table is paid)")}

_UNDO = say("Take it back with `/character undo`.")
_MOST_SHARES_LISTED = 10


def _group_meant(by: str) -> str | None:
    """By its name in any language, with or without the article and what is in brackets."""
    typed = fold(by.partition(" (")[0])
    names = ((group, spelt.partition(" (")[0]) for group, name in GROUPS.items() for spelt in spellings(name))
    return next((group for group, name in names if typed in (name, name.partition(" ")[2])), None)


def _known(character: Character) -> Character:
    """By name is enough."""
    if character.npc and not character.seen:
        show = Button(say("Show by name"), clicks.ShowNpcByName(character.id))
        raise RefusalWithButtons(say("{name} is still your secret.", name=character.name), show)
    return character if character.seen else finding.presentable(character)


def _captors(context: Context, captive: Character, by: str | None) -> list[Character]:
    assert captive.campaign
    group = _group_meant(by) if by else THE_PARTY if captive.npc else THE_LAW
    if group == THE_LAW:
        return []
    if group == THE_PARTY:
        if free := [one for one in free_party(context, captive.campaign) if one is not captive]:
            return free
        raise Refusal(say("Nobody in the party is free to take the reward. Give `by` a name, or `the law`."))
    captor = _known(finding.living(finding.gm_character(context, by or "", captive.campaign.id)))
    if captor is captive:
        raise Refusal(say("Nobody is paid for giving themselves up. Give `by` another name, or `the law`."))
    return [captor]


def _ways_out(captive: Character) -> tuple[Button, ...]:
    if not captive.living:
        return ()
    return (
        Button(say("Escape"), clicks.Escape(captive.id)),
        Button(say("Release"), clicks.Release(captive.id)),
        Button(say("Gallows"), clicks.Hang(captive.id), "grave"),
    )


def _already_in(captive: Character) -> Reply:
    told = say("{name} has already been brought in. Nothing more is paid.", name=captive.name)
    return private(Notice(told, controls=_ways_out(captive)))


def _pay(context: Context, captive: Character, captors: list[Character], reward: int, currency: str) -> list[Text]:
    payments: list[Text] = []
    for captor, cents in zip(captors, shares(reward, len(captors)), strict=True):
        facts = RewardPaid(who=captor.name, cents=cents, captive=captive.name, currency=currency)
        purse = pay(captor.sheet.cents, cents, captor.name, currency)
        record(context, captor, facts, sheet=captor.sheet.but(cents=purse))
        payments.append(say("{name} gets {money}.", name=captor.name, money=dollars(cents, currency)))
    return payments


@writes
def capture(context: Context, which_character: str, by: str | None, campaign: str | None) -> Reply:
    captive = finding.gm_character(context, which_character, campaign)
    if (wanted := captive.sheet.wanted) is None:
        raise Refusal(say("The law does not want {name}.", name=captive.name), say("Write a record with `/gm wanted`."))
    if not wanted.at_large:
        return _already_in(captive)
    if _known(captive).status != "dead":
        finding.living(captive)
    return _take_one(context, captive, _captors(context, captive, by))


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
    jail = say("By a house rule, nobody hunts a prisoner. Run this command again to get these buttons back.")
    to_the_law = say("Nobody at the table is paid. To pay someone, undo this and give `by`.")
    done = Notice(
        full_stop(facts.told),
        present(to_the_law if facts.reward and not captors else None, jail if facts.alive else None),
        _UNDO,
        _ways_out(captive),
    )
    return context.announce(captive.campaign, replace(poster_of(context, captive, stamped), news=news), done)


@writes
def hand_over(context: Context, board_id: str, whom: str) -> Reply:
    """All the wanted of a shootout's losing side. The players' characters who won it share the rewards."""
    fight = latest_of_callers(context, board_id)
    if fight.spoils.wanted != whom:
        raise Refusal(say("Things have changed since that button was drawn. See `/bounties`, or use `/gm capture`."))
    captives, captors = fight.beaten_outlaws, [one for one in fight.winners if not one.npc]
    if len(captives) == 1:
        return _take_one(context, captives[0], captors)
    first, *news = (line for captive in captives for line in _bring_in(context, captive, captors)[1])
    done = Notice(say("Done."), (say("Use `/gm capture` for an escape, a release or the gallows."),), _UNDO)
    return context.announce(fight.board.campaign, Notice(first, tuple(news)), done)


def _prisoner(context: Context, character_id: str) -> tuple[Character, Record]:
    prisoner = finding.living(finding.gm_character(context, character_id))
    if prisoner.sheet.wanted is None or prisoner.sheet.wanted.at_large:
        raise Refusal(say("{name} is no longer in jail. See `/character history`.", name=prisoner.name))
    return prisoner, prisoner.sheet.wanted


def _settled(context: Context, prisoner: Character, facts: Facts, shown: Result, *lines: Text) -> Reply:
    done = Notice(full_stop(facts.told), lines, _UNDO)
    reply = context.announce(prisoner.campaign, shown, done) if prisoner.seen else private(shown)
    return replace(reply, replace=True)


@writes
def escape(context: Context, character_id: str) -> Reply:
    prisoner, old = _prisoner(context, character_id)
    leave(context, prisoner)
    rules = context.rules_for(prisoner)
    fresh = roll_hunters(old.category, rules, context.die)
    new = with_more_hunters(escaped(old, rules), fresh)
    facts = Escaped(who=prisoner.name, hunters=fresh)
    key = record(context, prisoner, facts, audience_of_poster(prisoner), sheet=prisoner.sheet.but(wanted=new))
    make_room_for(context, prisoner, fresh, old, key)
    joined = say_counted("{count} more hunter takes up the trail.", "{count} more hunters take up the trail.", fresh)
    shown = replace(poster_of(context, prisoner, new), news=(full_stop(facts.told), joined))
    return _settled(context, prisoner, facts, shown, say("See who is on the trail with `/gm hunters`."))


@writes
def release(context: Context, character_id: str) -> Reply:
    prisoner, _ = _prisoner(context, character_id)
    leave(context, prisoner)
    facts = Released(who=prisoner.name)
    record(context, prisoner, facts, audience_of_poster(prisoner), sheet=prisoner.sheet.but(wanted=None))
    return _settled(context, prisoner, facts, Notice(full_stop(facts.told), tone="good"))


@writes
def hang(context: Context, character_id: str) -> Reply:
    prisoner, old = _prisoner(context, character_id)
    facts, stamped = Hanged(who=prisoner.name), old.but(custody="gallows")
    record(
        context, prisoner, facts, audience_of_poster(prisoner), sheet=prisoner.sheet.but(wanted=stamped), status="dead"
    )
    shown = replace(poster_of(context, prisoner, stamped), news=(full_stop(facts.told),))
    return _settled(context, prisoner, facts, shown)
