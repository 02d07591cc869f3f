"""A shootout whose first round goes in a known order."""

from sqlalchemy import select

from bot.storage.models import Character
from tests.support.saloon import EDWARD, controls_of, text_of

BODY = f"{EDWARD}, constitution 11, resistance 11, speed 10"
MISS = 90
# The check, the location, and a revolver's two dice.
CHEST_FOR_9, HEAD_FOR_26 = (15, 20, 4, 4), (15, 1, 6, 6)


async def armed(person, name, weapon="Colt"):
    """With 17 hit points, Revolver 55% and three shots a round."""
    await person.make(name, BODY, finish=False)
    await person("skill spend", skill="revolver", points=35)
    await person.finish()
    await person("gear add", item=weapon)


async def stored(saloon, name):
    """The character of that name, as the database has them."""
    query = select(Character).where(Character.name == name, Character.deleted_at.is_(None))
    return await saloon.env.bot.runner.database.read(lambda session: session.scalars(query).one())


async def foe(saloon, name, **scores):
    """A gunslinger with Revolver 50%, and 17 hit points and Courage 11 unless the scores say otherwise."""
    await saloon.gm("npc create", name=name)
    sheet = (await stored(saloon, name)).sheet
    for key, value in ({"constitution": 11, "resistance": 11, "speed": 10, "courage": 11} | scores).items():
        if change := value - sheet.score(key):
            await saloon.gm("gm adjust", character=name, name=key, amount=change, reason="for the test")


class Gunfight:
    def __init__(self, saloon, channel=None):
        self.saloon, self.channel = saloon, channel or saloon.channel
        self.gm, self.ann, self.bob, self.die = saloon.gm, saloon.ann, saloon.bob, saloon.die

    @classmethod
    async def begun(cls, saloon, *, nerve=False, **options):
        """Slick fights to the last, unless a test means to script his nerve."""
        fight = cls(saloon)
        await armed(fight.ann, "Ann")
        await armed(fight.bob, "Bob")
        await foe(saloon, "Slick")
        fight.die.script(20, 15, 10)
        await fight.gm("shootout start", foes="Slick", nerve=nerve, **options)
        return fight

    @property
    def boards(self):
        return [
            m
            for m in self.channel.history()
            if any(c["custom_id"].startswith("order:") for c in controls_of(m)) and not m.flags.ephemeral
        ]

    @property
    def board(self):
        (board,) = self.boards
        return board

    @property
    def text(self):
        return text_of(self.board)

    async def panel(self, person):
        return await person.click(self.board, "Act")

    async def desk(self):
        return await self.gm.click(self.board, "GM's view")

    async def shoots(self, person, target, *faces, **options):
        self.die.script(*faces)
        return await person("attack", target=target, **options)

    async def heal(self, name, amount=""):
        return await self.gm.fill(await self.gm.click(await self.desk(), "Heal…"), name, str(amount))

    async def moves(self, person, label, *faces, of=None):
        """From the panel's menu of all moves. A GM may name whose."""
        panel = await person.pick(await self.desk(), of) if of else await self.panel(person)
        self.die.script(*faces)
        return await (person.click(panel, label) if label in panel.labels else person.pick(panel, label))

    async def place(self, who, distance="As it is", cover="As it is", state="As it is"):
        return await self.gm.fill(await self.gm.click(await self.desk(), "Move or free…"), who, distance, cover, state)

    async def end(self):
        return await end_the_fight(self.gm)


async def end_the_fight(gm):
    """Saying yes if asked."""
    seen = await gm("shootout end")
    return await gm.click(seen, "End it") if "End it" in seen.labels else seen


async def bring_them_in(gm, briefing, distance="Short range"):
    """Giving the range if asked."""
    seen = await gm.click(briefing, "Bring them in")
    return await gm.click(seen, distance) if distance in seen.labels else seen
