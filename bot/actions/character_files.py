"""Exporting and importing one character."""

from functools import partial

from sqlalchemy import insert, select

from bot import limits
from bot.actions import enlisting, finding, ledger, party
from bot.actions.scene import Scene, reads, writes
from bot.results import Download, Notice, Reply, private
from bot.storage import queries
from bot.storage.columns import new_id
from bot.storage.exchange import CharacterData, CharacterFile, EventData, pack
from bot.storage.models import Character, Event, Portrait
from rules.names import slug


def character_file(scene: Scene, character: Character) -> CharacterFile:
    """Both sides and the owner's history. The hunters and the secret rolls stay with the campaign."""
    theirs = select(Event).where(Event.character_id == character.id, Event.audience != "gm")
    events = scene.session.scalars(theirs.order_by(Event.id.desc()).limit(2 * limits.EVENTS_KEPT)).all()
    data = CharacterData.model_validate(character)
    return CharacterFile(
        format="tinstar character",
        version=1,
        character=data.model_copy(update={"portrait": queries.portrait_of(scene.session, character)}),
        history=tuple(EventData.model_validate(event) for event in reversed(events)),
    )


@reads
def export(scene: Scene, typed: str | None) -> Reply:
    character = finding.character(scene, typed)
    notice = Notice(
        f"Here is {character.name}, with the back of the sheet.", next="Bring it anywhere with /character import."
    )
    return private(Download(notice, partial(pack, character_file(scene, character), slug(character.name, "character"))))


@writes
def import_file(scene: Scene, file: CharacterFile, name: str | None) -> Reply:
    data = file.character
    character = enlisting.enlist(
        scene, enlisting.vacancy(scene, name or data.name, None), data.sheet.without_temporary(), None, None
    )
    character.status, character.typed_in, character.imported = data.status, data.typed_in, True
    character.on_table = data.status == "finished" or (data.on_table and data.status != "draft")
    if data.sheet.epitaph:
        character.status = "dead"
    scene.session.flush()
    if data.portrait:
        scene.session.add(Portrait(character_id=character.id, picture=data.portrait))
    if file.history:
        rows = [dict(event, key=new_id(), character_id=character.id) for event in file.history]
        scene.session.connection().execute(insert(Event), rows)
    summary = f"{character.name} was imported, and the history before this came from the file"
    ledger.note(scene, character, "import", summary, "owner", "step")
    next_step = "Ask to join a campaign with /campaign join."
    if scene.here and character.living and scene.here.games in ("both", character.kind):
        party.ask_to_join(scene, character, scene.here)
        next_step = f"The GM of {scene.here.name} has been asked to admit the character."
    return private(f"{character.name} is imported.", next_step)
