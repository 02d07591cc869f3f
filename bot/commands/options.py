"""What the commands share: the way to respond, and options that autocomplete."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, cast

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range, Transform

from bot.actions import suggestions
from bot.actions.base.jobs import Job
from bot.gateway.dispatching import Dispatcher, Request
from bot.gateway.retries import SEND_FAULTS
from rules.words.errors import Refusal
from rules.words.messages import say

F = TypeVar("F")

# For commands that need the table to be there. The rest are also offered in a DM.
WHICH_CHARACTER = "Which character"
ON_SERVERS = app_commands.AppCommandContext(guild=True)

_DESCRIPTIONS = {
    "character": "Whose (your active character if left out)",
    "campaign": "Which campaign (this channel's if left out)",
    "to": "Who sees it",
    "difficulty": "How hard it is (normal if left out)",
    "modifier": "A bonus or penalty, such as 10 or -5",
    "law": "A check with the law, which is always private",
    "count": "How many (1 if left out)",
}


class _HasDispatcher(Protocol):
    dispatcher: Dispatcher


def dispatcher_of(interaction: Interaction) -> Dispatcher:
    return cast(_HasDispatcher, interaction.client).dispatcher


async def respond(interaction: Interaction, request: Request) -> None:
    await dispatcher_of(interaction).respond(interaction, request)


def described(**own: str) -> Callable[[F], F]:
    """Describe a command's options. The usual ones need no words unless they mean something else here."""

    def describe(command: Any) -> Any:
        usual = {name: text for name, text in _DESCRIPTIONS.items() if name in command.__annotations__}
        return app_commands.describe(**usual | own)(command)

    return describe


async def download(file: discord.Attachment, largest: int) -> bytes:
    if file.size > largest:
        raise Refusal(
            say("That file is over the limit of {most} MB. Send a smaller one.", most=round(largest / 1_000_000))
        )
    try:
        return await file.read()
    except SEND_FAULTS:
        raise Refusal(say("Discord would not give me that file. Send it again.")) from None


class _Suggested(app_commands.Transformer):
    def __init__(self, job: Callable[[str, app_commands.Namespace], Job[suggestions.Suggestions]]) -> None:
        self._job = job

    @property
    def max_value(self) -> int:
        return 100

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value

    async def autocomplete(
        self, interaction: Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[Any]]:
        return await dispatcher_of(interaction).suggest(interaction, self._job(str(value), interaction.namespace))


def _characters(whose: suggestions.Whose) -> _Suggested:
    return _Suggested(lambda typed, _: suggestions.characters(typed, whose))


def _on_sheet(part: suggestions.Part) -> _Suggested:
    return _Suggested(lambda typed, filled: suggestions.on_sheet(typed, part, filled.character or None))


def _in_rules(subject: suggestions.Subject) -> _Suggested:
    return _Suggested(lambda typed, filled: suggestions.in_rules(typed, subject, filled.campaign or None))


AnyCharacter = Transform[str, _characters("anyone's")]
Playable = Transform[str, _characters("playable")]
Undoable = Transform[str, _characters("undoable")]
Own = Transform[str, _characters("own")]
Ruled = Transform[str, _characters("the GM's")]
Npc = Transform[str, _characters("npcs")]
RuledOrParty = Transform[str, _Suggested(lambda typed, _: suggestions.characters_or_party(typed, "the GM's"))]
PlayableOrParty = Transform[str, _Suggested(lambda typed, _: suggestions.characters_or_party(typed, "playable"))]
Captor = Transform[str, _Suggested(lambda typed, _: suggestions.captors(typed))]
Campaign = Transform[str, _Suggested(lambda typed, _: suggestions.campaigns(typed))]

NoteSubject = Transform[str, _Suggested(lambda typed, filled: suggestions.subjects(typed, filled.campaign or None))]
ClockName = Transform[str, _Suggested(lambda typed, filled: suggestions.clocks(typed, filled.campaign or None))]
CheckName = Transform[str, _on_sheet("checks")]
SkillName = Transform[str, _on_sheet("skills")]
Adjustable = Transform[str, _on_sheet("adjustable")]
GearName = Transform[str, _on_sheet("gear")]
GoodName = Transform[str, _Suggested(lambda typed, filled: suggestions.goods(typed, filled.character or None))]
GearKind = Transform[str, _Suggested(lambda typed, filled: suggestions.kinds_of_gear(typed, filled.character or None))]
CounterName = Transform[str, _on_sheet("counters")]
MacroName = Transform[str, _on_sheet("macros")]

Foes = Transform[str, _Suggested(lambda typed, filled: suggestions.foes(typed, filled.campaign or None))]
Fighter = Transform[str, _Suggested(lambda typed, filled: suggestions.targets(typed, filled.character or None))]
WeaponName = Transform[str, _Suggested(lambda typed, filled: suggestions.weapons(typed, filled.character or None))]

Archetype = Transform[str, _in_rules("archetypes")]
TradeName = Transform[str, _in_rules("trades")]
RollTable = Transform[str, _in_rules("tables")]
AnyTable = Transform[str, _in_rules("importable")]
Place = Transform[str, _in_rules("places")]
FieldName = Transform[str, _in_rules("fields")]
AnyCheck = Transform[str, _in_rules("checks")]

# Discord stops text at this length. Tighter limits are ours to explain, so that nothing typed is cut off unseen.
Text = Range[str, 1, 1000]
Modifier = Range[int, -200, 200]
