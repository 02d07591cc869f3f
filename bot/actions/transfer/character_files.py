"""Exporting and importing one character."""

from collections.abc import Callable, Iterator

from sqlalchemy import Select, select

from bot.actions.base.context import Context
from bot.actions.campaigns import party
from bot.actions.lookup import finding
from bot.actions.saving import adding
from bot.actions.saving.recording import note
from bot.actions.slow import Fetch, Lane, slow
from bot.events.characters import CharacterImported
from bot.results import Download, Notice, Reply, private
from bot.storage import queries
from bot.storage.columns import new_id
from bot.storage.database import claim_server
from bot.storage.exports import files
from bot.storage.exports.rows import Rows
from bot.storage.exports.shapes import CharacterData, CharacterHeading, EventData
from bot.storage.models import Character, Event, Portrait
from rules.words.messages import say
from rules.words.names import slug


def character_file(context: Context, character: Character) -> files.Json:
    """Both sides and the owner's history. The hunters and the secret rolls stay with the campaign."""
    portrait = queries.portrait_of(context.session, character)
    data = CharacterData.model_validate(character).model_copy(update={"portrait": portrait})
    history = select(Event).where(Event.character_id == character.id, Event.audience != "gm").order_by(Event.id)
    heading = CharacterHeading(format="tinstar character", character=data)
    return files.stamped(heading, {"history": exported_events(context, history)})


def exported_events(context: Context, query: Select[Event]) -> Iterator[EventData]:
    for event in queries.streamed(context.session, query):
        yield EventData.model_validate(event)


def _download(context: Context, which_character: str | None) -> Reply:
    character = finding.character(context, which_character)
    notice = Notice(
        say("Here is {name}, with the back of the sheet.", name=character.name),
        next=say("Bring it anywhere with `/character import`."),
    )
    name, data = files.packed(character_file(context, character), slug(character.name, "character"))
    return private(Download(notice, name, data))


@slow
async def export(lane: Lane, which_character: str | None) -> Reply:
    return await lane.read_and_work(_download, which_character)


def _unpacked(context: Context, upload: bytes, key: str, check_portrait: Callable[[bytes], None]) -> tuple[Rows, str]:
    """The character's rows, and its name."""
    rows = Rows()
    file = files.unpacked([upload], "tinstar character")
    history = files.take_list(file, "history")
    data = files.validated(CharacterHeading, file).character
    rows.add(
        Character,
        id=key,
        server_id=context.server_id,
        number=0,
        name=data.name,
        kind=data.sheet.kind,
        status="dead" if data.sheet.epitaph else data.status,
        public=data.status == "finished" or (data.public and data.status != "draft"),
        typed_in=data.typed_in,
        imported=True,
        sheet=data.sheet.without_temporary(),
    )
    if data.portrait:
        check_portrait(data.portrait)
        rows.add(Portrait, character_id=key, picture=data.portrait)
    for position, row in enumerate(history):
        event = files.validated(EventData, row, f"history.{position}")
        if event.audience == "gm":
            raise files.faulty(say("a character's history has no place for a GM's secrets"))
        rows.add(Event, **dict(event), key=new_id(), kind=event.facts.filed_under, character_id=key)
    return rows, data.name


def _arrive(context: Context, rows: Rows, key: str, name: str) -> Reply:
    name, session = adding.vacancy(context, name, None), context.session
    claim_server(session, context.server_id)
    rows.insert(session)
    character = session.get_one(Character, key)
    character.number = queries.next_number(session, Character.number, Character.server_id == context.server_id)
    character.name = name
    character.owner_id = character.created_by = context.user_id
    adding.make_active(context, character)
    note(context, character, CharacterImported(who=character.name))
    next_step = say("Ask to join a campaign with `/campaign join`.")
    if context.here and character.living and context.here.games in ("both", character.kind):
        party.ask_to_join(context, character, context.here)
        next_step = say("The GM of {campaign} has been asked to admit the character.", campaign=context.here.name)
    return private(Notice(say("{name} is imported.", name=character.name), next=next_step))


@slow
async def import_file(lane: Lane, fetch: Fetch, name: str | None, check_portrait: Callable[[bytes], None]) -> Reply:
    key = new_id()
    rows, its_name = await lane.read_and_work(_unpacked, await fetch(), key, check_portrait)
    return await lane.write(_arrive, rows, key, name or its_name)
