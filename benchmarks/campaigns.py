"""A campaign played by the bot's own actions, with no Discord in between. Its seed decides everything in it."""

from dataclasses import dataclass
from itertools import cycle
from random import Random

from bot.actions import boards
from bot.actions.base.context import Caller, Context
from bot.actions.base.jobs import Job, T, reads, writes
from bot.actions.campaigns import adventures, party, setup
from bot.actions.characters import creation, lifecycle, npcs, skills
from bot.actions.fights import endings, healing, shootouts
from bot.actions.fights.fight import meant
from bot.actions.fights.moving import make_move
from bot.actions.fights.reports import Report
from bot.actions.law import travel, wanted
from bot.actions.play import calling, checks, gear
from bot.actions.running import Runner
from bot.actions.story import notes
from bot.results.characters import FrontShown
from bot.storage import queries
from rules.campaign import default_rules
from rules.core.checks import Circumstances
from rules.fights import tactics
from rules.fights.shootout import Opening
from rules.law.people import roll_name
from rules.words.messages import english
from tests.support.standin.payloads import Seat, seat

SKILLS = ("Observe", "Riding", "Climbing", "Strength", "Dexterity")
_ARCHETYPES = ("gunslinger", "scout", "gambler", "doctor", "lawman", "cowhand", "preacher", "prospector")
_PLACES = ("Texas", "Kansas", "Missouri", "Ohio", "Dakota Territory", "Indian Territory")
_GEAR = ("Rope", "Lantern", "Blanket", "Canteen", "Harmonica", "Spade", "Deck of cards", "Field glasses")
_MOVES_A_FIGHT = 12


@dataclass(frozen=True)
class Attack:
    who: Seat
    target: str
    weapon: str


@reads
def _attack_in_hand(context: Context, gm: Seat) -> Attack | None:
    """The best of whoever has the turn, if they have one."""
    fight = meant(context)
    if fight.acting is None or not fight.health(fight.acting).standing:
        return None
    scene, body = fight.scene(), fight.body(fight.acting)
    target = tactics.sensible_target(scene, body)
    move = tactics.best_attack(scene, body, target) if target else None
    if move is None:
        return None
    who = gm._replace(user_id=fight.acting.owner_id or gm.user_id)
    return Attack(who, fight.characters[move.target].name, english(body.weapons[move.weapon].label))


@writes
def _play_on(context: Context, moves: int) -> bool:
    """Make the moves that the turn panel suggests, and say whether the fight goes on."""
    fight = meant(context)
    for _ in range(moves):
        if fight.acting is None or fight.decided:
            return False
        move = tactics.suggested(fight.scene(), fight.body(fight.acting))
        assert move
        make_move(Report(fight), fight.acting, move)
    return not fight.decided


@reads
def _wounded(context: Context) -> list[str]:
    assert context.here
    return [one.id for one in queries.party(context.session, context.here) if one.sheet.wounds]


class Table:
    """One server's GM and players."""

    def __init__(self, runner: Runner, server: int) -> None:
        self.runner = runner
        self._random = Random(server)
        self.gm = seat(server, 0)
        self.players = [seat(server, person) for person in range(1, self._random.randint(4, 7) + 1)]
        # Benched, so never shot down, after which a check or a payment would be refused.
        self.onlooker = self.players[-1]
        self._route = cycle(self._random.sample(_PLACES, len(_PLACES)))
        # The characters and people that a note can be about.
        self._names: list[str] = []

    async def _do(self, who: Seat, job: Job[T]) -> T:
        return (await self.runner.run(job, Caller(who.user_id, who.server_id, who.channel_id, who.channel_id)))[0]

    async def gather(self, language: str = "en") -> None:
        """Make the campaign, and a finished, wanted character for each player."""
        await self._do(self.gm, setup.create(f"The {self._random.choice(_PLACES)} Trail"))
        if language != "en":
            await self._do(self.gm, setup.settings(None, None, None, language))
        for player in self.players:
            name = roll_name(default_rules(), self.runner.die, self._names)
            self._names.append(name)
            await self._do(player, creation.create(name, None))
            await self._do(player, wanted.roll(name))
            await self._do(player, skills.spread(None, self._random.choice(_ARCHETYPES)))
            await self._do(player, lifecycle.finish(None))
            for thing in self._random.sample(_GEAR, self._random.randint(0, 3)):
                await self._do(player, gear.add_gear(thing, 1, False, None))
        await self._do(self.gm, party.change_seat(self._names[-1], "bench"))

    async def write_note(self) -> None:
        writer, about = self._random.choice([self.gm, *self.players]), self._random.choice(self._names)
        text = (
            f"Was seen in {self._random.choice(_PLACES)} with ${self._random.randint(2, 900)}, and would not say why."
        )
        await self._do(writer, notes.write(text, about, self._random.random() < 0.5, None))

    async def begin_adventure(self) -> None:
        await self._do(self.gm, adventures.start(None, None))

    async def begin_fight(self) -> None:
        foes = f"{self._random.randint(2, 4)} {self._random.choice(_ARCHETYPES)}"
        board = (await self._do(self.gm, shootouts.start(None, foes, opening=Opening(nerve=False)))).board
        assert board
        await self._do(self.gm, boards.remember(board, self.gm.channel_id, message_id=1))

    async def _end_fight(self) -> None:
        await self._do(self.gm, endings.end(sure=True))
        for character_id in await self._do(self.gm, _wounded()):
            await self._do(self.gm, healing.heal(character_id, ""))

    async def next_attack(self) -> Attack:
        """Play on until someone has an attack to make, in a new fight if this one is over."""
        while (attack := await self._do(self.gm, _attack_in_hand(self.gm))) is None:
            if not await self._do(self.gm, _play_on(1)):
                await self._end_fight()
                await self.begin_fight()
        return attack

    async def play_an_evening(self) -> None:
        """An adventure with a journey, a new person, five notes, a call, two fights, and everyone's checks and pay."""
        await self.begin_adventure()
        await self._do(self.gm, travel.travel(next(self._route), None, None))
        person = (await self._do(self.gm, npcs.create(None, None, None, False, None, role="Barber"))).private
        assert isinstance(person, FrontShown)
        await self._do(self.gm, npcs.show_name(person.character_id))
        self._names.append(person.front.name)
        await self._do(self.gm, calling.call("Observe", Circumstances(), None, "open", None))
        for player in self.players:
            for skill in self._random.sample(SKILLS, 2):
                await self._do(player, checks.check(skill, Circumstances(), None, None))
            await self._do(player, gear.change_money("5", 1, None, None))
        for _ in range(5):
            await self.write_note()
        for _ in range(2):
            await self.begin_fight()
            await self._do(self.gm, _play_on(_MOVES_A_FIGHT))
            await self._end_fight()
        await self._do(self.gm, adventures.end(None, None))
