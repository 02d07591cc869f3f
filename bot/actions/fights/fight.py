"""A shootout with its fighters at hand. The table's message is drawn from the visible ones alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from bot.actions.base.context import Context
from bot.actions.base.rights import is_gm, require_gm
from bot.actions.lookup import finding
from bot.actions.showing.sides import as_the_table_knows, condition_of
from bot.results import Posted
from bot.results.fights import Fighter, ShootoutShown
from bot.storage import queries
from bot.storage.models import Board, Campaign, Character
from rules.core.ruleset import Ruleset
from rules.core.sheet import Sheet
from rules.fights.shootout import Place, Shootout, Side
from rules.fights.wounds import Health, health_of
from rules.words.errors import Refusal
from rules.words.messages import Text, present, say

_NO_FIGHT = say("No shootout is going on. A GM starts one with `/shootout start`.")
_STANCES: dict[str | None, Text] = {"aiming": say("aiming"), "dodging": say("dodging")}


@dataclass
class Fight:
    context: Context
    board: Board
    _healths: dict[Character, tuple[Sheet, Health]] = field(default_factory=dict)

    @property
    def state(self) -> Shootout:
        return self.board.shootout

    @state.setter
    def state(self, state: Shootout) -> None:
        self.board.state = state

    @cached_property
    def rules(self) -> Ruleset:
        return self.context.rules(self.board.campaign)

    @cached_property
    def characters(self) -> dict[str, Character]:
        return queries.characters_by_id(self.context.session, self.board.campaign, self.state.order)

    @property
    def run_by_caller(self) -> bool:
        return is_gm(self.context, self.board.campaign_id)

    @property
    def fighters(self) -> list[Character]:
        """Everyone in it, hidden or not, in turn order."""
        return [self.characters[one] for one in self.state.order if one in self.characters]

    @property
    def visible(self) -> list[Character]:
        return [one for one in self.fighters if one.seen]

    @property
    def acting(self) -> Character | None:
        place = self.state.place(self.state.turn or "")
        return self.characters.get(place.character) if place and place.present else None

    @property
    def channel_id(self) -> int | None:
        """Where its news goes. Without a message, its channel may be gone."""
        return self.board.channel_id if self.board.message_id else None

    def place(self, character: Character) -> Place:
        place = self.state.place(character.id)
        if place is None or not place.present:
            raise Refusal(
                say("{name} is not in the shootout. Bring them in with `/shootout join`.", name=character.name)
            )
        return place

    def health(self, character: Character) -> Health:
        """It is asked for dozens of times, so it is kept until the sheet changes."""
        sheet, known = character.sheet, self._healths.get(character)
        if known is None or known[0] is not sheet:
            known = self._healths[character] = sheet, health_of(sheet, self.rules)
        return known[1]

    def able(self, character: Character) -> bool:
        return character.living and self.health(character).standing

    def side(self, character: Character) -> Side:
        return self.place(character).side or ("foes" if character.npc else "party")

    def enemies(self, character: Character) -> list[Character]:
        """Those in sight and standing."""
        return [one for one in self.visible if self.side(one) != self.side(character) and self.able(one)]

    def as_the_table_sees(self, character: Character) -> Fighter:
        place, health, able = self.place(character), self.health(character), self.able(character)
        condition = condition_of(character, health)
        notes = present(say("surprised") if self.state.loses_the_round(place) else None, _STANCES.get(place.stance))
        return Fighter(
            character.name,
            character.owner_id,
            self.side(character) == "foes",
            condition,
            as_the_table_knows(character, health),
            notes if able else (),
            tuple(counter.label for counter in character.sheet.counters if character.public),
            acting=character.id == self.state.turn,
            down=not able,
        )

    def posted(self, *, moves: bool = False, pings: tuple[int, ...] = ()) -> Posted:
        board, state = self.board, self.state
        fighters = tuple(map(self.as_the_table_sees, self.visible))
        shown = ShootoutShown(board.id, state.round, state.step, fighters, over=not board.open)
        return replace(self.context.posted(board, shown), pings=pings, moves=moves)


def by_id(context: Context, board_id: str) -> Fight:
    board = context.session.get(Board, board_id)
    if board is None or board.kind != "shootout" or not board.open:
        raise Refusal(_NO_FIGHT)
    context.concerns(board.campaign)
    return Fight(context, board)


def run_by_caller(context: Context, board_id: str) -> Fight:
    fight = by_id(context, board_id)
    require_gm(context, fight.board.campaign)
    return fight


def _holding(boards: Sequence[Board], character: Character | None) -> Board | None:
    return next((one for one in boards if character and character.id in one.shootout.order), None)


def of_character(context: Context, character: Character) -> Fight | None:
    boards = queries.open_shootouts(context.session, character.plays_in) if character.plays_in else ()
    board = _holding(boards, character)
    return Fight(context, board) if board else None


def in_this_channel(context: Context, campaign: Campaign) -> list[Board]:
    boards = queries.open_shootouts(context.session, campaign)
    return [one for one in boards if one.channel_id == context.caller.channel_id]


def meant(context: Context, board_id: str | None = None) -> Fight:
    """The one that was clicked, else this channel's, else the campaign's only one, else the caller's."""
    if board_id is not None:
        return by_id(context, board_id)
    campaign = finding.campaign(context)
    running = queries.open_shootouts(context.session, campaign)
    here = [one for one in running if one.channel_id == context.caller.channel_id]
    boards = here or running
    if not boards:
        raise Refusal(_NO_FIGHT)
    board = boards[0] if len(boards) == 1 else _holding(boards, finding.active(context)) or next(iter(here), None)
    if board is None:
        raise Refusal(say("Several shootouts are going on. Use this in the channel or thread of the one you mean."))
    return Fight(context, board)
