"""What is stored about one person, on every server: seeing it, taking it and deleting it."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import delete, or_, select, union, update

from bot import limits
from bot.actions.character_files import character_file
from bot.actions.scene import Scene, reads, stateless, writes
from bot.results import Blank, Download, Form, Notice, Offer, Reply, panel, private
from bot.storage import queries
from bot.storage.database import claim_server
from bot.storage.exchange import CharacterFile, EventData, Exported, pack
from bot.storage.models import Campaign, Character, Delivery, Event, GameMaster, Pending
from rules.errors import Refusal
from rules.names import counted, fold


class PersonalFile(Exported):
    format: str = "tinstar personal data"
    version: int = 1
    user_id: int
    campaigns_run: tuple[str, ...]
    characters: tuple[CharacterFile, ...]
    other_actions: tuple[EventData, ...]


def _own(scene: Scene) -> Sequence[Character]:
    return queries.characters(scene.session, Character.owner_id == scene.user_id)


@reads
def summary(scene: Scene) -> Reply:
    owned = queries.count(scene.session, Character.owner_id == scene.user_id)
    lines = (
        f"About you, on all servers: your Discord id, {counted(owned, 'character')} with any portraits, "
        f"your place as GM of {counted(len(scene.runs), 'campaign')}, and a history of your changes and game rolls.",
        "It cannot read your messages, and keeps no plain dice rolls except those sent to a GM.",
        f"A deleted character, or a server that removed the bot, is erased after {limits.GRACE.days} days.",
        "Whoever hosts this bot can read its database.",
    )
    offers = (Offer("Export my data", "export-me"), Offer("Delete my data…", "ask-forget-me", weight="grave"))
    return private(Notice("What Tinstar stores", tuple(f"• {line}" for line in lines), offers=offers))


@reads
def export(scene: Scene) -> Reply:
    own = _own(scene)
    # A former GM's secret deeds are still the campaign's secrets.
    theirs = or_(Event.audience == "table", Event.kind == "dice", Event.campaign_id.in_(scene.runs))
    elsewhere = or_(Event.character_id.is_(None), Event.character_id.not_in([one.id for one in own]))
    events = scene.session.scalars(
        select(Event).where(Event.actor_id == scene.user_id, theirs, elsewhere).order_by(Event.id)
    )
    file = PersonalFile(
        user_id=scene.user_id,
        campaigns_run=tuple(
            scene.session.scalars(select(Campaign.name).where(Campaign.id.in_(scene.runs)).order_by(Campaign.name))
        ),
        characters=tuple(character_file(scene, one) for one in own),
        other_actions=tuple(map(EventData.model_validate, events)),
    )
    notice = Notice("Here is what is stored about you.", next="A GM exports a whole campaign with /campaign export.")
    return private(Download(notice, partial(pack, file, "my-tinstar-data")))


@stateless
def ask_to_forget(scene: Scene) -> Reply:
    blank = Blank("Type delete. It cannot be undone.", "delete", 20)
    return Reply(form=Form("Delete my characters on every server", "forget-me", (), (blank,)))


@writes
def forget(scene: Scene, word: str) -> Reply:
    if fold(word) != "delete":
        raise Refusal("Nothing was deleted. To go ahead, type the word delete.")
    session, me = scene.session, scene.user_id
    servers = union(
        select(Character.server_id).where(Character.owner_id == me),
        select(Campaign.server_id).where(Campaign.id.in_(scene.runs)),
    )
    for server_id in sorted(session.scalars(servers)):
        claim_server(session, server_id)
    for statement in (
        delete(Character).where(Character.owner_id == me),
        delete(GameMaster).where(GameMaster.user_id == me),
        delete(Pending).where(or_(Pending.user_id == me, Pending.offered_by == me)),
        delete(Delivery).where(Delivery.user_id == me),
        update(Event).where(Event.actor_id == me).values(actor_id=None),
        update(Character).where(Character.created_by == me).values(created_by=None),
        update(Campaign).where(Campaign.created_by == me).values(created_by=None),
    ):
        session.execute(statement)
    lines = ("Any campaign you ran stays for its players. Someone with Manage Server can give it a GM or delete it.",)
    return panel(Notice("Your characters are deleted, and nothing stored names you.", lines))
