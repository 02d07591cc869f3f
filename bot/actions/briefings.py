"""The secret rolls of an adventure: making them once, and reading them back."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import contains_eager

from bot.actions import hunters
from bot.actions.scene import Scene
from bot.results import Choice, Menu, Offer
from bot.results.campaigns import Briefing, Omen
from bot.storage import queries
from bot.storage.models import Adventure, Character, SecretRoll, Visitor
from rules.western import pursuit


def rolls_of(scene: Scene, adventure: Adventure) -> Sequence[SecretRoll]:
    theirs = select(SecretRoll).join(SecretRoll.character).options(contains_eager(SecretRoll.character))
    ordered = theirs.where(SecretRoll.adventure_id == adventure.id).order_by(Character.number, SecretRoll.kind.desc())
    return scene.session.scalars(ordered).all()


def _due(character: Character) -> set[str]:
    return {
        kind
        for kind, due in (("pursuit", character.sheet.wanted), ("acquaintance", character.sheet.former_bounty_hunter))
        if due
    }


def roll_missing(scene: Scene, adventure: Adventure) -> int:
    """Roll for whoever in the party has not been rolled for, and say how many rolls that was."""
    campaign, rules = adventure.campaign, scene.rules(adventure.campaign)
    made = {(roll.character_id, roll.kind) for roll in rolls_of(scene, adventure)}
    party, fates = queries.party(scene.session, campaign), []
    for character in party:
        if (record := character.sheet.wanted) and (character.id, "pursuit") not in made:
            remaining = hunters.on_the_trail(character, hunters.hunters_of(scene, campaign, character))
            fates.append((character, "pursuit", pursuit.roll_pursuit(record, remaining, rules, scene.die)))
        if character.sheet.former_bounty_hunter and (character.id, "acquaintance") not in made:
            fates.append((character, "acquaintance", pursuit.roll_acquaintance(rules, scene.die)))
    # The book's dice come first, and only then the house's names and faces.
    for character in party:
        hunters.name_hunters(scene, campaign, character)
    for character, kind, fate in fates:
        visitors = hunters.add_visitors(scene, campaign, character, fate.reason, fate.newcomers)
        if fate.reason == "hunters" and fate.face <= fate.chance:
            visitors = [hunter for hunter in hunters.hunters_of(scene, campaign, character) if not hunter.gone]
        scene.session.add(
            SecretRoll(
                adventure_id=adventure.id,
                character_id=character.id,
                kind=kind,
                reason=fate.reason,
                chance=fate.chance,
                face=fate.face,
                record=character.sheet.records,
                visitors=[visitor.id for visitor in visitors],
            )
        )
    return len(fates)


def _omen(scene: Scene, adventure: Adventure, roll: SecretRoll, party: list[Character]) -> Omen:
    character, record = roll.character, roll.character.sheet.wanted
    if not roll.hit:
        return Omen(character.name, roll.reason, roll.chance, roll.face, False)
    named = select(Visitor).where(Visitor.id.in_(roll.visitors)).order_by(Visitor.number)
    visitors, overtaken, aim = list(scene.session.scalars(named)), "", ""
    pursued = roll.kind == "pursuit"
    if pursued and record:
        aim = "to arrest or shoot" if record.dead_or_alive else "to make an arrest"
    if adventure.phase != "ended":
        if character not in party:
            overtaken = "no longer in the party"
        elif pursued and (record is None or character.sheet.records != roll.record):
            overtaken = "pardoned since the roll"
        elif pursued:
            account = hunters.hunters_of(scene, adventure.campaign, character)
            if hunters.on_the_trail(character, account):
                visitors = [hunter for hunter in account if not hunter.gone]
            else:
                overtaken = "the hunters are all gone"
    people = tuple(map(hunters.newcomer, visitors))
    return Omen(character.name, roll.reason, roll.chance, roll.face, True, people, aim, overtaken)


def briefing(scene: Scene, adventure: Adventure, *, browsing: bool = False) -> Briefing:
    campaign, rolls = adventure.campaign, rolls_of(scene, adventure)
    party = queries.party(scene.session, campaign)
    omens = tuple(_omen(scene, adventure, roll, party) for roll in rolls)
    present = party if adventure.phase != "ended" else []
    missed = [one for one in present if _due(one) - {roll.kind for roll in rolls if roll.character is one}]
    offers: list[Offer | Menu] = [Offer("Roll what is missing", "top-up", (adventure.id,), "main")] * bool(missed)
    if adventure.phase == "upcoming":
        offers.append(Offer("Start", "start", (adventure.id,), "main"))
    if adventure.phase == "ended":
        offers += [Offer("Log", "log", (adventure.id,)), Offer("Reveal the rolls…", "preview-omens", (adventure.id,))]
    offers.append(Offer("Hunters", "hunters", (campaign.id,)))
    if browsing:
        latest = select(Adventure).where(Adventure.campaign_id == campaign.id).order_by(Adventure.number.desc())
        others = [
            Choice(a.heading, a.id, a.phase) for a in scene.session.scalars(latest.limit(26)) if a is not adventure
        ]
        offers += [
            Offer("Private rolls", "whispers", (campaign.id,)),
            Menu("Another adventure…", "briefing", (), tuple(others[:25])),
        ]
    offers.append(hunters.npc_menu([visitor for omen in omens for visitor in omen.visitors]))
    return Briefing(
        campaign=campaign.name,
        heading=adventure.heading,
        phase=adventure.phase,
        prepared_at=adventure.prepared_at,
        omens=omens,
        untroubled=tuple(one.name for one in present if not _due(one)),
        missed=tuple(one.name for one in missed),
        chance_of_any=pursuit.chance_of_any(roll.chance for roll in rolls),
        offers=tuple(offers),
    )
