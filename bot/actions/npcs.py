"""The GM's own characters, which are secret until shown."""

from dataclasses import replace

from bot.actions import enlisting, finding, ledger
from bot.actions.characters import facts, remove
from bot.actions.rights import require_gm
from bot.actions.scene import Scene, reads, writes
from bot.actions.sheets import front_of
from bot.actions.shootouts import board_with
from bot.results import Reply, private
from bot.results.characters import Listed, Roster
from bot.storage.models import Campaign, Character, Visitor
from rules.errors import Refusal
from rules.kinds import from_briefing, ready_made
from rules.names import find, fold, listed
from rules.traits import Kind
from rules.western.people import roll_name
from rules.western.wanted import roll_wanted


def _npc(scene: Scene, typed: str, campaign: str | None) -> Character:
    character = finding.gm_character(scene, typed, campaign)
    if not character.npc:
        raise Refusal(f"{character.name} is a player's character. See yours with /npc list.")
    return character


def _unique(scene: Scene, campaign: Campaign, name: str) -> str:
    taken = {fold(other.name) for other in enlisting.peers(scene, None, campaign.id)}
    names = (name, *(f"{name[:55]} {number}" for number in range(2, len(taken) + 2)))
    return next(one for one in names if fold(one) not in taken)


@writes
def create(scene: Scene, archetype: str, name: str | None, kind: Kind | None, wanted: bool, typed: str | None) -> Reply:
    campaign = finding.gm_campaign(scene, typed)
    rules = scene.rules(campaign)
    archetypes = rules.numbers.archetypes
    key = find(archetype, {key: key for key in archetypes}, "archetype", f"Choose {listed(archetypes, 'or')}.")
    name = enlisting.vacancy(scene, name or _unique(scene, campaign, roll_name(rules, scene.die)), campaign, npc=True)
    sheet = ready_made(
        kind or ("lifepath" if campaign.games == "lifepath" else "western"), archetypes[key], rules, scene.die
    )
    if wanted:
        sheet = roll_wanted(sheet, rules, scene.die)
    return private(front_of(scene, enlisting.enlist(scene, name, sheet, campaign, f"made as a {key}", npc=True)))


@writes
def from_visitor(scene: Scene, visitor_id: str) -> Reply:
    visitor = scene.session.get(Visitor, visitor_id)
    campaign = require_gm(scene, scene.session.get(Campaign, visitor.campaign_id) if visitor else None)
    assert visitor
    character = scene.session.get(Character, visitor.npc_id) if visitor.npc_id else None
    if character is None or character.deleted_at:
        name = enlisting.vacancy(scene, _unique(scene, campaign, visitor.person.name), campaign, npc=True)
        sheet = from_briefing(visitor.person, scene.rules(campaign), scene.die)
        character = enlisting.enlist(scene, name, sheet, campaign, "made from a briefing", npc=True)
        visitor.npc_id = character.id
    return private(front_of(scene, character))


@reads
def listing(scene: Scene, typed: str | None) -> Reply:
    campaign = finding.gm_campaign(scene, typed)
    npcs = enlisting.peers(scene, None, campaign.id)
    groups = tuple(
        (title, tuple(Listed(one.name, tuple(facts(one))) for one in npcs if one.on_table == shown))
        for title, shown in (("Your secret", False), ("Shown to the table", True))
    )
    next_step = "Look at one with /sheet, or make one with /npc create."
    return private(Roster(f"The GM's characters in {campaign.name}", groups, next_step))


@writes
def show(scene: Scene, typed: str, campaign: str | None = None, *, once: bool = False) -> Reply:
    character = _npc(scene, typed, campaign)
    if character.on_table and once:
        raise Refusal(f"The table has already met {character.name}. Show the sheet again with /sheet.")
    if not character.on_table:
        ledger.change(scene, character, "finish", f"{character.name} appeared", "table", "step", on_table=True)
    return replace(scene.announce(character.campaign, front_of(scene, character)), board=board_with(scene, character))


@writes
def delete(scene: Scene, typed: str, campaign: str | None) -> Reply:
    character = _npc(scene, typed, campaign)
    reply = remove(scene, character)
    return replace(reply, board=board_with(scene, character))
