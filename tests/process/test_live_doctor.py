import signal
from io import BytesIO

import pytest
from PIL import Image
from sqlalchemy import insert

from bot.storage.models import Application
from tests.support.direct import ANN, GM
from tests.support.standin import payloads
from tests.support.standin.child import launched
from tests.support.standin.faults import Fault
from tests.support.standin.payloads import OWNER_ID, Seat
from tests.support.standin.server import TOKEN, text_of, until

pytestmark = pytest.mark.thorough

LIVE = ("bot", "doctor", "--live", "--channel", str(GM.channel_id))
STEPS = [
    "Login",
    "Application",
    "Commands",
    "Channel",
    "Post",
    "Edit",
    "Poster",
    "Sheet",
    "Board",
    "Member",
    "Ping",
    "DM",
]
COMPONENTS_V2 = 1 << 15
OWNER = Seat(OWNER_ID, None)
IN_THE_CHANNEL, IN_THE_DM = (f"/channels/{who.channel_id}/messages" for who in (GM, OWNER))


@pytest.fixture
def doctor(discord, tmp_path):
    """Returns each step that is not ok, with its line."""

    async def run(*flags, **settings):
        async with launched(discord.address, tmp_path, (*LIVE, *flags), **settings) as child:
            status = await child.ended()
        assert TOKEN not in child.output and "Traceback" not in child.output
        lines = {line[7:].partition(":")[0]: line for line in child.output.splitlines()}
        run.steps = list(lines)[3:]
        amiss = {step: line for step, line in lines.items() if not line.startswith(("ok", "next"))}
        assert status == bool(amiss) == ("By hand" not in lines)
        return amiss

    return run


async def test_it_syncs_and_sends_each_real_message_once_and_leaves_nothing(discord, doctor, tmp_path):
    assert await doctor() == {} and doctor.steps == [*STEPS, "Clean-up", "By hand"]
    card, poster, sheet, board, ping = [body for channel_id, body in discord.posts if channel_id == GM.channel_id]
    edit, redrawn = discord.edits
    assert card["components"] and "edited" in text_of(edit)
    assert Image.open(BytesIO(poster["files"][0])).width > 500 and "Wanted: Doc Tinstar" in text_of(poster)
    assert "Education" in text_of(sheet) and any(body["flags"] & COMPONENTS_V2 for body in (poster, sheet))
    assert "round 1" in text_of(board) and board["components"] == redrawn["components"] != []
    assert f"<@{OWNER_ID}>" in ping["content"] and ping["allowed_mentions"] == {"parse": [], "users": [OWNER_ID]}
    assert len(discord.dms_to(OWNER)) == 1 and len(discord.posts) == 6
    assert discord.syncs == 1 and {"fr": "jet"} in [command["name_localizations"] for command in discord.commands]
    assert not discord.standing and not discord.identified and not list(tmp_path.glob("*.db"))


async def test_another_applications_token_is_named_and_its_commands_are_left_alone(discord, doctor, direct):
    await direct.execute(insert(Application).values(id=5))
    amiss = await doctor(DATABASE_URL=direct.url)
    assert list(amiss) == ["Application", "Commands"] and "belongs to Discord application 5" in amiss["Application"]
    assert not discord.syncs
    assert await doctor(DATABASE_URL=direct.url, MOVE_TO_APPLICATION=str(payloads.APPLICATION_ID)) == {}
    assert [owner.id for owner in await direct.rows(Application)] == [5]


async def test_the_dm_goes_to_the_user_named_or_to_the_owner_of_the_team(discord, doctor):
    discord.about["team"] = {"id": "5", "name": "Posse", "icon": None, "owner_user_id": str(GM.user_id), "members": []}
    assert await doctor() == await doctor("--user", str(ANN.user_id)) == {}
    assert [len(discord.dms_to(who)) for who in (GM, ANN, OWNER)] == [1, 1, 0]


@pytest.mark.parametrize(
    ("fault", "step", "mend", "skipped"),
    [
        (Fault("/users/@me", 401), "Login", "reset it", STEPS[1:]),
        (Fault("/channels/", 404, code=10003), "Channel", "Copy Channel ID", STEPS[4:]),
        (Fault("/channels/", 403, code=50001), "Channel", f"client_id={payloads.APPLICATION_ID}", STEPS[4:]),
        (Fault(IN_THE_CHANNEL, 403, code=50013), "Post", "Send Messages", ["Edit", "Poster", "Sheet", "Board", "Ping"]),
        (Fault(IN_THE_CHANNEL, 0, times=100, method="PATCH", after=1), "Board", "network", []),
        (Fault("/commands", 400, code=30034, method="PUT"), "Commands", "code 30034): A fault", []),
        (Fault(IN_THE_CHANNEL, 400, code=50035, method="POST", after=2), "Sheet", "report it", []),
        (Fault(IN_THE_CHANNEL, 403, code=50013, method="POST", after=1), "Poster", "Attach Files", []),
        (Fault("/members/", 404, code=10007), "Member", "--user", ["Ping", "DM"]),
        (Fault(IN_THE_DM, 403, code=50007), "DM", "Privacy Settings", []),
    ],
)
async def test_a_step_that_fails_says_how_to_mend_it_and_nothing_is_left(discord, doctor, fault, step, mend, skipped):
    discord.faults = [fault]
    amiss = await doctor()
    assert amiss[step].startswith("FAULT") and mend in amiss.pop(step)
    assert list(amiss) == skipped and all(line.startswith("skip") for line in amiss.values())
    assert not discord.standing


async def test_a_message_that_cannot_be_removed_is_linked_and_diverted_commands_are_noticed(discord, doctor):
    discord.faults = [Fault("/messages/", 403, method="DELETE")]
    discord.about["interactions_endpoint_url"] = "set"
    amiss = await doctor()
    (left,) = discord.standing
    assert amiss["Clean-up"].endswith(f"/{GM.server_id}/{GM.channel_id}/{left}")
    assert "Interactions Endpoint URL" in amiss["Commands"]


async def test_ctrl_c_still_removes_what_was_posted(discord, tmp_path):
    discord.dms_flow.clear()
    async with launched(discord.address, tmp_path, LIVE) as child:
        await until(lambda: discord.dms_asked_for)
        assert len(discord.standing) == 5
        child.process.send_signal(signal.SIGINT)
        assert await child.ended() == 130
    assert not discord.standing


async def test_discord_is_not_tried_without_a_token(doctor):
    assert list(await doctor(DISCORD_TOKEN="")) == ["Settings", "Discord"]


async def test_what_it_leaves_to_try_by_hand_works_with_no_campaign(bare):
    form = await bare.ann.click(await bare.ann("roll outlaw"), "Keep this stranger")
    assert form.result.modal and await bare.ann.suggestions("roll table", "name")
