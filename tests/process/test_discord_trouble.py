import asyncio
import shutil
import socket
import ssl
import subprocess

import pytest
from sqlalchemy import text

from bot.storage.models import Delivery
from tests.support.direct import ANN, BOB, GM
from tests.support.standin.child import launched
from tests.support.standin.faults import Fault
from tests.support.standin.server import TOKEN, text_of, until

pytestmark = pytest.mark.thorough

DROPPED = 0


async def last_words(launching):
    async with launching as bot:
        assert await bot.ended() == 1
    assert "Traceback" not in bot.output and 'File "' not in bot.output
    return bot.output.splitlines()


async def test_passing_faults_are_retried_with_one_effect(discord, start, direct):
    async with start():
        for number, status in enumerate((429, 500, 503, DROPPED), 1):
            discord.faults = [Fault("/callback", status), Fault("/messages", status)]
            assert "and the GM" in await discord.hear(ANN, "roll dice", expression="d6", label=f"No {number}", to="gm")
            await until(lambda number=number: len(discord.dms_to(GM)) >= number)
            assert f"No {number}" in text_of(discord.dms_to(GM)[-1]) and not any(one.times for one in discord.faults)
    assert len(discord.dms_to(GM)) == 4 and all(dm["enforce_nonce"] for dm in discord.dms_to(GM))


@pytest.mark.parametrize("status", [429, 503])
async def test_retries_are_bounded_and_the_gm_gets_the_briefing_anyway(discord, start, direct, status):
    discord.faults = [fault := Fault("/messages", status, times=100)]
    async with start() as bot:
        prepare = await discord.send(GM, "adventure prepare")
        await until(lambda: "I could not DM you" in prepare.text)
        assert await bot.stop() == 0
    assert "Nobody turns up" in prepare.text and all(body["flags"] == 64 for body in prepare.messages)
    (owed,) = await direct.rows(Delivery)
    assert 1 < 100 - fault.times <= 5 * owed.attempts


async def test_a_dropped_gateway_is_resumed(discord, start):
    async with start():
        discord.drop_gateway()
        await until(lambda: discord.resumes == 1)
        await discord.shards[0].close(code=4000)
        await until(lambda: discord.resumes == 2)
        assert "🎲 7" in await discord.hear(ANN, "roll dice", expression="1d1+6")


async def test_logs_hold_no_secret_and_no_token(discord, start, direct):
    await direct.execute(text("""UPDATE characters SET sheet = '{"kind": "hush"}' WHERE name = 'Bob'"""))
    async with start() as bot:
        assert "went wrong" in await discord.hear(ANN, "sheet", character="Bob")
        discord.faults = [Fault("/callback", DROPPED, times=100), Fault("/messages", 403)]
        await discord.send(ANN, "roll dice", expression="d6", label="hush", to="gm")
        await discord.type_in(BOB, "roll check", "name", "hush")
        await until(lambda: all(sign in bot.output for sign in ("not be answered", "status 403", "Autocomplete")))
    assert "ValidationError" in bot.output
    assert not [secret for secret in ("hush", TOKEN, "interaction-token") if secret in bot.output]


@pytest.mark.parametrize(("token", "told"), [("", "is not set"), ("hush.hush.hush", "Discord rejected DISCORD_TOKEN")])
async def test_a_missing_or_rejected_token_gets_one_sentence(launch, token, told):
    (sentence,) = await last_words(launch(DISCORD_TOKEN=token))
    assert told in sentence and "hush" not in sentence


async def test_no_network_and_no_database_get_one_sentence_each(launch, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        (no_network,) = await last_words(launched(address, tmp_path))
        (no_database,) = await last_words(launch(DATABASE_URL=f"postgresql://u:hush@{address}/n"))
    assert "Discord cannot be reached" in no_network
    assert "The database cannot be opened" in no_database and "hush" not in no_database


@pytest.fixture
def self_signed(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    making = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out certificate.pem"
    subprocess.run(making.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "certificate.pem", tmp_path / "key.pem")
    return context


@pytest.mark.parametrize("setting", ["API_TLS_PORT", "GATEWAY_TLS_PORT"])
async def test_a_certificate_that_cannot_be_verified_is_not_called_network_trouble(launch, self_signed, setting):
    async with await asyncio.start_server(lambda _, out: out.close(), "127.0.0.1", ssl=self_signed) as server:
        told = (await last_words(launch(**{setting: str(server.sockets[0].getsockname()[1])})))[-1]
    assert "certificate could not be verified" in told and "network" not in told


async def test_with_the_days_logins_nearly_gone_the_bot_waits_for_more_and_can_be_stopped(discord, launch, start):
    discord.logins_left = 3
    async with launch() as bot:
        await until(lambda: "Only 3 of today's logins are left, so Tinstar waits 86,400 s" in bot.output)
        assert await bot.stop() == 0 and not discord.identified
    discord.logins_reset_in_ms = 1
    async with start():
        assert discord.identified == 1


async def test_a_gateway_that_is_down_or_wants_shards_is_explained(discord, launch):
    discord.faults = [Fault("/gateway", 503, times=2)]
    assert "Discord cannot be reached" in (await last_words(launch()))[-1]
    discord.turns_away_with = 4011
    assert "set SHARD_COUNT" in (await last_words(launch()))[-1]
