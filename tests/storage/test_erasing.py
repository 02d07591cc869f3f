"""What deleting a campaign or a person erases, and what it leaves."""

import pytest
from sqlalchemy import func, insert, select

from bot.actions.campaigns import setup
from bot.actions.transfer import privacy
from bot.events.base import OldText
from bot.storage.models import Campaign, Event
from rules.words.errors import Refusal
from tests.support.direct import ANN, BOB, GM

RUN = 20


@pytest.fixture
async def dust(direct):
    """Each run of events is known by its key."""
    ann, bob = await direct.character("Ann"), await direct.character("Bob")
    runs = {
        "ann's own": (ann.id, ANN, "public"),
        "the GM on ann": (ann.id, GM, "owner"),
        "secret": (ann.id, GM, "gm"),
        "ann on bob": (bob.id, ANN, "public"),
        "the campaign's": (None, GM, "public"),
    }
    same = {"campaign_id": ann.campaign_id, "at": direct.now, "kind": OldText.kind, "nature": "note"}
    same["facts"] = OldText(was="money", text="Paid")
    rows = [
        same | {"key": key, "character_id": character_id, "actor_id": who.user_id, "audience": audience}
        for key, (character_id, who, audience) in runs.items()
    ]
    await direct.database.write(lambda session: session.execute(insert(Event), rows * RUN).close())
    return ann.campaign_id


async def runs_left(direct):
    same = (Event.key, Event.actor_id, Event.campaign_id)
    query = select(*same, func.count()).where(Event.kind == OldText.kind).group_by(*same)
    return {key: tuple(rest) for key, *rest in await direct.database.read(lambda session: session.execute(query).all())}


async def test_a_deleted_campaign_leaves_players_their_whole_history(direct, dust):
    await direct.do(GM, setup.delete_campaign(dust, "dust"))
    assert await runs_left(direct) == {
        "ann's own": (ANN.user_id, None, RUN),
        "the GM on ann": (GM.user_id, None, RUN),
        "ann on bob": (ANN.user_id, None, RUN),
    }
    assert not await direct.rows(Campaign)


async def test_forgetting_someone_leaves_other_histories_whole(direct, dust):
    await direct.do(ANN, privacy.forget("delete"))
    assert await runs_left(direct) == {"ann on bob": (None, dust, RUN), "the campaign's": (GM.user_id, dust, RUN)}


async def test_a_refused_deletion_erases_nothing(direct, dust):
    before = await direct.counts(), await runs_left(direct)
    for who, job in (
        (BOB, setup.delete_campaign(dust, "Dust")),
        (GM, setup.delete_campaign(dust, "Dusk")),
        (ANN, privacy.forget("no")),
    ):
        with pytest.raises(Refusal):
            await direct.do(who, job)
    assert (await direct.counts(), await runs_left(direct)) == before


async def test_a_doubled_deletion_takes_effect_once(direct, dust):
    assert len(await direct.at_once([(GM, setup.delete_campaign(dust, "Dust"))] * 2)) == 1
    assert {left for *_, left in (await runs_left(direct)).values()} == {RUN}
