"""simcord's page for inspecting a bot, bent into one for trying it. Nearly all of this overrides its internals."""

import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from aiohttp import web
from simcord import Env
from simcord.preview import Preview, _action_plans
from simcord.preview._actions import ACTION_SPECS, _Action
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._pages import _Page as Tab
from simcord.preview._server import PreviewServer

from rules.words.languages import SPOKEN
from rules.words.messages import Renderer, say

from . import scripts
from .guide import Guide
from .lines import is_command
from .listing import translated_entry, translated_name
from .messages import DirectMessages
from .rooms import Room
from .tour import Door

# An action that simcord has admitted. It takes a place in the list of errors, and returns the browser's receipt.
Plan = Callable[[_Action, int], Awaitable[dict[str, Any]]]

_PAGE_WORDS = (say("Viewing as"), say("Only you can see this"), say("used"), say("(edited)"))


class _Server(PreviewServer):
    def __init__(self, page: "Page", port: int, render: Renderer) -> None:
        super().__init__(page, port)
        self._render = render

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if request.path in scripts.CHANGED:
            response.text = scripts.changed(request.path, response.text or "", self._render)
        return response

    async def _commands(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._commands(request)
        if response.status == 200:
            catalogue = json.loads(response.text or "")
            entries = [translated_entry(entry, self._render.language) for entry in catalogue["entries"]]
            response.text = json.dumps(catalogue | {"entries": entries})
        return response


class Page(Preview):
    def __init__(self, env: Env, guide: Guide, port: int) -> None:
        self._guide, self._room, self._dms = guide, guide.saloon, DirectMessages(env)
        super().__init__(
            env,
            self._room.channel,
            tuple(self._room.people.values()),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US" if SPOKEN.get() == "en" else SPOKEN.get(),
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _Server(self, port, guide.render)
        env.backend.bot_user.name = env.backend.bot_user.global_name = "Tinstar"
        # Discord draws these in an embed. simcord would show their ids.
        for part in ("embed_description", "embed_field_value"):
            _FIELD_POLICIES[part].update(mentions=True, commands=True, subtext=True)

    def _page_payload(self, page: Tab) -> dict[str, Any]:
        """With what page.js needs."""
        render = self._guide.render
        commands = self._guide.commands.items()
        whole = [name for name, options in commands if not any(option.required for option in options.values())]
        whole += [translated_name(name, render.language) for name in whole]
        return super()._page_payload(page) | {
            "demo": {
                "tourId": str(self._guide.tours[self._room]),
                "dmIds": list(map(str, self._dms.ids(page.viewer))),
                "wholeCommands": [f"/{name}" for name in whole],
                "title": render(say("Tinstar demo")),
                "pageWords": {word.template: render(word) for word in _PAGE_WORDS},
                "tourLabel": render(say("Tour")),
                "dmLabel": render(say("DM to {person}. Nobody else can see it.", person=page.viewer.name)),
            }
        }

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Tab:
        """A tab opens on the newest message that its person can see."""
        viewer = self._viewer(viewer_id) if viewer_id else self.viewers[0]
        return super()._open_page(viewer_id, target_id or self._initial_target(viewer, self.channel.id))

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **options: Any) -> tuple[str, bytes, str]:
        """A picture goes as it is. simcord would start a process to recode it, which takes seconds."""
        content_type, body, filename = await super()._prepare_asset(context_id, asset_id, download=True)
        if content_type in ("image/jpeg", "image/png", "image/webp"):
            return content_type, body, filename
        return await super()._prepare_asset(context_id, asset_id, **options)

    def _initial_target(self, viewer: Any, channel_id: int) -> int | None:
        """The newest message that the viewer can see. The page scrolls to its target whenever that changes."""
        stored = self.env.backend.messages[channel_id].values()
        return max((message.id for message in stored if message.visible_to(viewer.id)), default=None)

    def _prepare_action(self, page: Tab, kind: str, body: Mapping[str, Any]) -> Plan:
        plan: Plan = self._own_plan(page, kind, body) or super()._prepare_action(page, kind, body)
        if not ACTION_SPECS[kind].mutating or kind == "history":
            return plan

        async def then_show_news(action: _Action, cursor: int) -> dict[str, Any]:
            before = self.env.backend.snowflake()
            try:
                return await plan(action, cursor)
            finally:
                self._show_news(before)

        return then_show_news

    def _show_news(self, since: int) -> None:
        self._dms.copy_to(self._room)
        for tab in self._pages.values():
            newest = self._initial_target(tab.viewer, tab.channel_id)
            if newest and (newest > since or tab.target_id is None):
                tab.target_id, tab.window_end_id = newest, None
        self._publish_message_pages()

    def _own_plan(self, tab: Tab, kind: str, body: Mapping[str, Any]) -> Plan | None:
        """None for whatever simcord does well enough by itself."""
        plan: Plan | None = None
        if kind == "send_message" and isinstance(line := body.get("content"), str) and is_command(line):
            plan = self._run_line(tab, line[:2000])
        elif kind == "modal_submit" and tab.modal and tab.modal._interaction.guild_id is None:
            plan = _action_plans._prepare_modal_action(self, tab, body, tab.viewer.user)
        elif kind in ("click", "select"):
            message = self._target_message(tab, self._target_id(body.get("target_id"), tab.viewer))
            if original := self._dms.original(tab.viewer, message.id):
                # As a user and not a member, so that the bot gets no server with the click, as from a real DM.
                plan = _action_plans._prepare_component_action(self, tab, kind, body, tab.viewer.user, original)
            elif message.id in self._guide.tours.values():
                button = _action_plans._find_scoped_component(message, body.get("control_key"), types=(2,))
                plan = self._go_through(tab, Door(button["custom_id"]))
        return plan

    def _run_line(self, tab: Tab, line: str) -> Plan:
        async def plan(action: _Action, cursor: int) -> dict[str, Any]:
            result = await self._guide.run_line(self._room, tab.viewer, line)
            if result and result.modal:
                tab.modal, tab.modal_handle = result, f"m_{result._interaction.id}"
            return self._finish_action(tab, action, "settled", cursor)

        return plan

    def _go_through(self, tab: Tab, door: Door) -> Plan:
        async def plan(action: _Action, cursor: int) -> dict[str, Any]:
            self._move_to(await self._guide.room_behind(door))
            return self._finish_action(tab, action, "settled", cursor)

        return plan

    def _move_to(self, room: Room) -> None:
        """Every tab moves, as simcord has one channel for them all."""
        self._room, self.channel, self.viewers = room, room.channel, tuple(room.people.values())
        for tab in self._pages.values():
            self._clear_page_assets(tab)
            self._reset_queries(tab)
            tab.channel_id, tab.viewer = room.channel.id, room.people[tab.viewer.name]
            tab.target_id = tab.modal = tab.modal_handle = None
            tab.generation += 1
