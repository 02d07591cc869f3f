"""A shootout whose first round goes in a known order."""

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


async def foe(saloon, name, **scores):
    """A gunslinger with Revolver 50%, and 17 hit points unless the scores say otherwise."""
    await saloon.gm("npc create", name=name)
    sheet = text_of((await saloon.gm("sheet", character=name)).private[0])
    sheet += (await saloon.gm("sheet", character=name, side="back")).text
    for score, value in ({"constitution": 11, "resistance": 11, "speed": 10} | scores).items():
        now = int(sheet.partition(f"{score.capitalize()} ")[2].split()[0])
        if now != value:
            await saloon.gm("gm adjust", character=name, name=score, amount=value - now, reason="for the test")


class Gunfight:
    def __init__(self, saloon, channel=None):
        self.saloon, self.channel = saloon, channel or saloon.channel
        self.gm, self.ann, self.bob, self.die = saloon.gm, saloon.ann, saloon.bob, saloon.die

    @classmethod
    async def begun(cls, saloon):
        fight = cls(saloon)
        await armed(fight.ann, "Ann")
        await armed(fight.bob, "Bob")
        await foe(saloon, "Slick")
        fight.die.script(20, 15, 10)
        await fight.gm("shootout start", foes="Slick")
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
