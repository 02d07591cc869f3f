"""What the demo does itself: it runs typed lines, explains mistakes and plays the story."""

from typing import Any

from discord.app_commands import CommandTree
from simcord import Env, InteractionResult, MemberActor

from rules.dice import seeded_die
from rules.words.errors import Refusal
from rules.words.languages import spoken
from rules.words.messages import Renderer

from . import messages, story, tour
from .dice import LoadedDie
from .lines import commands_in, is_command, read_line
from .rooms import PEOPLE, Room, open_room


async def _click(person: MemberActor, answer: InteractionResult, verb: str) -> None:
    assert answer.response
    ids = (button.custom_id for row in answer.response.message.components for button in getattr(row, "children", ()))
    await person.click(answer.response, custom_id=next(one for one in ids if one.startswith(f"{verb}:")))


class Guide:
    def __init__(self, env: Env, tree: CommandTree[Any], die: LoadedDie, render: Renderer, setting: str) -> None:
        self._env, self._die, self.render = env, die, render
        self.commands = commands_in(tree.walk_commands())
        self._user = env.create_user("Guide", bot=True)
        users = [env.create_user(name) for name in PEOPLE]
        room_name, welcome = tour.welcome(setting)
        self.saloon = open_room(env, room_name, users)
        # On a server of its own, the story cannot clash with a newcomer's campaign, names or active characters.
        self._story_room = open_room(env, "dry-gulch", users)
        # For each room, the id of the post that explains it.
        self.tours = {self.saloon: self._post(self.saloon, welcome)}

    def _post(self, room: Room, post: tour.Post, only_for: MemberActor | None = None) -> int:
        buttons = {post.button[0].value: self.render(post.button[1])} if post.button else {}
        return messages.post(self._env, room, self._user, self.render(post.text), buttons, only_for)

    async def _run(self, room: Room, person: MemberActor, line: str) -> InteractionResult:
        invocation = read_line(line, self.commands, room.people)
        return await person.slash(room.channel, invocation.command, **invocation.options)

    async def run_line(self, room: Room, person: MemberActor, line: str) -> InteractionResult | None:
        """None if the line was a mistake, which has then been explained."""
        try:
            return await self._run(room, person, line)
        except Refusal as refusal:
            self._post(room, tour.mistake(line, refusal.text), only_for=person)
            return None

    async def _play_story(self, room: Room) -> None:
        other_dice = seeded_die(story.SEED)
        for step in story.STORY:
            person = room.people[step.person]
            if is_command(line := spoken()(step.line)):
                with self._die.showing(step.faces, then=other_dice):
                    answer = await self._run(room, person, line)
                if step.then_click:
                    await _click(person, answer, step.then_click)
            else:
                await person.send(room.channel, self.render(step.line))
        self.tours[room] = self._post(room, tour.AFTER_THE_STORY)

    async def room_behind(self, door: tour.Door) -> Room:
        if door is tour.Door.SALOON:
            return self.saloon
        if self._story_room not in self.tours:
            await self._play_story(self._story_room)
        return self._story_room
