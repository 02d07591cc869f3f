"""The few routes and gateway opcodes that a bot needs."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from math import inf
from time import perf_counter
from typing import Any

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from tests.support.standin import payloads
from tests.support.standin.faults import Fault
from tests.support.standin.payloads import Json, Seat

TOKEN = "a-made-up.token-for.the-stand-in"
PATIENCE = 90
_DEFERRALS = (5, 6)
_ENTRY_POINT = 4


async def until(happened: Callable[[], object]) -> None:
    for _ in range(PATIENCE * 100):
        if happened():
            return
        await asyncio.sleep(0.01)
    raise TimeoutError


@dataclass
class Exchange:
    """One interaction, and what the bot made of it. Times are seconds since it was sent."""

    who: Seat
    payload: Json
    sent_at: float = field(default_factory=perf_counter)
    acknowledged_in: float | None = None
    answered_in: float | None = None
    deferred: bool = False
    deferred_in_private: bool = False
    messages: list[Json] = field(default_factory=list)
    _answered: asyncio.Event = field(default_factory=asyncio.Event)

    def receive(self, body: Json) -> None:
        self.messages.append(body)
        self.answered_in = self.answered_in or perf_counter() - self.sent_at
        self._answered.set()

    async def answer(self) -> "Exchange":
        async with asyncio.timeout(PATIENCE):
            await self._answered.wait()
        return self

    @property
    def text(self) -> str:
        return "\n".join(map(text_of, self.messages))


def text_of(body: Json) -> str:
    shown = body.get("embeds") or {part: value for part, value in body.items() if part != "files"}
    return json.dumps(shown, ensure_ascii=False).replace("\\\\", "").replace("**", "")


def _json(body: Any, status: int = 200) -> web.Response:
    # discord.py takes a 429 without Via for a ban, and a content type with a charset for plain text.
    return web.Response(body=json.dumps(body), status=status, headers={"Content-Type": "application/json", "Via": "1"})


async def _body(request: web.Request) -> Json:
    form = await request.post()
    body: Json = json.loads(str(form["payload_json"])) if form else await request.json()
    body.get("data", body)["files"] = [part.file.read() for part in form.values() if isinstance(part, web.FileField)]
    return body


class StandIn:
    def __init__(self, servers: int) -> None:
        self.address = ""
        self.server_ids = [payloads.server_id(number) for number in range(servers)]
        self.in_outage: set[int] = set()
        self.more_channels: dict[int, list[Json]] = {}
        self.commands: list[Json] = []
        # A code with which to close the gateway on whoever identifies.
        self.turns_away_with: int | None = None
        self.syncs = self.identified = self.resumes = 0
        self.faults: list[Fault] = []
        # The seconds in which an interaction must be acknowledged.
        self.deadline = inf
        self.requests = 0
        # Every request for a channel message, with none dropped for its nonce.
        self.posts: list[tuple[int, Json]] = []
        self.edits: list[Json] = []
        # The ids of the channel messages that have not been deleted.
        self.standing: set[int] = set()
        # Everyone else is on every server.
        self.left: set[Seat] = set()
        self.members_asked_for = 0
        # While this is clear, asking for a member hangs.
        self.members_flow = asyncio.Event()
        self.members_flow.set()
        self.about = payloads.application()
        self.on_post: Callable[[int, Json], None] = lambda channel_id, body: None
        # Of everyone's Discord.
        self.locale = "en-GB"
        self.logins_left, self.logins_reset_in_ms = 1000, 86_400_000
        # While this is clear, opening a DM hangs.
        self.dms_flow = asyncio.Event()
        self.dms_flow.set()
        self.dms_asked_for = 0
        self.shards: dict[int, web.WebSocketResponse] = {}
        self._shard_count = 1
        self._gateway_requests: list[web.Request] = []
        self._exchanges: dict[str, Exchange] = {}
        self._ids, self._sequence = count(1 << 61), count(1)

    def dms_to(self, who: Seat) -> list[Json]:
        return [body for channel_id, body in self.posts if channel_id == Seat(who.user_id, None).channel_id]

    def _shard_of(self, server_id: int | None) -> int:
        return ((server_id or 0) >> 22) % self._shard_count

    async def _dispatch(self, socket: web.WebSocketResponse, event: str, data: Json) -> None:
        await socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def dispatch(self, server_id: int | None, event: str, data: Json) -> None:
        await self._dispatch(self.shards[self._shard_of(server_id)], event, data)

    def drop_gateway(self) -> None:
        for request in self._gateway_requests:
            if request.transport:
                request.transport.abort()

    async def _interact(self, kind: int, who: Seat, data: Json, **more: Json) -> Exchange:
        exchange = Exchange(
            who, payloads.interaction(next(self._ids), kind, who, data) | {"locale": self.locale} | more
        )
        self._exchanges[exchange.payload["token"]] = exchange
        await self.dispatch(who.server_id, "INTERACTION_CREATE", exchange.payload)
        return exchange

    async def send(self, who: Seat, command: str, /, **options: str | int | bool) -> Exchange:
        return await self._interact(2, who, payloads.command(command, options))

    async def ask(self, who: Seat, command: str, /, **options: str | int | bool) -> Exchange:
        return await (await self.send(who, command, **options)).answer()

    async def hear(self, who: Seat, command: str, /, **options: str | int | bool) -> str:
        """The text of the answer, which after a deferral is posted in the channel if it is public."""
        exchange = await self.ask(who, command, **options)
        posted = [body for _, body in self.posts if body["nonce"].startswith(exchange.payload["id"])]
        return "\n".join(map(text_of, posted or exchange.messages))

    async def type_in(self, who: Seat, command: str, option: str, typed: str) -> Exchange:
        return await self._interact(4, who, payloads.command(command, {option: typed}, focused=option))

    async def click(self, who: Seat, body: Json, label: str) -> Exchange:
        buttons = (button for row in body["components"] for button in row["components"])
        data = {"component_type": 2, "custom_id": next(b["custom_id"] for b in buttons if b.get("label") == label)}
        return await self._interact(3, who, data, message=self._message(who.channel_id, body))

    def _message(self, channel_id: int, body: Json) -> Json:
        return payloads.message(next(self._ids), channel_id, body)

    async def _identify(self, socket: web.WebSocketResponse, shard: int) -> None:
        self.identified += 1
        own = [one for one in self.server_ids if self._shard_of(one) == shard]
        ready = {
            "user": payloads.user(payloads.APPLICATION_ID),
            "guilds": [{"id": str(one), "unavailable": True} for one in own],
            "session_id": str(shard),
            "shard": [shard, self._shard_count],
            "resume_gateway_url": f"ws://{self.address}/gateway",
        }
        await self._dispatch(socket, "READY", ready)
        for one in own:
            if one not in self.in_outage:
                server = payloads.server(one)
                server["channels"] += self.more_channels.get(one, ())
                await self._dispatch(socket, "GUILD_CREATE", server)

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        socket, shard = web.WebSocketResponse(), -1
        await socket.prepare(request)
        self._gateway_requests.append(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                match frame.json() if frame.type is WSMsgType.TEXT else None:
                    case {"op": 1}:
                        await socket.send_json({"op": 11})
                    case {"op": 2} if self.turns_away_with:
                        await socket.close(code=self.turns_away_with)
                    case {"op": 2, "d": data}:
                        shard, self._shard_count = data.get("shard", (0, 1))
                        await self._identify(socket, shard)
                        self.shards[shard] = socket
                    case {"op": 6, "d": data}:
                        shard = int(data["session_id"])
                        await self._dispatch(socket, "RESUMED", {})
                        self.shards[shard] = socket
                        self.resumes += 1
        if self.shards.get(shard) is socket:
            del self.shards[shard]
        return socket

    async def _me(self, request: web.Request) -> web.Response:
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        return _json(payloads.user(payloads.APPLICATION_ID))

    async def _application(self, _: web.Request) -> web.Response:
        return _json(self.about)

    async def _gateway_address(self, _: web.Request) -> web.Response:
        limit = {"total": 1000, "remaining": self.logins_left, "reset_after": self.logins_reset_in_ms}
        return _json({"url": f"ws://{self.address}/gateway", "shards": 1, "session_start_limit": limit})

    async def _commands(self, request: web.Request) -> web.Response:
        if request.method == "PUT":
            sent = await request.json()
            if any(one["type"] == _ENTRY_POINT and one not in sent for one in self.commands):
                return _json({"code": 50240, "message": "The entry point is missing."}, 400)
            self.syncs += 1
            self.commands = [one | {"id": "1", "application_id": "1", "version": str(self.syncs)} for one in sent]
        return _json(self.commands)

    async def _callback(self, request: web.Request) -> web.Response:
        exchange, body = self._exchanges[request.match_info["token"]], await _body(request)
        if exchange.acknowledged_in is not None:
            return _json({"code": 40060, "message": "Interaction has already been acknowledged."}, 400)
        if perf_counter() - exchange.sent_at > self.deadline:
            return _json({"code": 10062, "message": "Unknown interaction"}, 404)
        exchange.acknowledged_in, exchange.deferred = perf_counter() - exchange.sent_at, body["type"] in _DEFERRALS
        exchange.deferred_in_private = exchange.deferred and bool(body.get("data", {}).get("flags", 0) & 64)
        if not exchange.deferred:
            exchange.receive(body["data"])
        if body["type"] != 4:
            return _json({"interaction": {"id": exchange.payload["id"]}})
        message = self._message(exchange.who.channel_id, body["data"])
        about = {"id": exchange.payload["id"], "response_message_id": message["id"]}
        return _json({"interaction": about, "resource": {"type": 4, "message": message}})

    async def _follow_up(self, request: web.Request) -> web.Response:
        exchange, body = self._exchanges[request.match_info["token"]], await _body(request)
        exchange.receive(body)
        return _json(self._message(exchange.who.channel_id, body))

    async def _open_dm(self, request: web.Request) -> web.Response:
        user_id = int((await request.json())["recipient_id"])
        self.dms_asked_for += 1
        await self.dms_flow.wait()
        return _json(payloads.dm_channel(user_id))

    async def _post(self, request: web.Request) -> web.Response:
        channel_id, body = int(request.match_info["channel"]), await _body(request)
        self.posts.append((channel_id, body))
        self.on_post(channel_id, body)
        message = self._message(channel_id, body)
        self.standing.add(int(message["id"]))
        return _json(message)

    async def _edit(self, request: web.Request) -> web.Response:
        self.edits.append(body := await _body(request))
        return _json(payloads.message(int(request.match_info["message"]), int(request.match_info["channel"]), body))

    async def _delete(self, request: web.Request) -> web.Response:
        self.standing.discard(int(request.match_info["message"]))
        return web.Response(status=204)

    async def _channel(self, request: web.Request) -> web.Response:
        channel_id = int(request.match_info["channel"])
        for one in self.server_ids:
            if 0 < channel_id - one <= payloads.CHANNELS_A_SERVER:
                return _json(payloads.channel_on(one, channel_id))
        return _json({"code": 10003, "message": "Unknown Channel"}, 404)

    async def _server(self, request: web.Request) -> web.Response:
        if (server_id := int(request.match_info["server"])) not in self.server_ids:
            return _json({"code": 10004, "message": "Unknown Guild"}, 404)
        return _json(payloads.server(server_id) | {"channels": []})

    async def _member(self, request: web.Request) -> web.Response:
        who = Seat(int(request.match_info["user"]), int(request.match_info["server"]))
        self.members_asked_for += 1
        await self.members_flow.wait()
        if who.server_id not in self.server_ids:
            return _json({"code": 10004, "message": "Unknown Guild"}, 404)
        if who in self.left:
            return _json({"code": 10007, "message": "Unknown Member"}, 404)
        return _json(payloads.member(who.user_id))

    @web.middleware
    async def _failing(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self.requests += 1
        fault = next((one for one in self.faults if one.strikes(request)), None)
        if fault is None:
            # The bot may be killed half way through a request.
            with suppress(ConnectionError):
                return await handler(request)
            return web.Response(status=400)
        fault.times -= 1
        if not fault.status and request.transport:
            request.transport.abort()
        body = {"code": fault.code, "message": "A fault", "errors": fault.errors, "retry_after": 0.1}
        return _json(body, fault.status or 500)

    def application(self) -> web.Application:
        application = web.Application(middlewares=[self._failing], client_max_size=20_000_000)
        for method, path, handler in (
            ("GET", "/gateway", self._gateway),
            ("GET", "/api/gateway/bot", self._gateway_address),
            ("GET", "/api/users/@me", self._me),
            ("GET", "/api/oauth2/applications/@me", self._application),
            ("*", "/api/applications/{id}/commands", self._commands),
            ("POST", "/api/interactions/{id}/{token}/callback", self._callback),
            ("POST", "/api/webhooks/{id}/{token}", self._follow_up),
            ("PATCH", "/api/webhooks/{id}/{token}/messages/@original", self._follow_up),
            ("POST", "/api/users/@me/channels", self._open_dm),
            ("POST", "/api/channels/{channel}/messages", self._post),
            ("PATCH", "/api/channels/{channel}/messages/{message}", self._edit),
            ("DELETE", "/api/channels/{channel}/messages/{message}", self._delete),
            ("GET", "/api/channels/{channel}", self._channel),
            ("GET", "/api/guilds/{server}", self._server),
            ("GET", "/api/guilds/{server}/members/{user}", self._member),
        ):
            application.router.add_route(method, path, handler)
        return application


@asynccontextmanager
async def stand_in(servers: int = 2) -> AsyncIterator[StandIn]:
    discord = StandIn(servers)
    runner = web.AppRunner(discord.application(), access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        discord.address = f"127.0.0.1:{runner.addresses[0][1]}"
        yield discord
    finally:
        discord.dms_flow.set()
        discord.members_flow.set()
        await runner.cleanup()
