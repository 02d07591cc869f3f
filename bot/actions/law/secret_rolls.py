"""The secret rolls of an adventure: each die is thrown once, and judged against the chance of the moment."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import contains_eager

from bot import limits
from bot.actions.base.context import Context
from bot.actions.law.trails import Trails
from bot.actions.law.visitors import give_sheets
from bot.storage import queries
from bot.storage.models import Adventure, Campaign, Character, SecretRoll, Visitor
from rules.law import pursuit
from rules.law.pursuit import Fate, JudgedRoll, Visiting, Void
from rules.words.errors import Refusal
from rules.words.messages import say

_IDS_A_QUERY = 500


def rolls_of(context: Context, adventure: Adventure, *conditions: ColumnElement[bool]) -> Sequence[SecretRoll]:
    theirs = select(SecretRoll).join(SecretRoll.character).options(contains_eager(SecretRoll.character))
    ordered = theirs.where(SecretRoll.adventure_id == adventure.id, *conditions).order_by(
        Character.number, SecretRoll.kind.desc()
    )
    return context.session.scalars(ordered).all()


def due(character: Character) -> set[str]:
    record = character.sheet.wanted
    reasons = (("pursuit", record and record.at_large), ("acquaintance", character.sheet.secret_past))
    return {kind for kind, applies in reasons if applies}


def _is_for_an_old_record(roll: SecretRoll) -> bool:
    sheet = roll.character.sheet
    return roll.kind == "pursuit" and (sheet.wanted is None or sheet.records != roll.record)


def missing(party: Sequence[Character], rolls: Sequence[SecretRoll]) -> dict[Character, set[str]]:
    made = {(roll.character, str(roll.kind)) for roll in rolls if not _is_for_an_old_record(roll)}
    return {one: {kind for kind in due(one) if (one, kind) not in made} for one in party}


def _fates(
    context: Context, adventure: Adventure, trails: Trails, character: Character, kinds: set[str]
) -> dict[str, Fate]:
    rules, fates = context.rules(adventure.campaign), {}
    if "pursuit" in kinds and (record := character.sheet.wanted):
        fates["pursuit"] = pursuit.roll_pursuit(record, trails.remaining(character), rules, context.die)
    if "acquaintance" in kinds:
        fates["acquaintance"] = pursuit.roll_acquaintance(rules, context.die)
    return fates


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


def roll_missing(context: Context, adventure: Adventure) -> int:
    """Roll for whoever in the party has not been rolled for, and say how many rolls that was."""
    party = party_to_roll_for(context, adventure.campaign)
    ids = [one.id for one in party]
    rolls, trails = rolls_of(context, adventure, Character.id.in_(ids)), Trails(context, adventure.campaign, party)
    made = {(roll.character, str(roll.kind)): roll for roll in rolls}
    # The book's dice come first, and only then the house's names and faces.
    fates = {one: _fates(context, adventure, trails, one, kinds) for one, kinds in missing(party, rolls).items()}
    visited = [one for one in party if any(fate.face <= fate.chance for fate in fates[one].values())]
    trails.name_hunters(party, likeliest=visited)
    for character, theirs in fates.items():
        for kind, fate in theirs.items():
            visitors = trails.add(character, fate.reason, fate.newcomers)
            # A new record's roll takes the place of the old one's.
            roll = made.get((character, kind)) or SecretRoll(adventure_id=adventure.id, character=character, kind=kind)
            roll.reason, roll.chance, roll.face = fate.reason, fate.chance, fate.face
            roll.record, roll.visitors = character.sheet.records, [visitor.id for visitor in visitors]
            context.session.add(made.setdefault((character, kind), roll))
    _catch_up(context, adventure, trails, [made[one, "pursuit"] for one in party if (one, "pursuit") in made])
    _give_sheets(context, adventure, trails, [*made.values()])
    return sum(map(len, fates.values()))


def visitors_of(context: Context, rolls: Sequence[SecretRoll], known: Iterable[Visitor] = ()) -> dict[str, Visitor]:
    """By id, from the oldest. Those already known are not read again."""
    ids = {one for roll in rolls for one in roll.visitors}
    found = [one for one in known if one.id in ids]
    unread = sorted(ids - {one.id for one in found})
    for start in range(0, len(unread), _IDS_A_QUERY):
        found += context.session.scalars(select(Visitor).where(Visitor.id.in_(unread[start : start + _IDS_A_QUERY])))
    return {one.id: one for one in sorted(found, key=lambda one: one.number)}


def _pursuit_now(
    context: Context, adventure: Adventure, trails: Trails, roll: SecretRoll
) -> tuple[Fate, Sequence[Visitor]] | None:
    """With those who would come on a hit, or None if it stands as it was rolled."""
    character, record = roll.character, roll.character.sheet.wanted
    # The new hunter whom this very roll brought does not turn it into a roll for hunters.
    if record is None or roll.brought_a_hunter:
        return None
    fate = pursuit.judge_pursuit(record, trails.remaining(character), context.rules(adventure.campaign), roll.face)
    return fate, [hunter for hunter in trails.hunters_of(character) if not hunter.gone]


def _catch_up(context: Context, adventure: Adventure, trails: Trails, pursuits: Sequence[SecretRoll]) -> None:
    current = [roll for roll in pursuits if not _is_for_an_old_record(roll) and "pursuit" in due(roll.character)]
    visited = [roll.character for roll in current if roll.face <= roll.chance]
    trails.name_hunters([roll.character for roll in current], likeliest=visited)
    for roll in current:
        if now := _pursuit_now(context, adventure, trails, roll):
            fate, coming = now
            if fate.newcomers:
                coming = trails.add(roll.character, fate.reason, fate.newcomers)
                roll.reason, roll.chance = fate.reason, fate.chance
            roll.visitors = [hunter.id for hunter in coming] if fate.face <= fate.chance else []


def _give_sheets(context: Context, adventure: Adventure, trails: Trails, rolls: Sequence[SecretRoll]) -> None:
    """Those who turn up come first."""
    others = [hunter for roll in rolls for hunter in trails.hunters_of(roll.character)]
    give_sheets(context, adventure.campaign, [*visitors_of(context, rolls, others).values(), *others])


def catch_up(context: Context, adventure: Adventure) -> None:
    """Name whoever has taken up a trail since the rolls, and store who is to come. For actions that write."""
    if adventure.phase == "ended":
        # It may have ended before briefings were frozen.
        adventure.settled = judge_all(context, adventure)
        return
    in_party = Character.id.in_(queries.party_ids(context.session, adventure.campaign))
    rolls = rolls_of(context, adventure, in_party)
    trails = Trails(context, adventure.campaign, {roll.character for roll in rolls})
    _catch_up(context, adventure, trails, [roll for roll in rolls if roll.kind == "pursuit"])
    _give_sheets(context, adventure, trails, rolls)


def _judged(
    context: Context,
    adventure: Adventure,
    roll: SecretRoll,
    party: Collection[str] | None,
    trails: Trails,
    visitors: Mapping[str, Visitor],
) -> JudgedRoll:
    character, record = roll.character, roll.character.sheet.wanted
    fate = Fate(roll.reason, roll.chance, roll.face)
    coming: Sequence[Visitor] = [visitors[one] for one in roll.visitors if one in visitors]
    void: Void | None = None
    if party is not None and character.id not in party:
        void = "left"
    elif party is not None and _is_for_an_old_record(roll):
        void = "pardoned"
    elif party is not None and roll.kind == "pursuit" and record and not record.at_large:
        void = "jailed"
    elif party is not None and roll.kind == "pursuit":
        fate, coming = _pursuit_now(context, adventure, trails, roll) or (fate, coming)
    elif party is not None and not character.sheet.secret_past:
        void = "no past"
    return JudgedRoll(
        character=character.name,
        draft=not character.public,
        reason=fate.reason,
        face=fate.face,
        chance=fate.chance,
        first_chance=roll.chance,
        void=void,
        dead_or_alive=record.dead_or_alive
        if record and roll.kind == "pursuit" and not _is_for_an_old_record(roll)
        else None,
        visitors=tuple(
            Visiting(person=one.person, gone=one.gone) for one in coming if fate.face <= fate.chance and not void
        ),
    )


def judged(
    context: Context, adventure: Adventure, rolls: Sequence[SecretRoll], party: Collection[str] | None
) -> tuple[JudgedRoll, ...]:
    """With no party, as they were rolled."""
    trails = Trails(context, adventure.campaign, {roll.character for roll in rolls})
    visitors = visitors_of(context, rolls)
    return tuple(_judged(context, adventure, roll, party, trails, visitors) for roll in rolls)


def hunters_coming(
    context: Context, adventure: Adventure, rolls: Sequence[SecretRoll]
) -> dict[SecretRoll, list[Visitor]]:
    """For each pursuit roll that stands as a hit, those who are still on the trail."""
    party = queries.party_ids(context.session, adventure.campaign)
    pursuits = [roll for roll in rolls if roll.kind == "pursuit" and roll.character_id in party]
    trails, coming = Trails(context, adventure.campaign, [roll.character for roll in pursuits]), {}
    for roll, verdict in zip(pursuits, judged(context, adventure, pursuits, party), strict=True):
        people = [one.person for one in verdict.visitors if not one.gone]
        if hunters := [one for one in trails.hunters_of(roll.character) if not one.gone and one.person in people]:
            coming[roll] = hunters
    return coming


def judge_all(context: Context, adventure: Adventure) -> tuple[JudgedRoll, ...]:
    if adventure.phase == "ended" and adventure.settled is not None:
        return adventure.settled
    party = None if adventure.phase == "ended" else queries.party_ids(context.session, adventure.campaign)
    return *judged(context, adventure, rolls_of(context, adventure), party), *(adventure.settled or ())
