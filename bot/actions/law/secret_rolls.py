"""The secret rolls. Each die is thrown once, and judged against the chance of the moment until its adventure starts."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.orm import undefer

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.rulesets import rules_of
from bot.actions.law.trails import Trails
from bot.actions.law.visitors import give_sheets
from bot.actions.saving.recording import owe
from bot.actions.story import leads
from bot.storage import queries
from bot.storage.models import Adventure, Campaign, Character, Visitor
from rules.law import pursuit
from rules.law.pursuit import MOST_ROLLS, Earlier, Kind, SecretRoll, Visiting, Void
from rules.words.errors import Refusal
from rules.words.messages import say

# For this many of the party. The others' hunters are named once they come, or once `/gm hunters` shows them.
_NAMED_ON_A_MISS = 20


def due(character: Character) -> list[Kind]:
    """The rolls that a member of the party gets, in the order of their dice."""
    kinds: list[Kind] = []
    if character.sheet.wanted and character.sheet.wanted.at_large:
        kinds.append("pursuit")
    if character.sheet.secret_past:
        kinds.append("acquaintance")
    return kinds


def _record_for(character: Character, kind: Kind) -> int:
    return character.sheet.record_number if kind == "pursuit" else 0


def missing(party: Sequence[Character], rolls: Sequence[SecretRoll]) -> list[tuple[Character, Kind]]:
    made = {(roll.character_id, roll.kind, roll.record) for roll in rolls if not roll.void}
    return [(one, kind) for one in party for kind in due(one) if (one.id, kind, _record_for(one, kind)) not in made]


def party_to_roll_for(context: Context, campaign: Campaign) -> Sequence[Character]:
    ids = queries.party_ids(context.session, campaign)
    if len(ids) > limits.LARGEST_PARTY:
        raise Refusal(
            say(
                "An adventure takes a party of {most}, and this one has {size}.",
                most=limits.LARGEST_PARTY,
                size=len(ids),
            ),
            say("Bench those who are not playing with `/gm party`."),
        )
    return queries.characters(context.session, Character.id.in_(ids))


class Moment:
    """How things stand now for the characters of some rolls, and for any others who are about to get one."""

    def __init__(
        self, context: Context, campaign: Campaign, rolls: Sequence[SecretRoll], others: Collection[Character] = ()
    ) -> None:
        ids = {roll.character_id for roll in rolls} | {one.id for one in others}
        self.context = context
        self.campaign = campaign
        self.characters = queries.characters_by_id(context.session, self.campaign, ids)
        self.party_ids = queries.party_ids(context.session, self.campaign)
        self.trails = Trails(context, self.campaign, ids)

    def why_void(self, roll: SecretRoll) -> Void | None:
        """Why nobody would come for the roll's character now, if that is so."""
        character = self.characters.get(roll.character_id)
        if character and character.status == "dead":
            return "dead"
        if character is None or character.id not in self.party_ids:
            return "left"
        sheet = character.sheet
        if roll.kind == "acquaintance":
            return None if sheet.secret_past else "no past"
        if sheet.record_number < roll.record:
            return "undone"
        if sheet.wanted is None or sheet.record_number != roll.record:
            return "pardoned"
        return None if sheet.wanted.at_large else "jailed"


def _judged(moment: Moment, roll: SecretRoll) -> SecretRoll:
    """With its chance and result as of now."""
    if void := moment.why_void(roll):
        return roll.but(void=void)
    character = moment.characters[roll.character_id]
    rules = rules_of(moment.campaign)
    roll = roll.but(void=None, character=character.name, draft=not character.public)
    if roll.kind == "acquaintance":
        return pursuit.judge_acquaintance(roll, rules, moment.context.die)
    assert character.sheet.wanted
    # The new hunter whom this very roll brings does not turn it into a roll for hunters.
    own = [one for one in moment.trails.on_the_trail(character) if one.id in roll.newcomer_ids]
    return pursuit.judge_pursuit(roll, character.sheet.wanted, moment.trails.remaining(character) - len(own), rules)


def _with_newcomers(moment: Moment, roll: SecretRoll) -> SecretRoll:
    """Name the new people whom a hit brings, or call off those whom it no longer brings."""
    brings_them = roll.stands and roll.reason != "hunters"
    if brings_them and not moment.trails.among(roll.newcomer_ids):
        character = moment.characters[roll.character_id]
        named = [moment.trails.add(character, roll.reason) for _ in range(roll.newcomers)]
        roll = roll.but(newcomer_ids=tuple(one.id for one in named))
    for newcomer in moment.trails.among(roll.newcomer_ids):
        newcomer.called_off = not brings_them
    return roll


def _who_comes(moment: Moment, roll: SecretRoll) -> list[Visitor]:
    if not roll.stands:
        return []
    if roll.reason != "hunters":
        return moment.trails.among(roll.newcomer_ids)
    return moment.trails.on_the_trail(moment.characters[roll.character_id])


def _with_visitors(moment: Moment, rolls: Sequence[SecretRoll], named_anyway: Sequence[Character]) -> list[SecretRoll]:
    """Judged rolls, with who comes by each. Hunters are named for a hit, and for any character in `named_anyway`."""
    hunted = [moment.characters[roll.character_id] for roll in rolls if roll.stands and roll.reason == "hunters"]
    for character in (*named_anyway, *hunted):
        moment.trails.name_hunters(character)
    rolls = [_with_newcomers(moment, roll) for roll in rolls]
    briefed = {one.id for roll in rolls for one in roll.visitors}
    coming = [visitor for roll in rolls for visitor in _who_comes(moment, roll) if visitor.id not in briefed]
    others = [hunter for character in named_anyway for hunter in moment.trails.hunters_of(character)]
    give_sheets(moment.context, moment.campaign, [*coming, *others])
    return [roll.but(visitors=tuple(map(visiting, _who_comes(moment, roll)))) for roll in rolls]


