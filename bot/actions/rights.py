"""The one rights check. It asks the database each time, and Discord's roles grant no sight of anything."""

from enum import Enum

from bot.actions.scene import Scene
from bot.storage.models import Campaign, Character
from rules.errors import Refusal


class Right(Enum):
    FRONT = "see the front"
    # The owner's and the GMs'.
    BACK = "see the back, roll and edit"
    OWN = "choose, move and delete"
    GM = "rule on"


def is_gm(scene: Scene, campaign_id: str | None) -> bool:
    return campaign_id is not None and campaign_id in scene.runs


def may(scene: Scene, character: Character, right: Right) -> bool:
    if character.server_id != scene.server_id:
        return False
    mine = character.owner_id == scene.user_id
    match right:
        case Right.FRONT:
            return character.on_table or mine or is_gm(scene, character.campaign_id)
        case Right.BACK:
            return mine or is_gm(scene, character.campaign_id)
        case Right.OWN:
            return mine or (character.npc and is_gm(scene, character.campaign_id))
        case Right.GM:
            return is_gm(scene, character.campaign_id)


def require(scene: Scene, character: Character, right: Right) -> Character:
    if not may(scene, character, right):
        who = {Right.OWN: "its player", Right.GM: "a GM of its campaign"}.get(right, "its player and its GMs")
        raise Refusal(f"For {character.name}, that is only for {who}. See your own characters with /character list.")
    return character


def require_gm(scene: Scene, campaign: Campaign | None, *, or_manager: bool = False) -> Campaign:
    """Someone with Manage Server can appoint, dismiss and clear up, which shows them no secret."""
    if campaign is None or campaign.server_id != scene.server_id:
        raise Refusal("That is no longer there. See what is with /campaign info.")
    if not (is_gm(scene, campaign.id) or (or_manager and scene.caller.manages_server)):
        raise Refusal(f"Only a GM of {campaign.name} can do that. See who they are with /campaign info.")
    return campaign
