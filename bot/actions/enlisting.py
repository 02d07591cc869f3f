"""Adding a character to a server, however it was made."""

from bot import limits
from bot.actions import ledger
from bot.actions.scene import Scene
from bot.storage import queries
from bot.storage.database import claim_server
from bot.storage.models import Campaign, Character
from rules.errors import Refusal
from rules.kinds import AnySheet
from rules.names import fold, tidy
from rules.traits import Kind


def check_allowed(campaign: Campaign | None, kind: Kind) -> None:
    if campaign and campaign.games not in ("both", kind):
        command = "/character create" if campaign.games == "western" else "/lifepath start"
        raise Refusal(f"{campaign.name} takes only {campaign.games} characters. Make one with {command}.")


def peers(scene: Scene, owner_id: int | None, campaign_id: str | None) -> list[Character]:
    """The characters among which a name must be unique: a player's own, or a campaign's GM's characters."""
    where = [Character.server_id == scene.server_id, Character.owner_id == owner_id, Character.deleted_at.is_(None)]
    if owner_id is None:
        where.append(Character.campaign_id == campaign_id)
    return list(queries.characters(scene.session, *where, sheets=False))


def free_name(typed: str, others: list[Character]) -> str:
    name = tidy(typed)
    if any(fold(other.name) == fold(name) for other in others):
        raise Refusal(
            f"You already have a character called {name}. Choose another name, or free this one with /character rename."
        )
    return name


def check_room_for(scene: Scene, more: int) -> None:
    made = queries.count(scene.session, Character.server_id == scene.server_id, Character.created_by == scene.user_id)
    if made + more > limits.CHARACTERS_MADE:
        raise Refusal(
            f"One person can make {limits.CHARACTERS_MADE:,} characters on a server. "
            f"Deleted ones stop counting after {limits.GRACE.days} days."
        )


def vacancy(scene: Scene, typed: str, campaign: Campaign | None, *, npc: bool = False) -> str:
    """The name for a new character, refused before any die is rolled if it is taken or there is no room."""
    others = peers(scene, None if npc else scene.user_id, campaign.id if campaign else None)
    most = limits.NPCS_A_CAMPAIGN if npc else limits.CHARACTERS_A_PLAYER
    if sum(npc or other.created_by == scene.user_id for other in others) >= most:
        raise Refusal(
            f"The limit is {most} characters. Make room with {'/npc remove' if npc else '/character delete'}."
        )
    check_room_for(scene, 1)
    return free_name(typed, others)


def choose(scene: Scene, character: Character) -> None:
    """Make it the active one."""
    mine = (Character.owner_id == character.owner_id, Character.server_id == character.server_id)
    character.chosen = queries.next_number(scene.session, Character.chosen, *mine)


def enlist(
    scene: Scene, name: str, sheet: AnySheet, campaign: Campaign | None, how: str | None, *, npc: bool = False
) -> Character:
    claim_server(scene.session, scene.server_id)
    character = Character(
        server_id=scene.server_id,
        number=queries.next_number(scene.session, Character.number, Character.server_id == scene.server_id),
        owner_id=None if npc else scene.user_id,
        created_by=scene.user_id,
        name=name,
        kind=sheet.kind,
        status="finished" if npc else "draft",
        on_table=False,
        seat="playing" if campaign else None,
        sheet=sheet,
    )
    if not npc:
        choose(scene, character)
    scene.session.add(character)
    character.campaign = campaign
    if how is not None:
        ledger.note(scene, character, "create", f"{name} was {how}", "owner", "step")
    return character
