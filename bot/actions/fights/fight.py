"""A shootout with its characters at hand. The table's message is drawn from the visible ones alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from bot.actions.base.context import Context
from bot.actions.base.rights import is_gm, require_gm
from bot.actions.lookup import finding
from bot.actions.lookup.states import can_be_looted, in_jail, shootout_of
from bot.actions.showing.sides import as_the_table_knows, condition_of
from bot.results import Posted
from bot.results.fights import FighterShown, ShootoutShown, Spoils
from bot.storage import queries
from bot.storage.models import Board, Campaign, Character
from rules.core.ruleset import Ruleset
from rules.fights.moves import Side
from rules.fights.scene import Body, Scene
from rules.fights.shootout import Fighter, Shootout
from rules.fights.wounds import Health, passing_effects
from rules.words.errors import Refusal
from rules.words.messages import say

_NO_FIGHT = say("No shootout is going on. A GM starts one with `/shootout start`.")


def body_of(character: Character, rules: Ruleset) -> Body:
    sheet = character.sheet
    return Body(
        character.id,
        character.name,
        sheet,
        rules,
        character.npc,
        sheet.wounds,
        character.seen,
        character.public,
        character.living,
    )


@dataclass
class Fight:
    context: Context
    board: Board
    _bodies: dict[Character, Body] = field(default_factory=dict)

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
        """Those who have been captured are still here, so that undoing the capture brings them back."""
        return queries.characters_by_id(self.context.session, self.board.campaign, self.state.order)

    @property
    def run_by_caller(self) -> bool:
        return is_gm(self.context, self.board.campaign_id)

    def _present(self, character_id: str) -> Character | None:
        character, fighter = self.characters.get(character_id), self.state.fighter(character_id)
        return character if character and fighter and fighter.present and not in_jail(character) else None

    @property
    def fighters(self) -> list[Character]:
        """Everyone in it, hidden or not, in turn order."""
        return list(filter(None, map(self._present, self.state.order)))

    @property
    def visible(self) -> list[Character]:
        return [one for one in self.fighters if one.seen]

    @property
    def acting(self) -> Character | None:
        return self._present(self.state.turn or "")

    @property
    def channel_id(self) -> int | None:
        """Where its news goes. Without a message, its channel may be gone."""
        return self.board.channel_id if self.board.message_id else None

    def fighter(self, character: Character) -> Fighter:
        fighter = self.state.fighter(character.id)
        if fighter is None or not self._present(character.id):
            raise Refusal(
                say("{name} is not in the shootout. Bring them in with `/shootout join`.", name=character.name)
            )
        return fighter

    def body(self, character: Character) -> Body:
        """It is asked for dozens of times, so it is kept until the character changes."""
        known = self._bodies.get(character)
        now = (character.seen, character.living)
        if known is None or known.sheet is not character.sheet or (known.seen, known.living) != now:
            known = self._bodies[character] = body_of(character, self.rules)
        return known

    def scene(self) -> Scene:
        """As things stand now. What is done to it is not saved until its state is."""
        present = filter(None, (self._present(one.character) for one in self.state.fighters))
        return Scene(self.state, [self.body(one) for one in present])

    def health(self, character: Character) -> Health:
        return self.body(character).health

    def enemies(self, character: Character) -> list[Character]:
        """Those in sight and still fighting."""
        self.fighter(character)
        return [self.characters[one.id] for one in self.scene().enemies(self.body(character))]

    @property
    def decided(self) -> bool:
        """Whether it has begun, and one of its two sides is out."""
        seen = {one.id for one in self.took_part}
        sides = {one.side for one in self.state.fighters if one.character in seen}
        return self.state.round > 0 and len(sides) == 2 and not self.scene().contested

    @property
    def took_part(self) -> list[Character]:
        """Those in sight, prisoners taken here included."""
        present = (self.characters[one] for one in self.state.order if one in self.characters)
        return [one for one in present if one.seen]

    @property
    def by_post(self) -> bool:
        return self.board.campaign.pace == "post"

    @property
    def paused(self) -> bool:
        """By post, whether a whole round has gone by with no player acting. A round lost to surprise is excused."""
        if not self.by_post or self.acting is None or self.decided:
            return False
        surprised = any(self.fighter(one).surprised for one in self.visible if not one.npc)
        return self.state.round > max(self.state.last_played, int(surprised)) + 1

    @property
    def winners(self) -> list[Character]:
        """The whole of the one side that is still fighting."""
        scene = self.scene()
        sides: list[Side] = [side for side in ("party", "foes") if scene.still_fighting(side)]
        return [self.characters[one.id] for one in scene.side(sides[0]) if one.living] if len(sides) == 1 else []

    @property
    def beaten_outlaws(self) -> list[Character]:
        """Those of the losing side who are wanted, and did not get away."""
        winners = self.winners
        losers = [one for one in self.visible if winners and self.fighter(one).side != self.fighter(winners[0]).side]
        caught = (one for one in losers if self.fighter(one).out != "fled" and one.status != "retired")
        return [one for one in caught if one.sheet.wanted and one.sheet.wanted.at_large]

    @property
    def helpless(self) -> list[Character]:
        """Those who can be looted."""
        return [one for one in self.took_part if can_be_looted(self.context, one, self.board)]

    @property
    def spoils(self) -> Spoils:
        outlaws = " ".join(sorted(one.name for one in self.beaten_outlaws))
        to_the_law = all(one.npc for one in self.winners)
        return Spoils(outlaws and finding.tag(outlaws), to_the_law, loot=bool(self.helpless))

    def as_the_table_sees(self, character: Character) -> FighterShown:
        fighter, health = self.state.fighter(character.id), self.health(character)
        assert fighter
        return FighterShown(
            character.name,
            character.owner_id,
            fighter.side,
            fighter.spot,
            condition_of(character, health),
            as_the_table_knows(character, health),
            fighter.out,
            fighter.cover,
            fighter.aiming,
            fighter.stance,
            self.state.loses_the_round(fighter),
            passing_effects(character.sheet, self.rules) if character.public else (),
            tuple(counter.label for counter in character.sheet.counters if character.public),
            acting=character.id == self.state.turn,
            fighting=character.living and health.standing and fighter.out is None and not in_jail(character),
            in_jail=in_jail(character),
        )

    @property
    def shown(self) -> ShootoutShown:
        board, state = self.board, self.state
        fighters = tuple(map(self.as_the_table_sees, self.visible))
        spoils = self.spoils if board.open and self.decided else None
        hours = board.campaign.hours if self.by_post else None
        return ShootoutShown(board.id, state.round, state.step, fighters, not board.open, spoils, hours, self.paused)

    def posted(self, *, moves: bool = False, pings: tuple[int, ...] = ()) -> Posted:
        return replace(self.context.posted(self.board, self.shown), pings=pings, moves=moves)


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


def latest_of_callers(context: Context, board_id: str) -> Fight:
    """For a GM. It may have ended, so long as no other has begun since."""
    board = context.session.get(Board, board_id)
    if board is None or board.kind != "shootout":
        raise Refusal(_NO_FIGHT)
    require_gm(context, board.campaign)
    later = (Board.campaign_id == board.campaign_id, Board.kind == "shootout", Board.created_at > board.created_at)
    if not board.open and queries.count(context.session, *later):
        raise Refusal(say("Another shootout has begun since that one. Use `/gm capture` or `/gear give`."))
    return Fight(context, board)


def _holding(boards: Sequence[Board], character: Character | None) -> Board | None:
    return next((one for one in boards if character and character.id in one.shootout.order), None)


def of_character(context: Context, character: Character) -> Fight | None:
    board = shootout_of(context, character)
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