def visiting(visitor: Visitor) -> Visiting:
    return Visiting(id=visitor.id, person=visitor.person, gone=visitor.gone)


def _marking_the_replaced(rolls: Sequence[SecretRoll]) -> tuple[SecretRoll, ...]:
    pursued = {roll.character_id for roll in rolls if roll.kind == "pursuit" and not roll.void}
    return tuple(
        roll.but(void="replaced") if roll.void in ("pardoned", "undone") and roll.character_id in pursued else roll
        for roll in rolls
    )


def _die_for(context: Context, adventure: Adventure, character: Character, kind: Kind) -> SecretRoll:
    """A roll that is yet to be judged. One that was void at the start lends its die, so that none is thrown twice."""
    record = _record_for(character, kind)
    for roll in adventure.rolls:
        if (roll.character_id, roll.kind, roll.record) == (character.id, kind, record):
            return roll.but(earlier=None)
    return SecretRoll(
        character_id=character.id,
        character=character.name,
        draft=not character.public,
        record=record,
        reason="hunters" if kind == "pursuit" else "acquaintance",
        face=context.die(100),
        chance=0,
    )


def roll_missing(context: Context, adventure: Adventure) -> int:
    """Roll for whoever in the party has not been rolled for, and say how many rolls that was."""
    party = party_to_roll_for(context, adventure.campaign)
    to_roll = missing(party, adventure.rolls)[: MOST_ROLLS - len(adventure.rolls)]
    if not to_roll:
        return 0
    moment = Moment(context, adventure.campaign, adventure.rolls, party)
    # The book's dice come first, and only then the house's names and faces.
    rolls = [_judged(moment, _die_for(context, adventure, character, kind)) for character, kind in to_roll]
    adventure.rolls += tuple(_with_visitors(moment, rolls, party[:_NAMED_ON_A_MISS]))
    if adventure.phase == "upcoming":
        adventure.rolls = _marking_the_replaced(adventure.rolls)
    return len(rolls)


def _visit(roll: SecretRoll) -> tuple[bool, set[str]]:
    """What a GM plans around: whether anyone comes, and who."""
    return roll.stands, {one.id for one in roll.visitors if not one.gone}


def judge_again(context: Context, adventure: Adventure) -> bool:
    """Bring an upcoming adventure's rolls up to the moment, and say whether that changed who comes."""
    if adventure.phase != "upcoming" or not adventure.rolls:
        return False
    moment = Moment(context, adventure.campaign, adventure.rolls)
    judged = _with_visitors(moment, [_judged(moment, roll) for roll in adventure.rolls], ())
    changed = False
    for at, old in enumerate(adventure.rolls):
        if _visit(old) != _visit(judged[at]):
            judged[at] = judged[at].but(earlier=Earlier(chance=old.chance, void=old.void, coming=old.coming))
            changed = True
    adventure.rolls = _marking_the_replaced(judged)
    return changed


def draw_leads(context: Context, adventure: Adventure) -> bool:
    """Bring the leads up to the moment, and say whether they changed. It follows the rolls, which say who is coming."""
    party = queries.party(context.session, adventure.campaign)[: limits.LARGEST_PARTY]
    trails = Trails(context, adventure.campaign, [one.id for one in party])
    coming = {visitor.id for roll in adventure.rolls for visitor in roll.visitors}
    behind = {
        member.id: [hunter.person.name for hunter in trails.on_the_trail(member) if hunter.id not in coming]
        for member in party
    }
    return leads.draw(context, adventure, party, behind)


def send_briefing(context: Context, adventure: Adventure) -> None:
    owe(context, adventure.campaign, [gm.user_id for gm in adventure.campaign.gms], adventure_id=adventure.id)


def brief_again_if_changed(context: Context, adventure: Adventure) -> None:
    """Judge an upcoming adventure's rolls again, and brief the GMs if that changes who comes."""
    if judge_again(context, adventure):
        draw_leads(context, adventure)
        send_briefing(context, adventure)


def follow_changes(context: Context) -> None:
    """After any write, the GMs get the next adventure's briefing again if who comes has changed.

    The caller may be a player, so this never refuses, leaves no event and changes nothing in the reply.
    """
    campaign_ids = {character.campaign_id for character in context.changed if character.campaign_id}
    if not context.writing:
        return
    if context.about and context.about.had_upcoming_adventure:
        campaign_ids.add(context.about.id)
    elif context.about:
        campaign_ids.discard(context.about.id)
    if not campaign_ids:
        return
    upcoming = select(Adventure).where(
        Adventure.campaign_id.in_(campaign_ids), Adventure.phase == "upcoming", Adventure.id != context.up_to_date
    )
    for adventure in context.session.scalars(upcoming.options(undefer(Adventure.rolls))).all():
        # Deleting one's data reaches servers other than the caller's.
        there = replace(context, caller=replace(context.caller, server_id=adventure.campaign.server_id))
        brief_again_if_changed(there, adventure)
