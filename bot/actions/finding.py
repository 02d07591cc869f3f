"""From what someone typed, picked or left out to the character or campaign they mean."""

from collections.abc import Sequence
from hashlib import blake2s

from bot.actions.rights import Right, is_gm, may, require, require_gm
from bot.actions.scene import Scene
from bot.results import Offer
from bot.storage import queries
from bot.storage.columns import ID_LENGTH
from bot.storage.models import Campaign, Character
from bot.storage.queries import Known
from rules.errors import Refusal
from rules.names import find, fold, listed, matches, unknown
from rules.western.sheet import WesternSheet


class Detour(Refusal):
    """A refusal with a way forward that takes one click."""

    def __init__(self, text: str, *offers: Offer) -> None:
        super().__init__(text)
        self.offers = offers


def tag(name: str) -> str:
    """A short stand-in for a name, since a button has room for 100 characters in all."""
    return blake2s(fold(name).encode(), digest_size=4).hexdigest()


def known(scene: Scene) -> list[Known]:
    return queries.known_characters(scene.session, scene.server_id, scene.user_id, scene.caller.home_id)


def active(scene: Scene) -> Character | None:
    return queries.active_character(scene.session, scene.server_id, scene.user_id, scene.caller.home_id)


def _by_name(scene: Scene, typed: str, candidates: Sequence[Known]) -> str:
    names = set(matches(typed, (one.name for one in candidates)))
    found = [one for one in candidates if one.name in names]
    if not found:
        if len(typed) == ID_LENGTH and typed.isalpha() and typed.islower():
            raise Refusal("That character is no longer there. See who is with /character list.")
        raise unknown(typed, dict.fromkeys(one.name for one in candidates), "character", "See /character list.")
    if len({fold(name) for name in names}) == 1:
        nearest = max((one.mine, one.here, one.run_by_me) for one in found)
        found = [one for one in found if (one.mine, one.here, one.run_by_me) == nearest]
    if len(found) > 1:
        which = listed(dict.fromkeys(one.name for one in found[:5]), "or")
        raise Refusal(f"That could be more than one character: {which}. Pick from the list as you type.")
    return found[0].id


def character(scene: Scene, typed: str | None, right: Right = Right.BACK, within: Campaign | None = None) -> Character:
    """The one resolver. A character that the caller may not know of is refused as if it did not exist."""
    if typed is None:
        if (own := active(scene)) is None:
            raise Refusal("You have no character here. Make one with /character create or /lifepath start.")
        return require(scene, own, right)
    found = scene.session.get(Character, typed) if len(typed) == ID_LENGTH else None
    if found is None or found.deleted_at or not may(scene, found, Right.FRONT):
        candidates = [one for one in known(scene) if within is None or one.campaign_id == within.id]
        found = scene.session.get_one(Character, _by_name(scene, typed, candidates))
    if within is not None and found.campaign_id != within.id:
        raise Refusal(f"{found.name} is not in {within.name}. See who is with /gm party.")
    return require(scene, found, right)


def living(found: Character) -> Character:
    if not found.living:
        raise Refusal(f"{found.name} is {found.status}. See who can play with /character list.")
    return found


def presentable(found: Character) -> Character:
    """A character that may be named to the table."""
    if found.npc and not found.on_table:
        raise Detour(f"{found.name} is still your secret.", Offer("Show to the table", "npc-show", (found.id,)))
    if not living(found).on_table:
        raise Detour(
            f"{found.name} is still a draft, which the table cannot see. Finish the character first.",
            Offer("Finish", "finish", (found.id,), "main"),
            Offer("Keep working", "resume", (found.id,)),
        )
    return found


def western(found: Character) -> WesternSheet:
    if not isinstance(found.sheet, WesternSheet):
        raise Refusal(f"That is for western characters, and {found.name} lived a lifepath. See /sheet.")
    return found.sheet


def campaign(scene: Scene, typed: str | None = None) -> Campaign:
    """The one named, else this channel's, else the only one that the caller runs."""
    server_id = scene.server_id
    if typed is None and scene.here is not None:
        return scene.here
    campaigns = queries.campaigns_on(scene.session, server_id)
    if typed is not None:
        by_id = next((one for one in campaigns if one.id == typed), None)
        return by_id or find(typed, {one.name: one for one in campaigns}, "campaign", forgiving=False)
    own = [one for one in campaigns if is_gm(scene, one.id)]
    if len(own) == 1:
        return own[0]
    if campaigns:
        raise Refusal("This channel has no campaign. Use the campaign's own channel, or its campaign option.")
    raise Refusal("This channel has no campaign. Start one with /campaign create.")


def gm_campaign(scene: Scene, typed: str | None = None) -> Campaign:
    return require_gm(scene, campaign(scene, typed))


def gm_character(scene: Scene, typed: str, in_campaign: str | None = None) -> Character:
    """A character that the caller has admitted and may rule on."""
    within = gm_campaign(scene, in_campaign) if in_campaign or (scene.here and len(typed) != ID_LENGTH) else None
    found = character(scene, typed, Right.GM, within)
    if found.seat == "waiting":
        raise Detour(f"{found.name} is waiting to be admitted.", Offer("Admit", "seat", (found.id, "admit"), "main"))
    return found
