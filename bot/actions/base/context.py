"""What an action works with."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

from sqlalchemy.orm import Session

from bot.actions.base.rulesets import rules_of
from bot.results import Ping, Posted, Reply, Result
from bot.results.subject import Subject
from bot.storage import queries
from bot.storage.models import Board, Campaign, Character, Delivery
from rules.core.ruleset import Ruleset
from rules.dice import Die
from rules.words.errors import Refusal
from rules.words.languages import SPOKEN
from rules.words.messages import Text, say

if TYPE_CHECKING:
    from bot.actions.base.jobs import Job

# The caller of what the bot does unprompted, who has no rights and is told nothing.
NOBODY = 0


@dataclass(frozen=True, slots=True)
class Caller:
    user_id: int
    server_id: int | None = None
    channel_id: int = 0
    # The channel itself, or a public thread's parent. None in a DM.
    home_id: int | None = None
    interaction_id: int | None = None
    manages_server: bool = False
    # In a forum's post or a private thread, either of which can be linked apart from its channel.
    in_own_thread: bool = False
    # The code of the language that their Discord is in, if we have it.
    language: str = "en"
    # The permissions that the bot lacks to post where they are.
    bot_lacks: tuple[Text, ...] = ()
    # Filled in as the action looks things up.
    subject: Subject = field(default_factory=Subject, compare=False)

    @property
    def channel(self) -> queries.Channel:
        return queries.Channel(self.home_id, self.channel_id if self.in_own_thread else self.home_id)


@dataclass(frozen=True, slots=True)
class Unprompted:
    """Something for the bot to do by itself. Its reply goes to the channel that it names."""

    server_id: int
    job: "Job[Reply]"


@dataclass
class AfterCommit:
    """What an action leaves to be done once it has committed and been answered."""

    deliveries: list[str] = field(default_factory=list)
    boards: list[Posted] = field(default_factory=list)
    pings: list[Ping] = field(default_factory=list)
    jobs: list["Job[Any]"] = field(default_factory=list)
    unprompted: list[Unprompted] = field(default_factory=list)
    # Where the table is, when something public was done from a DM.
    table_channel_id: int | None = None


@dataclass
class Context:
    session: Session
    caller: Caller
    die: Die
    now: datetime
    # Whether the caller's last action was a roll that left no event.
    just_rolled: bool = False
    writing: bool = False
    after_commit: AfterCommit = field(default_factory=AfterCommit)
    # By campaign, the characters whose change a board may show.
    on_boards: dict[str, set[str]] = field(default_factory=dict)
    # The id of what the reply already shows with every change made, which need not be looked at again.
    up_to_date: str = ""
    # The boards that may now be waiting for something else.
    watched: list[Board] = field(default_factory=list)
    # The columns and the fields of the sheet that this action has changed, by character.
    changed: defaultdict[Character, set[str]] = field(default_factory=lambda: defaultdict(set))
    # DMs to players about public changes, which are not owed after all if the reply tells the table.
    echoes: list[Delivery] = field(default_factory=list)
    # The key shared by the events that are being recorded as one, to be undone together.
    group: str | None = None
    # The first campaign that the action turned out to be about, whose language the reply is in.
    about: Campaign | None = None

    def concerns(self, campaign: Campaign | None) -> None:
        """Speak the language of the first campaign that is found. Whatever looks one up calls this."""
        if campaign and self.about in (None, campaign):
            self.about = campaign
            self.caller.subject.campaign_id = campaign.id
            SPOKEN.set(campaign.language)

    @property
    def user_id(self) -> int:
        return self.caller.user_id

    @property
    def actor_id(self) -> int | None:
        """Whose doing an event is."""
        return None if self.user_id == NOBODY else self.user_id

    @property
    def server_id(self) -> int:
        if self.caller.server_id is None:
            raise Refusal(
                say("I cannot tell which game you mean."),
                say("Name its campaign or your character, or use this in a channel of your server."),
            )
        return self.caller.server_id

    @cached_property
    def here(self) -> Campaign | None:
        """The campaign of this channel."""
        return queries.campaign_in(self.session, self.caller.channel)

    @cached_property
    def runs(self) -> set[str]:
        """The campaigns of which the caller is a GM."""
        return queries.campaigns_run_by(self.session, self.user_id)

    def rules(self, campaign: Campaign | None) -> Ruleset:
        return rules_of(campaign)

    def rules_for(self, character: Character) -> Ruleset:
        return self.rules(character.plays_in)

    def news_channel(self, campaign: Campaign | None) -> int | None:
        """Where a campaign's news goes, or None if that is where the caller is."""
        return campaign.links[0].news_id if campaign and campaign is not self.here and campaign.links else None

    def watch(self, board: Board) -> None:
        if board not in self.watched:
            self.watched.append(board)

    def posted(self, board: Board, shows: Result) -> Posted:
        if self.writing:
            self.watch(board)
            # A new board has no count until it is flushed.
            board.drawings = (board.drawings or 0) + 1
        return Posted(board.id, shows, board.channel_id, board.message_id, board.campaign.language, board.drawings)

    def announce(self, campaign: Campaign | None, public: Result, private: Result | None = None) -> Reply:
        return Reply(public=public, private=private, channel_id=self.news_channel(campaign))
