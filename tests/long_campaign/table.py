"""A GM and four players who play one evening after another, as the guides say, through commands and clicks."""

from collections import Counter
from itertools import count
from random import Random

from sqlalchemy import select

from bot.storage.models import Board, Campaign, Character
from rules.words.messages import english
from tests.support import simulator
from tests.support.gunfight import Gunfight, bring_them_in, end_the_fight
from tests.support.saloon import controls_of, is_refusal, text_of

PLACES = ("Texas", "Kansas", "Colorado Territory", "Missouri", "Nevada")
FOES = ("3 lawmen", "2 green gunslingers, scout", "4 green gunslingers", "2 deadly gunslingers")
TRADES = ("cowboy", "soldier", "lawman", "scout")
A_WEEK = 7 * 24 * 3600
_MOST_TURNS = 40


def allowed(seen):
    """Nothing that this table does is against the rules, so any refusal is a limit or a fault."""
    assert not any(map(is_refusal, seen.private)), seen.text
    return seen


def holdings(characters):
    held = Counter(cents=sum(one.sheet.cents for one in characters))
    for item in (item for one in characters for item in one.sheet.gear):
        held[english(item.name)] += item.count
    return held


class Table:
    def __init__(self, saloon, seed):
        self.saloon, self.gm, self.rng = saloon, saloon.gm, Random(seed)
        self.players = {one.id: one for one in (saloon.ann, saloon.bob, saloon.person("cat"), saloon.person("dan"))}
        self.fight = Gunfight(saloon)
        # What the players' characters should hold between them, from what each command was meant to do.
        self.ledger = Counter()
        self.reached = Counter()
        self.any_message = saloon.channel.history()[0]
        self._clear_the_channels = simulator.message_keeper(saloon.env)
        self._names = (f"Rider {number}" for number in count(1))

    async def stored(self, model, *where):
        query = select(model).where(*where)
        return await self.saloon.env.bot.runner.database.read(lambda session: session.scalars(query).all())

    async def everyones_characters(self):
        return await self.stored(Character, Character.owner_id.is_not(None))

    async def party(self):
        living = [one for one in await self.everyones_characters() if one.living]
        return sorted(living, key=lambda one: one.number)

    async def evening(self, number):
        """Returns the controls that open the adventure's briefing, its log and its newspaper."""
        await self._fill_the_seats()
        allowed(await self.gm("adventure prepare", title=f"Evening {number}"))
        allowed(await self.gm("adventure start"))
        allowed(await self.gm("gm travel", place=self.rng.choice(PLACES), town=f"Town {number % 7}"))
        await self._go_to_town(number)
        briefing = allowed(await self.gm("gm secrets"))
        if "Keep lead 1" in briefing.labels:
            allowed(await self.gm.click(briefing, "Keep lead 1"))
            self.reached["leads"] += 1
        await self._meet_the_hunters(briefing)
        await self._patch_up()
        await self._give_chase(number)
        await self._hunt_an_outlaw()
        await self._face_the_law(number)
        await self._patch_up()
        ended = allowed(await self.gm("adventure end"))
        if "Heal all" in ended.labels:
            allowed(await self.gm.click(ended, "Heal all"))
        (campaign,) = await self.stored(Campaign)
        log = self._control(allowed(await self.gm("gm secrets")), "log:")["custom_id"]
        return log.replace("log:", "briefing:"), log, f"newspaper::{campaign.id}:{number}"

    async def a_week_passes(self):
        """With a restart, or the bot's loops would make up for every round that the jump skipped."""
        self.saloon.env.backend.advance_clock(A_WEEK)
        await self.saloon.restart()
        await self.saloon.env.bot.upkeep.keep_house()
        # The simulator looks through every message at each step.
        self._clear_the_channels()

    def _control(self, seen, verb):
        controls = (control for message in seen.messages for control in controls_of(message))
        return next(one for one in controls if one["custom_id"].startswith(verb))

    async def _fill_the_seats(self):
        for owner_id in sorted(self.players.keys() - {one.owner_id for one in await self.party()}):
            player, name = self.players[owner_id], next(self._names)
            allowed(await player("character create", name=name, trade=self.rng.choice(TRADES)))
            if self.rng.random() < 0.7:
                allowed(await player("roll outlaw", character=name))
            allowed(await player("skill auto"))
            allowed(await player.finish())
            self.ledger += holdings(await self.stored(Character, Character.name == name))
            self.reached["characters"] += 1

    async def _go_to_town(self, number):
        buyer, friend = self.rng.sample(await self.party(), 2)
        player = self.players[buyer.owner_id]
        allowed(await player("money add", amount="3", reason="wages"))
        allowed(await player("gear buy", item="Coffee pot", price="1.25"))
        self.ledger += Counter({"cents": 175, "Coffee pot": 1})
        allowed(await player("gear give", item="Coffee pot", to=friend.name))
        allowed(await player("money give", amount="1", to=friend.name))
        allowed(await player("money add", amount="900"))
        assert "Undone" in allowed(await player.undo()).text
        allowed(await player("roll check", name="observe"))
        allowed(await player("note", text=f"Owes a drink since evening {number}", about=friend.name, share=True))
        allowed(await self.gm("note", text=f"The bank is poorly guarded ({number})", about=self.rng.choice(PLACES)))
        allowed(await self.gm("gm award", points=1))
        allowed(await self.gm("money add", amount="10.01", character="the party", reason="the stage"))
        self.ledger["cents"] += 1001
        local = f"Neighbour {number}"
        allowed(await self.gm("npc create", name=local, role="storekeeper"))
        allowed(await self.gm("npc show", character=local, reveal="name"))
        allowed(await player("money give", amount="0.50", to=local))
        self.ledger["cents"] -= 50

    async def _give_chase(self, number):
        """Nobody removes the clock afterwards."""
        allowed(await self.gm("clock", name=f"Chase {number}", size=4))
        call = allowed(await self.gm("gm call", name="riding", clock=f"Chase {number}"))
        for one in await self.party():
            allowed(await self.players[one.owner_id].click(call, "Roll"))

    async def _meet_the_hunters(self, briefing):
        if "Bring them in" in briefing.labels:
            allowed(await bring_them_in(self.gm, briefing))
            self.reached["visits"] += 1
        else:
            allowed(await self.gm("shootout start", foes=self.rng.choice(FOES)))
        await self._shoot_it_out()
        await self._loot(allowed(await end_the_fight(self.gm)))

    async def _hunt_an_outlaw(self):
        pinned = allowed(await self.gm.click(allowed(await self.gm("bounties")), "GM: pin up an outlaw"))
        outlaw_id = self._control(pinned, "confront:")["custom_id"].rpartition(":")[2]
        allowed(await self.gm.click(pinned, "Start the fight"))
        await self._shoot_it_out()
        allowed(await end_the_fight(self.gm))
        allowed(await self.gm("gm capture", character=outlaw_id))
        (outlaw,) = await self.stored(Character, Character.id == outlaw_id)
        if outlaw.living or outlaw.sheet.wanted.dead_or_alive:
            self.ledger["cents"] += 100 * outlaw.sheet.wanted.reward
        self.reached["captures"] += 1

    async def _shoot_it_out(self):
        """Each player takes the two taps, and changes nothing."""
        for _ in range(_MOST_TURNS):
            if "It is the turn of" not in text_of(self.fight.board):
                break
            (board,) = await self.stored(Board, Board.kind == "shootout", Board.open)
            (acting,) = await self.stored(Character, Character.id == board.shootout.turn)
            if acting.npc:
                allowed(await self.gm.click(self.fight.board, "Run the foes"))
                continue
            player = self.players[acting.owner_id]
            panel = allowed(await player.click(self.fight.board, "Act"))
            first = next(control for control in controls_of(panel.private[0]) if "label" in control)
            allowed(await player.click(panel, first["label"]))
        self.reached["fights"] += 1

    async def _loot(self, account):
        if "Loot…" not in account.labels:
            return
        pockets = allowed(await self.gm.click(account, "Loot…"))
        if "All that the foes have goes to…" not in pockets.labels:
            return
        before = await self.stored(Character)
        takers = self._control(pockets, "loot-foes:")
        allowed(await self.gm.use(pockets.private[0], takers["custom_id"], takers["options"][0]["value"]))
        after = await self.stored(Character)
        assert holdings(after) == holdings(before), "looting made or lost something"
        self.ledger += holdings([one for one in after if not one.npc])
        self.ledger -= holdings([one for one in before if not one.npc])
        self.reached["lootings"] += 1

    async def _face_the_law(self, number):
        party = await self.party()
        if number % 3 == 1 and (wanted := [one for one in party if one.sheet.wanted]):
            jailed = allowed(await self.gm("gm capture", character=self.rng.choice(wanted).name))
            allowed(await self.gm.click(jailed, "Escape"))
            self.reached["escapes"] += 1
        if number % 8 == 2:
            allowed(await self.gm("gm kill", character=self.rng.choice(party).name))
            self.reached["deaths"] += 1

    async def _patch_up(self):
        party = allowed(await self.gm("gm party"))
        if "Rest…" in party.labels:
            allowed(await self.gm.pick(party, "1 day"))
        for one in await self.party():
            if one.sheet.wounds:
                allowed(await self.gm.use(self.any_message, "heal:", one.id, ""))
