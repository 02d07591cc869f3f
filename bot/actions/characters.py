"""A character's life on the server, whatever its kind."""

from collections.abc import Callable

from bot import limits
from bot.actions import enlisting, finding, ledger, lifepaths, workbench
from bot.actions.rights import Right
from bot.actions.scene import Scene, reads, writes
from bot.results import Notice, Offer, Reply, Result, panel, private
from bot.results.characters import Listed, Roster
from bot.storage import queries
from bot.storage.models import Character, Portrait
from rules.errors import Refusal
from rules.traits import Kind

_PANELS: dict[Kind, Callable[[Scene, Character], Result]] = {
    "western": workbench.bench,
    "lifepath": lifepaths.crossroads,
}


@reads
def resume(scene: Scene, typed: str | None) -> Reply:
    character = finding.character(scene, typed)
    return panel(_PANELS[character.kind](scene, character))


@writes
def finish(scene: Scene, typed: str | None) -> Reply:
    character = finding.living(finding.character(scene, typed))
    if character.draft:
        character.sheet.check_ready()
        ledger.change(
            scene, character, "finish", f"{character.name} rode in", "table", "step", status="finished", on_table=True
        )
    offers = (Offer("Show the table", "front", (character.id,), "main"),)
    next_step = "Show the front with /sheet, and roll with /roll check."
    return panel(Notice(f"{character.name} is finished.", next=next_step, offers=offers, tone="good"))


def facts(character: Character) -> list[str]:
    """How a character stands, for its owner or a GM."""
    abandoned = character.status == "retired" and not character.on_table and not character.npc
    status = "abandoned" if abandoned else "" if character.status == "finished" else character.status
    seat = {"waiting": "waiting to be admitted", "benched": "benched"}.get(character.seat or "", "")
    wanted = character.sheet.wanted
    words = (
        character.kind,
        status,
        seat,
        wanted and f"wanted, ${wanted.reward:,}",
        character.sheet.farewell if abandoned else character.sheet.epitaph,
    )
    return [word for word in words if word]


def table_listing(scene: Scene, campaign_id: str | None) -> tuple[Listed, ...]:
    """The characters that the table knows of in a campaign, or outside any."""
    where = Character.campaign_id == campaign_id
    if campaign_id is None:
        where |= Character.seat == "waiting"
    shown = queries.characters(
        scene.session,
        Character.server_id == scene.server_id,
        where,
        Character.on_table.is_(True),
        Character.deleted_at.is_(None),
        sheets=False,
    )
    return tuple(
        Listed(one.name, (one.status,) * (one.status != "finished") + ("the GM's",) * one.npc, one.owner_id)
        for one in shown
        if campaign_id is None or one.seat != "waiting"
    )


@reads
def listing(scene: Scene) -> Reply:
    current = finding.active(scene)
    own = tuple(
        Listed(one.name, (*["active"] * (one is current), *facts(one), *([one.campaign.name] if one.campaign else [])))
        for one in enlisting.peers(scene, scene.user_id, None)
    )
    others = [
        one for one in table_listing(scene, scene.here.id if scene.here else None) if one.owner_id != scene.user_id
    ]
    next_step = "Switch with /character use." if own else "Make yours with /character create or /lifepath start."
    offers = (Offer(f"Keep working on {current.name}", "resume", (current.id,)),) if current and current.draft else ()
    return private(Roster("Characters", (("Yours", own), ("At the table", tuple(others[-100:]))), next_step, offers))


@writes
def use(scene: Scene, typed: str) -> Reply:
    character = finding.character(scene, typed, Right.OWN)
    if character.npc:
        raise Refusal("A GM's character is never the active one. Name it in a command's character option.")
    if character.status == "retired" and character.on_table:
        ledger.change(
            scene, character, "retire", f"{character.name} came out of retirement", "table", status="finished"
        )
    enlisting.choose(scene, finding.living(character))
    where = f"in {character.plays_in.name}" if character.plays_in else "outside any campaign"
    offers = (Offer("Keep working", "resume", (character.id,)),) if character.draft else ()
    return private(Notice(f"{character.name} is your active character {where}.", next="See /sheet.", offers=offers))


@writes
def rename(scene: Scene, name: str, typed: str | None) -> Reply:
    character = finding.character(scene, typed, Right.OWN)
    others = [one for one in enlisting.peers(scene, character.owner_id, character.campaign_id) if one is not character]
    name = enlisting.free_name(name, others)
    summary = f"{character.name} now goes by {name}"
    ledger.change(scene, character, "rename", summary, ledger.seen_by(character), name=name)
    return private(f"{summary}.", "Take it back with /character undo.")


@writes
def retire(scene: Scene, typed: str | None, *, sure: bool = False) -> Reply:
    character = finding.living(finding.character(scene, typed, Right.OWN))
    if character.draft and character.kind == "lifepath" and not sure:
        return private(lifepaths.plea(scene, character))
    summary = f"{character.name} {'was abandoned' if character.draft else 'retired'}"
    ledger.change(scene, character, "retire", summary, ledger.seen_by(character), status="retired")
    return panel(Notice(f"{summary}, and stays in your list.", next="Take it back with /character undo."))


@reads
def ask_to_delete(scene: Scene, typed: str | None) -> Reply:
    character = finding.character(scene, typed, Right.OWN)
    return private(
        Notice(
            f"Delete {character.name}?",
            (f"For {limits.GRACE.days} days /character undo takes it back, and the GM sees that it was deleted.",),
            offers=(Offer("Delete", "delete", (character.id,), "grave"), Offer("Keep", "cancel")),
        )
    )


def remove(scene: Scene, character: Character) -> Reply:
    ledger.change(scene, character, "delete", f"{character.name} was deleted", "owner", deleted_at=scene.now)
    next_step = f"Take it back within {limits.GRACE.days} days with /character undo and the name."
    return panel(Notice(f"{character.name} is deleted.", next=next_step))


@writes
def delete(scene: Scene, typed: str) -> Reply:
    return remove(scene, finding.character(scene, typed, Right.OWN))


@writes
def set_portrait(scene: Scene, picture: bytes | None, typed: str | None) -> Reply:
    character = finding.character(scene, typed)
    if picture is not None:
        scene.session.merge(Portrait(character_id=character.id, picture=picture))
    elif old := scene.session.get(Portrait, character.id):
        scene.session.delete(old)
    summary = f"{character.name} has {'a new' if picture else 'no'} portrait"
    ledger.note(scene, character, "portrait", summary, ledger.seen_by(character))
    return private(f"{summary}.", "See it with /poster or /sheet format:image.")
