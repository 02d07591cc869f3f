"""Worlds with the same fronts. Each differs from the first in one secret."""

from dataclasses import dataclass, field, replace

from tests.support.dice import CRIMINAL_FOR_MURDER
from tests.support.saloon import EDWARD, controls_of

NO_SUCH_ID = "a" * 14
_FOES_FIGURES = ("constitution", "resistance", "courage", "revolver", "observe", "quick draw", "dodge")


@dataclass(frozen=True)
class Secrets:
    hunter: bool = True
    true_face: int = 87
    morality: int = 7
    speed: int = 12
    gambling: int = 20
    draft: bool = False
    on_the_back: bool = False
    pursuit_die: int = 100
    recognition_die: int = 100
    hunters_gone: int = 0
    gm_has_been_busy: bool = False
    # Added to the figures of a foe who is known by name.
    tougher_foe: int = 0
    revolver: int = 10
    sniper: str = "Hawk"
    order_left: bool = False


USUAL = Secrets()
# What the owner knows too.
OWNERS = {
    "no past trade": replace(USUAL, hunter=False),
    "the true score": replace(USUAL, true_face=41),
    "Morality and Speed": replace(USUAL, morality=2, speed=15),
    "hidden skills' values": replace(USUAL, gambling=45, revolver=30),
    "an order": replace(USUAL, order_left=True),
    "a draft": replace(USUAL, draft=True),
    "gear, macros, rolls and rulings on the back": replace(USUAL, on_the_back=True),
}
# What is the GM's alone.
GMS = {
    "a hit": replace(USUAL, pursuit_die=1),
    "being recognized on arrival": replace(USUAL, recognition_die=1),
    "the hunters remaining": replace(USUAL, hunters_gone=3),
    "a foe's figures, and who the sniper is": replace(USUAL, tougher_foe=3, sniper="Crow"),
    "a hidden character, a secret table, notes, clocks, secret rolls and the next adventure": replace(
        USUAL, gm_has_been_busy=True
    ),
}
EVERY_SECRET = Secrets(
    true_face=41, morality=2, speed=15, gambling=45, draft=True, on_the_back=True, pursuit_die=1, recognition_die=1,
    hunters_gone=3, gm_has_been_busy=True, tougher_foe=3, revolver=30, sniper="Crow", order_left=True,
)  # fmt: skip


@dataclass
class World:
    saloon: object
    people: dict
    ids: dict = field(default_factory=dict)
    files: dict = field(default_factory=dict)
    public: list = field(default_factory=list)


def _argument(seen, verb, at=0):
    custom_id = next(
        c["custom_id"] for m in seen.messages for c in controls_of(m) if c["custom_id"].startswith(f"{verb}:")
    )
    return custom_id.split(":")[2 + at]


async def _make_ann(saloon, secrets):
    ann, die = saloon.ann, saloon.die
    # The trade moves 3 from Honor to Luck, where an honest soul could also have them.
    honor, luck = (12, 10) if secrets.hunter else (9, 13)
    scores = f"{EDWARD}, courage 9, morality {secrets.morality}, speed {secrets.speed}, honor {honor}, luck {luck}"
    await ann.make("Ann", scores, finish=False)
    if secrets.hunter:
        die.script(8, 14, 8, secrets.true_face, 3)
        await ann("roll bounty-hunter")
    await ann("skill spend", skill="gambling", points=secrets.gambling)
    await ann("skill spend", skill="revolver", points=secrets.revolver)
    for skill in ("gambling", "revolver"):
        await ann("character hide", skill=skill)
    await ann("gear add", item="Colt")
    await ann.finish()
    die.script(*CRIMINAL_FOR_MURDER)
    await ann("roll outlaw", character="Ann")


async def _owners_secrets(saloon, secrets):
    ann, gm = saloon.ann, saloon.gm
    if secrets.on_the_back:
        await ann("gear add", item="Derringer", back=True)
        await ann("macro save", name="cheat", expression="1d100 <= {gambling}")
        await ann("roll macro", name="cheat")
        await ann("roll check", name="observe", law=True)
        await ann("roll dice", expression="d6", to="gm")
        await gm("gm adjust", character="Ann", name="morality", amount=-1, reason="a dark deed", temporary=True)
        await gm("gm expose", character="Ann")
        await ann("note", text="I took the gold", about="Ann")
    if secrets.order_left:
        assert "Order left" in (await ann("attack", target="Slick")).secret
    if secrets.draft:
        await ann.make("Zed", finish=False)


