"""Nerve, the turn panel and the foes' own moves give away nothing but outcomes."""

import json
import re

from tests.support.gunfight import CHEST_FOR_9, MISS, Gunfight, armed, foe, stored
from tests.support.saloon import components_of, open_saloon, text_of


def as_seen(messages):
    shown = [(text_of(message), [*components_of(message)]) for message in messages]
    return re.sub(r"\b[a-z]{14}\b(?=[:.\"])", "ID", json.dumps(shown, ensure_ascii=False))


async def _set_up(saloon, *, tough):
    """Slick's and Tex's figures, their gear and a hidden sniper all differ."""
    gm, more = saloon.gm, 2 * tough
    for person, name in ((saloon.ann, "Ann"), (saloon.bob, "Bob")):
        await armed(person, name)
    await saloon.ann("gear add", item="Club")
    for name in ("Slick", "Tex"):
        await foe(saloon, name, constitution=11 + more // 2, resistance=11 - more // 2, courage=11 + more)
    if tough:
        await gm("gm adjust", character="Tex", name="constitution", amount=8, reason="tougher")
        await gm("gm adjust", character="Tex", name="dodge", amount=35, reason="nimbler")
        await gm("gm adjust", character="Slick", name="revolver", amount=-4, reason="a worse shot")
        await gm("gear add", character="Tex", item="Breastplate")
        await foe(saloon, "Shade")
    saloon.die.script(20, 15, 10, 5)
    await gm("shootout start", foes="Slick, Tex")
    if tough:
        saloon.die.script(1)
        await gm("shootout join", character="Shade")
    return Gunfight(saloon)


async def what_the_players_see(*, tough):
    async with open_saloon("sqlite://") as saloon:
        await saloon.gm("campaign create", name="Dust")
        fight = await _set_up(saloon, tough=tough)
        gm, ann, bob, seen = saloon.gm, saloon.ann, saloon.bob, []
        await fight.moves(gm, "Dodge", of="Tex")
        for distance in ("Point blank", "Long range", "Short range"):
            await fight.place("All the foes", distance)
            seen.append(as_seen((panel := await fight.panel(ann)).messages))
            seen.append(as_seen((await ann.pick(panel, "Tex")).messages))
        # His nerve holds on a die that would have broken it in the other world.
        seen.append(as_seen((await fight.shoots(ann, "Slick", *CHEST_FOR_9, 8 + 2 * tough)).messages))
        seen.append(as_seen((await fight.shoots(bob, "Tex", MISS)).messages))
        saloon.die.script(1, MISS, 1, MISS, MISS, 20, 15, 1, 1, *[1] * tough)
        seen.append(as_seen((await gm.click(fight.board, "Run the foes")).public))
        # Slick gives up, and Tex, with half his side out, holds.
        seen.append(as_seen((await fight.moves(ann, "Hands up!", 10, 18 + tough, 12 + 2 * tough)).messages))
        for person in (ann, bob):
            seen.append(as_seen((await person("character history")).messages))
            seen.append(as_seen(person.dms))
        seen.append(as_seen(saloon.channel.history()[-6:]))
        checks = (await gm("character history", character="Slick")).secret
        assert "Courage" in checks and (await stored(saloon, "Slick")).sheet.wounds == 9
        return [re.sub(r"<t:\d+|\d{15,}", "", one) for one in seen]


async def test_a_foes_figures_nerve_and_hidden_friends_change_nothing_for_the_players():
    usual, changed = [await what_the_players_see(tough=tough) for tough in (False, True)]
    assert "surrendered" in usual[9] and "Hands up!" in usual[4] and "about" in usual[1]
    for one, other in zip(usual, changed, strict=True):
        assert one == other
