"""One person with a server of their own, and the files and forms that the stand-in has no words for."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from hashlib import sha256

from aiohttp import web

from tests.support.standin import payloads
from tests.support.standin.payloads import Json, Seat
from tests.support.standin.server import Exchange, StandIn

Send = Callable[[], Awaitable[Exchange]]

_COMMAND, _FORM, _ATTACHMENT = 2, 5, 11


@dataclass
class Uploads:
    address: str = ""
    files: dict[str, bytes] = field(default_factory=dict)

    async def get(self, request: web.Request) -> web.Response:
        return web.Response(body=self.files[request.match_info["name"]])

    def attachment(self, data: bytes) -> Json:
        name = str(int(sha256(data).hexdigest()[:12], 16))
        self.files[name], url = data, f"http://{self.address}/{name}"
        return {"id": name, "filename": "upload", "size": len(data), "url": url, "proxy_url": url}


@asynccontextmanager
async def serving_uploads() -> AsyncIterator[Uploads]:
    uploads, application = Uploads(), web.Application()
    application.router.add_get("/{name}", uploads.get)
    runner = web.AppRunner(application, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        uploads.address = f"127.0.0.1:{runner.addresses[0][1]}"
        yield uploads
    finally:
        await runner.cleanup()


@dataclass(frozen=True)
class HeavyUser:
    discord: StandIn
    uploads: Uploads
    who: Seat

    def command(self, command: str, /, **options: str | bytes) -> Send:
        data = payloads.command(command, {name: value for name, value in options.items() if isinstance(value, str)})
        files = {name: self.uploads.attachment(value) for name, value in options.items() if isinstance(value, bytes)}
        if files:
            data["options"][0]["options"] += [{"name": n, "type": _ATTACHMENT, "value": files[n]["id"]} for n in files]
            data["resolved"] = {"attachments": {file["id"]: file for file in files.values()}}
        return lambda: self.discord._interact(_COMMAND, self.who, data)

    async def does(self, command: str, /, **options: str | bytes) -> Exchange:
        return await (await self.command(command, **options)()).answer()

    def click(self, shown: Exchange, label: str) -> Send:
        return lambda: self.discord.click(self.who, shown.messages[0], label)

    def fill(self, form: Exchange, text: str) -> Send:
        box = {"type": 18, "component": {"type": 4, "custom_id": "blank-0", "value": text}}
        data = {"custom_id": form.messages[0]["custom_id"], "components": [box]}
        return lambda: self.discord._interact(_FORM, self.who, data)

    async def parts_in_hand(self, first: bytes, *others: bytes) -> Send:
        """Begins to import a campaign, and returns the sending of the form with its other parts."""
        asked = await self.does("campaign import", file=first)
        form = await (await self.click(asked, "Add the other parts…")()).answer()
        files = {file["id"]: file for file in map(self.uploads.attachment, others)}
        box = {"type": 18, "component": {"type": 19, "custom_id": "blank-0", "values": list(files)}}
        data = {"custom_id": form.messages[0]["custom_id"], "components": [box], "resolved": {"attachments": files}}
        return lambda: self.discord._interact(_FORM, self.who, data)

    async def adopts(self, name: str, file: bytes, **options: str) -> None:
        preview = await self.does("table import", name=name, file=file, **options)
        assert "now uses" in (await (await self.click(preview, "Apply")()).answer()).text
