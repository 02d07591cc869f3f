"""The GM's account of who is after whom. It stays with the campaign."""

from sqlalchemy import select

from bot.actions import finding, ledger
from bot.actions.party import paged
from bot.actions.scene import Scene, writes
from bot.results import Choice, Menu, Offer, Reply, panel, private
from bot.results.campaigns import Account, Newcomer
from bot.storage import queries
from bot.storage.models import Campaign, Character, Visitor
from rules.errors import Refusal
from rules.western.people import roll_person
from rules.western.pursuit import Reason, chance_of_hunters


def _in_account(scene: Scene, campaign: Campaign, character: Character) -> list[Visitor]:
    """The hunters named so far under the character's present record."""
    theirs = select(Visitor).where(
        Visitor.campaign_id == campaign.id,
        Visitor.character_id == character.id,
        Visitor.record == character.sheet.records,
        Visitor.reason != "acquaintance",
    )
    return list(scene.session.scalars(theirs.order_by(Visitor.number))) if character.sheet.wanted else []


def hunters_of(scene: Scene, campaign: Campaign, character: Character) -> list[Visitor]:
    """If a GM has lowered the record's number, the surplus are passed over and not forgotten."""
    named, record = _in_account(scene, campaign, character), character.sheet.wanted
    first = [hunter for hunter in named if hunter.reason == "hunters"][: record.hunters if record else 0]
    return first + [hunter for hunter in named if hunter.reason == "replacement"]


def _unnamed(character: Character, named: list[Visitor]) -> int:
    record = character.sheet.wanted
    return record.hunters - sum(hunter.reason == "hunters" for hunter in named) if record else 0


def on_the_trail(character: Character, named: list[Visitor]) -> int:
    """How many are still hunting, with those who have no name yet."""
    return _unnamed(character, named) + sum(not hunter.gone for hunter in named)


def add_visitors(scene: Scene, campaign: Campaign, character: Character, reason: Reason, count: int) -> list[Visitor]:
    if not count:
        return []
    of_campaign = Visitor.campaign_id == campaign.id
    lately = list(scene.session.scalars(select(Visitor).where(of_campaign).order_by(Visitor.number.desc()).limit(15)))
    for _ in range(count):
        others = [visitor.person for visitor in lately]
        visitor = Visitor(
            campaign_id=campaign.id,
            character_id=character.id,
            number=lately[0].number + 1 if lately else 1,
            reason=reason,
            record=character.sheet.records,
            person=roll_person(scene.rules(campaign), scene.die, others, acquaintance=reason == "acquaintance"),
            gone=False,
        )
        scene.session.add(visitor)
        lately.insert(0, visitor)
    return lately[:count][::-1]


def name_hunters(scene: Scene, campaign: Campaign, character: Character) -> None:
    add_visitors(scene, campaign, character, "hunters", _unnamed(character, hunters_of(scene, campaign, character)))


def newcomer(visitor: Visitor) -> Newcomer:
    return Newcomer(visitor.id, visitor.person, visitor.gone)


def npc_menu(people: list[Newcomer]) -> Menu:
    choices = {one.id: Choice(one.person.name, one.id, one.person.look) for one in people}
    return Menu("Give one a full sheet…", "npc-from", (), tuple(choices.values())[:25])


def _account(scene: Scene, campaign: Campaign, page: str, news: str = "") -> Account:
    seated = queries.seated_players(scene.session, campaign)
    wanted = {character: record for character in seated if (record := character.sheet.wanted)}
    named: dict[Character, list[Visitor]] = {}
    entries: list[tuple[Character, Visitor | None]] = []
    for character in wanted:
        name_hunters(scene, campaign, character)
        named[character] = hunters_of(scene, campaign, character)
        entries += [(character, hunter) for hunter in named[character]] or [(character, None)]
    shown, turns = paged(entries, page, 20, "hunters", campaign.id)
    rules = scene.rules(campaign)
    replacement = rules.numbers.pursuit.replacement
    quarries = tuple(
        (
            character.name,
            chance_of_hunters(wanted[character], rules) if on_the_trail(character, named[character]) else replacement,
            tuple(newcomer(hunter) for quarry, hunter in shown if hunter and quarry is character),
        )
        for character in dict.fromkeys(quarry for quarry, _ in shown)
    )
    choices = tuple(
        Choice(
            f"{h.person.name} is {'back' if h.gone else 'gone'}",
            f"{h.id}.{'back' if h.gone else 'gone'}",
            f"After {quarry.name}",
        )
        for quarry, h in shown
        if h
    )
    marks = Menu("Mark hunters gone or back…", "mark", (campaign.id, page), choices, most=len(choices))
    offers: tuple[Offer | Menu, ...] = (marks, npc_menu([newcomer(h) for _, h in shown if h]), *turns)
    return Account(campaign.name, quarries, news, offers)


@writes
def account(scene: Scene, typed: str | None, page: str | None = None) -> Reply:
    shown = _account(scene, finding.gm_campaign(scene, typed), page or "0")
    # Opened from a briefing, it leaves the briefing where it is.
    return private(shown) if page is None else panel(shown)


@writes
def mark(scene: Scene, campaign_id: str, page: str, *marks: str) -> Reply:
    campaign, told = finding.gm_campaign(scene, campaign_id), []
    for hunter_id, state in (one.split(".") for one in marks):
        hunter = scene.session.get(Visitor, hunter_id)
        if hunter is None or hunter.campaign_id != campaign.id:
            raise Refusal("That hunter is no longer in the account. Open it afresh with /gm hunters.")
        told.append(f"{hunter.person.name} is {'gone for good' if state == 'gone' else 'back on the trail'}")
        if hunter.gone != (state == "gone"):
            hunter.gone = state == "gone"
            ledger.note(scene, campaign, "hunter", told[-1], "gm")
    return panel(_account(scene, campaign, page, f"{'. '.join(told)}."))
