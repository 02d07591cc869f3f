"""Exporting and importing a whole campaign, secrets and all."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import and_, insert, or_, select

from bot.actions import campaigns, enlisting, finding, ledger, tables
from bot.actions.scene import Scene, writes
from bot.results import Download, Notice, Reply, private
from bot.storage import exchange, queries
from bot.storage.columns import new_id
from bot.storage.exchange import CampaignFile, Exported
from bot.storage.models import Adventure, Board, Campaign, Character, Event, Portrait, SecretRoll, Visitor
from rules.names import counted, slug
from rules.shootout import Shootout

D = TypeVar("D", bound=Exported)


def _data(kind: type[D], row: object, **links: Any) -> D:
    return kind(**{name: getattr(row, name) for name in kind.model_fields if name not in links}, **links)


def _positions(rows: Sequence[Character | Adventure | Visitor]) -> dict[str | None, int]:
    return {row.id: at for at, row in enumerate(rows)}


def _renamed(state: Shootout, rename: Callable[[str], str | None]) -> Shootout:
    places = tuple(place.but(character=name) for place in state.places if (name := rename(place.character)))
    return state.but(places=places, turn=rename(state.turn) if state.turn else None)


def campaign_file(scene: Scene, campaign: Campaign) -> CampaignFile:
    session = scene.session
    characters = queries.characters(session, Character.campaign_id == campaign.id)
    seated = [character.id for character in characters]
    adventures = session.scalars(
        select(Adventure).where(Adventure.campaign_id == campaign.id).order_by(Adventure.number)
    ).all()
    visitors = session.scalars(
        select(Visitor)
        .where(Visitor.campaign_id == campaign.id, Visitor.character_id.in_(seated))
        .order_by(Visitor.number)
    ).all()
    rolls = session.scalars(
        select(SecretRoll)
        .join(Adventure)
        .where(Adventure.campaign_id == campaign.id, SecretRoll.character_id.in_(seated))
    )
    from_elsewhere = and_(Event.character_id.in_(seated), Event.audience != "gm")
    events = session.scalars(
        select(Event).where(or_(Event.campaign_id == campaign.id, from_elsewhere)).order_by(Event.id)
    )
    who, when, whom = _positions(characters), _positions(adventures), _positions(visitors)
    secret_rolls = [
        _data(
            exchange.SecretRollData,
            roll,
            adventure=when[roll.adventure_id],
            character=who[roll.character_id],
            visitors=[whom[visitor] for visitor in roll.visitors],
        )
        for roll in rolls
    ]
    board = queries.open_shootout(session, campaign)
    return CampaignFile(
        format="tinstar campaign",
        version=1,
        name=campaign.name,
        d20_ties_pass=campaign.d20_ties_pass,
        games=campaign.games,
        changes=campaign.changes,
        characters=tuple(
            _data(exchange.SeatedData, one, portrait=queries.portrait_of(session, one)) for one in characters
        ),
        adventures=tuple(_data(exchange.AdventureData, one) for one in adventures),
        visitors=tuple(
            _data(exchange.VisitorData, v, character=who[v.character_id], npc=who.get(v.npc_id)) for v in visitors
        ),
        secret_rolls=tuple(sorted(secret_rolls, key=lambda roll: (roll.adventure, roll.character, roll.kind))),
        events=tuple(
            _data(exchange.CampaignEventData, e, character=who.get(e.character_id), adventure=when.get(e.adventure_id))
            for e in events
        ),
        shootout=board
        and _renamed(Shootout.model_validate(board.state), lambda one: str(who[one]) if one in who else None),
    )


# It changes nothing, but only a write sees the whole campaign as of one moment.
@writes
def export(scene: Scene, typed: str | None) -> Reply:
    campaign = finding.gm_campaign(scene, typed)
    notice = Notice(
        f"Here is {campaign.name}. It holds every secret, so keep it from the players.",
        next="Bring it anywhere with /campaign import.",
        tone="secret",
    )
    return private(
        Download(notice, partial(exchange.pack, campaign_file(scene, campaign), slug(campaign.name, "campaign")))
    )


def _columns(data: Exported, *links: str) -> dict[str, Any]:
    return {name: value for name, value in data if name not in links}


def _seat_all(scene: Scene, campaign: Campaign, file: CampaignFile) -> list[str]:
    """Names are not checked against the players' other characters: a clash would tell the importer of a draft."""
    first = queries.next_number(scene.session, Character.number, Character.server_id == scene.server_id)
    made = {"server_id": scene.server_id, "campaign_id": campaign.id, "created_by": scene.user_id, "imported": True}
    characters = [
        Character(number=number, kind=data.sheet.kind, **made, **_columns(data, "portrait"))
        for number, data in enumerate(file.characters, first)
    ]
    scene.session.add_all(characters)
    scene.session.flush()
    portraits = zip(characters, file.characters, strict=True)
    scene.session.add_all(
        Portrait(character_id=one.id, picture=data.portrait) for one, data in portraits if data.portrait
    )
    return [character.id for character in characters]


def _at(ids: Sequence[str], position: int | None) -> str | None:
    return None if position is None else ids[position]


@writes
def import_file(scene: Scene, file: CampaignFile, name: str | None) -> Reply:
    enlisting.check_room_for(scene, len(file.characters))
    session, campaign = scene.session, campaigns.found(scene, name or file.name)
    campaign.d20_ties_pass, campaign.games = file.d20_ties_pass, file.games
    if file.changes is not None:
        tables.adopt(campaign, file.changes)
    who = _seat_all(scene, campaign, file)
    adventures = [Adventure(campaign_id=campaign.id, **_columns(data)) for data in file.adventures]
    visitors = [
        Visitor(
            campaign_id=campaign.id,
            number=number,
            character_id=who[v.character],
            npc_id=_at(who, v.npc),
            **_columns(v, "character", "npc"),
        )
        for number, v in enumerate(file.visitors, 1)
    ]
    session.add_all([*adventures, *visitors])
    session.flush()
    when = [adventure.id for adventure in adventures]
    session.add_all(
        SecretRoll(
            adventure_id=when[roll.adventure],
            character_id=who[roll.character],
            visitors=[visitors[at].id for at in roll.visitors],
            **_columns(roll, "adventure", "character", "visitors"),
        )
        for roll in file.secret_rolls
    )
    events = [
        _columns(event, "character", "adventure")
        | {
            "key": new_id(),
            "campaign_id": campaign.id,
            "character_id": _at(who, event.character),
            "adventure_id": _at(when, event.adventure),
        }
        for event in file.events
    ]
    if events:
        session.connection().execute(insert(Event), events)
    if file.shootout:
        state = _renamed(file.shootout, lambda position: who[int(position)]).model_dump()
        session.add(
            Board(
                campaign=campaign,
                kind="shootout",
                state=state,
                channel_id=scene.caller.channel_id,
                created_at=scene.now,
            )
        )
    ledger.note(scene, campaign, "import", f"{campaign.name} was imported", "gm")
    done = Notice(
        f"Imported, with {counted(len(who), 'character')}.", next="Appoint any other GMs again with /campaign gm add."
    )
    return Reply(
        table=Notice(f"runs {campaign.name} in this channel.", next="See /campaign info.", about=scene.user_id),
        caller=done,
    )