async def _gms_secrets(saloon, secrets, ids):
    gm = saloon.gm
    account = await gm("gm hunters")
    ids["hunter"] = controls_of(account.private[0])[1]["options"][0]["value"]
    if secrets.hunters_gone:
        await gm.pick(account, *["is gone"] * secrets.hunters_gone)
    if secrets.gm_has_been_busy:
        ids["shade"] = _argument(
            await gm("npc create", name="Shade", wanted=True, archetype="gunslinger", role="spy"), "back"
        )
        saloon.die.script(10)
        await gm("shootout join", character="Shade")
        await gm("counter set", name="Wounds", value=2, character="Shade")
        preview = await gm("table import", name="Ambush", file=("a.txt", b"1 Rocks\n2 Rifles"), secret=True)
        await gm.click(preview, "Apply")
        await gm("roll table", name="Ambush")
        await gm("clock", name="Chase", size=3, by=1, secret=True)
        ids["clock"] = _argument(await gm("clock", name="Fuse", size=2, secret=True), "step-clock")
        await gm("gm call", name="observe", mode="secret", clock="Chase (secret)")
        await gm("gm recognize", character="Ann", place="Texas")
        await gm("adventure prepare", title="The Trap")
        for subject in ("Ann", "Slick", "Shade", "Kansas", "Ambush"):
            await gm("note", text="After the gold", about=subject)


async def _gunfight(saloon, secrets, ids):
    """It is left on Bob's turn. Every outcome is the same in each world, and only what is behind it differs."""
    gm, ann, bob, die = saloon.gm, saloon.ann, saloon.bob, saloon.die
    die.reseed(3)
    ids["slick"] = _argument(await gm("npc create", name="Slick"), "back")
    for figure in _FOES_FIGURES if secrets.tougher_foe else ():
        await gm("gm adjust", character="Slick", name=figure, amount=secrets.tougher_foe, reason="tougher")
    await gm("npc show", character="Slick", reveal="name")
    await gm("npc create", name=secrets.sniper, archetype="scout", role=f"{secrets.sniper} tamer")
    fight = await gm("shootout start")
    ids["shootout"] = _argument(fight, "next")
    for person, face in ((bob, 20), (ann, 1)):
        die.script(face)
        await person.click(fight, "Join")
    for name in ("Slick", secrets.sniper):
        die.script(12)
        await gm("shootout join", character=name)
    await gm.click(fight, "Draw")
    for attacker, target, face in (
        ("Ann", "Slick", 15),
        ("Slick", "Bob", 15 + secrets.tougher_foe),
        (secrets.sniper, "Ann", 15 + secrets.tougher_foe),
    ):
        die.script(face, 80, 1, 1)
        await gm("attack", character=attacker, target=target)


async def build(saloon, secrets):
    gm, ann, bob, die = saloon.gm, saloon.ann, saloon.bob, saloon.die
    former, rival = saloon.person("former"), saloon.person("rival")
    world = World(
        saloon,
        {
            "another player": bob,
            "an administrator": saloon.person("admin", administrator=True),
            "a removed GM": former,
            "another campaign's GM": rival.at(saloon.new_channel("rival")),
            "the owner": ann,
        },
    )
    ids = world.ids
    await gm("campaign create", name="Dust")
    await world.people["another campaign's GM"]("campaign create", name="Snow")
    await saloon.appoint(former)
    await bob.make("Bob", f"{EDWARD}, speed 10")
    for command, options in (
        ("gear add", {"item": "Rope"}),
        ("gear add", {"item": "Colt"}),
        ("money add", {"amount": "9"}),
        ("counter set", {"name": "Wounds"}),
    ):
        await bob(command, **options)
    await bob("macro save", name="look", expression="1d100 <= {observe}")
    world.files["character"] = saloon.file((await bob("character export")).attachment)
    world.files["campaign"] = saloon.file((await gm("campaign export")).attachment)
    die.reseed(2)
    await _make_ann(saloon, secrets)
    ids["ann"] = _argument(await ann("sheet"), "back")
    ids["bob"] = _argument(await bob("sheet"), "back")

    # The removed GM had a hand in the secrets while still a GM.
    await former("gm adjust", character="Ann", name="morality", amount=1, reason="a kindness")
    for _ in range(2):
        die.script(secrets.pursuit_die, *[100] * secrets.hunter)
        ids["adventure"] = _argument(await former("adventure prepare"), "briefing")
        await gm("adventure start")
    secret_roll = await former("roll check", name="memorize a face", character="Ann")
    ids["campaign"], ids["roll"] = _argument(secret_roll, "reveal"), _argument(secret_roll, "reveal", 1)
    written = await former("note", text=f"The gold is with {secrets.sniper}", about="Ann")
    ids["note"], ids["wording"] = _argument(written, "share-note"), _argument(written, "share-note", 1)
    await bob("note", text="Talks of gold", about="Ann", share=True)
    await gm("campaign gm remove", user=former)
    die.script(secrets.recognition_die)
    await gm("gm travel", place="Texas", town="Waco")

    trail = await gm("table import", name="Trail", file=("t.txt", b"1 Dust and [[Ambush]]\n2 [[Looks]] [[Ambush]]"))
    await gm.click(trail, "Apply")
    await _gunfight(saloon, secrets, ids)
    await _owners_secrets(saloon, secrets)
    await gm("clock", name="Chase", size=6, by=2)
    await _gms_secrets(saloon, secrets, ids)
    fuse = {"clock": "Fuse", "ticks": "each failure"} if secrets.gm_has_been_busy else {}
    ids["call"] = _argument(await gm("gm call", name="memorize a face", **fuse), "answer")
    ids.setdefault("clock", NO_SUCH_ID)
    ids.setdefault("shade", NO_SUCH_ID)
    world.public = saloon.channel.history()
    return world
