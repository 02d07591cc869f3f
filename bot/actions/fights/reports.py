"""What one command or click did in a fight, gathered for the table and for the caller."""

from dataclasses import dataclass, field

from bot.actions.fights import turns
from bot.actions.fights.fight import Fight
from bot.events import Facts
from bot.results import Notice, Reply, Result
from bot.results.fights import AttackTold, FightNews, MoveTold, Named
from bot.storage.models import Character
from rules.words.messages import Text, say
from rules.words.wording import full_stop


@dataclass
class Report:
    fight: Fight
    public: list[AttackTold | MoveTold] = field(default_factory=list)
    secret: list[Text] = field(default_factory=list)
    wounded: list[Character] = field(default_factory=list)
    asked_to_surrender: list[Character] = field(default_factory=list)
    turn_has_passed: bool = False
    # Whether the caller is shown the dice that the table is not. They are in the log either way.
    with_dice: bool = True

    def keep_secret(self, facts: Facts) -> None:
        self.secret.append(full_stop(facts.told))

    def _news(self) -> FightNews:
        fight = self.fight
        wounded = dict.fromkeys(self.wounded)
        dying = (Named(one.id, one.name) for one in wounded if one.living and fight.health(one).condition == "dying")
        asked = ((Named(one.id, one.name), fight.fighter(one).acts) for one in self.asked_to_surrender)
        return FightNews(fight.board.id, tuple(self.public), tuple(dying), tuple(asked))

    def reply(self, private: Result | None = None) -> Reply:
        """News goes above the board, which moves under it and pings."""
        fight = self.fight
        if private is None and self.secret:
            private = Notice(say("Kept from the table"), tuple(self.secret), tone="secret")
        if not self.public:
            if self.turn_has_passed:
                turns.ping_the_turn(fight)
            return Reply(private=private, board=fight.posted() if self.turn_has_passed else None)
        pings = turns.whom_to_ping(fight) if self.turn_has_passed else ()
        # If more news is about to follow, the board moves once, under that.
        board = fight.posted(moves=not turns.plays_itself(fight), pings=pings)
        fight.context.up_to_date = board.board_id
        return Reply(public=self._news(), private=private, channel_id=fight.channel_id, board=board)
