import pytest

from tests.support.files import downloaded, sheet_of


async def purses(gm, *names):
    return [(await sheet_of(gm, name))["cents"] for name in names]


async def quarry(gm, **record):
    await gm("npc create", name="Shade")
    await gm("gm wanted", character="Shade", motives="arson", places="Utah", reward=100, **record)
    await gm("npc show", character="Shade")


async def test_the_party_shares_the_reward_once_and_to_the_cent(saloon, gm):
    await saloon.person("cat").make("Cat")
    await quarry(gm)
    seen = await gm("gm capture", character="Shade")
    assert "Shade is captured, for a reward of $100" in seen.table and "Ann gets $33.34" in seen.table
    assert "stamped CAPTURED" in seen.attachment.description
    again = await gm("gm capture", character="Shade", by="Bob")
    assert "Nothing more is paid" in again.secret and again.labels == ["Escape", "Release", "Gallows"]
    assert await purses(gm, "Ann", "Bob", "Cat") == [3334, 3333, 3333]
    assert "Bob is paid $33.33 for Shade" in (await saloon.bob("character history")).text


@pytest.mark.parametrize(
    ("by", "cents"), [(None, 0), ("the law", 0), ("Bob", 20_000), ("party", 20_000), ("The party", 20_000)]
)
async def test_a_players_character_gets_no_share_of_their_own_reward(gm, by, cents):
    seen = await gm("gm capture", character="Ann", **({"by": by} if by else {}))
    assert "in jail" in seen.table and ("Nobody at the table is paid" in seen.text) == (not cents)
    assert await purses(gm, "Ann", "Bob") == [0, cents]


@pytest.mark.parametrize(("category", "cents"), [("outlaw", 0), ("criminal", 10_000)])
async def test_a_body_pays_only_if_the_poster_says_dead_or_alive(gm, category, cents):
    await quarry(gm, category=category)
    await gm("gm kill", character="Shade")
    seen = await gm("gm capture", character="Shade", by="Bob")
    assert ("a body earns nothing" in seen.table) == (not cents) and "stamped DEAD" in seen.attachment.description
    assert "Escape" not in seen.labels and await purses(gm, "Bob") == [cents]


async def test_mistakes_capture_nobody(saloon, gm):
    await gm("npc create", name="Shade", wanted=True)
    for options, advice in (
        ({"character": "Bob"}, "/gm wanted"),
        ({"character": "Ann", "by": "Ann"}, "giving themselves up"),
        ({"character": "Ann", "by": "Shade"}, "still your secret"),
        ({"character": "Shade"}, "still your secret"),
    ):
        assert advice in (await gm("gm capture", **options)).refusal
    assert "Only a GM" in (await saloon.bob("gm capture", character="Ann", by="Bob")).refusal
    slip = await gm("gm capture", character="Ann", by="Bobb")
    assert "Did you mean Bob?" in slip.refusal and "in jail" not in (await gm("poster", character="Ann")).table
    assert "Bob gets $200" in (await gm.click(slip, "Bob")).table
    assert (await gm.suggestions("gm capture", "by"))[0] == "The party"


@pytest.mark.parametrize("named", [{}, {"character": "Bob"}, {"character": "Shade"}])
async def test_undo_takes_back_the_capture_with_every_share(gm, named):
    await quarry(gm)
    await gm("gm capture", character="Shade")
    assert "Undone: Shade is captured" in (await gm.undo(**named)).table
    assert await purses(gm, "Ann", "Bob") == [0, 0]
    await gm("gm capture", character="Shade", by="Ann")
    assert await purses(gm, "Ann", "Bob") == [10_000, 0]


@pytest.mark.parametrize(("command", "options"), [("money remove", {"amount": "1"}), ("campaign leave", {})])
async def test_a_capture_stands_once_a_share_is_out_of_reach(saloon, gm, command, options):
    await quarry(gm)
    await gm("gm capture", character="Shade")
    await saloon.bob(command, **options)
    assert "can no longer be undone" in (await gm("character undo", character="Shade")).text
    assert "in jail" in (await gm("poster", character="Shade")).table and await purses(gm, "Ann") == [5_000]


async def test_nobody_rolls_for_a_prisoner(saloon, gm):
    saloon.die.script(3)
    await gm("adventure start")
    await gm("gm capture", character="Ann")
    assert "3 against 5%, hit (Ann was jailed before they arrived)" in (await gm("gm secrets")).secret
    assert "in jail, so no roll" in (await gm("gm hunters")).secret
    saloon.die.asked.clear()
    assert "Wanted here" not in (await gm("gm travel", place="Texas")).table
    assert "brought in" in (await gm("gm recognize", character="Ann", place="Texas")).refusal
    await gm("adventure start", title="Behind Bars")
    assert 100 not in saloon.die.asked and "Nothing to roll for: Ann" in gm.last_dm
    await gm.click(await gm("gm capture", character="Ann"), "Escape")
    assert "Not rolled for yet: Ann" in (await gm("gm secrets")).secret


async def escape(gm, *faces):
    jailed = await gm("gm capture", character="Ann", by="Bob")
    gm.saloon.die.script(*faces)
    return await gm.click(jailed, "Escape")


async def on_the_trail(gm):
    account = (await gm("gm hunters")).secret
    return account.count("Shooting") - account.count("(gone)")


async def test_an_escape_grows_the_record_and_sends_fresh_hunters(saloon, gm):
    await gm.pick(await gm("gm hunters"), "is gone")
    out = await escape(gm, 2)
    assert "Escape (jailed for arson)" in out.table and "4 bounty hunters took up" in out.table
    assert "stamped" not in out.attachment.description and await on_the_trail(gm) == 3
    assert "Escape twice (jailed for arson)" in (await escape(gm, 1)).table
    assert await purses(gm, "Bob") == [40_000] and await on_the_trail(gm) == 4
    await gm.undo()
    assert "in jail" in (await gm("poster", character="Ann")).table and await on_the_trail(gm) == 3


async def test_fresh_hunters_find_room_on_a_full_record(gm):
    await gm("gm wanted", character="Ann", hunters=20)
    await gm.pick(await gm("gm hunters"), *["is gone"] * 20)
    await escape(gm, 2)
    assert await on_the_trail(gm) == 0
    assert "(5% an adventure)" in (await gm("gm hunters")).secret
    assert (await gm.click(await gm("gm hunters"), "More")).secret.count("Shooting") == 2


@pytest.mark.parametrize(
    ("button", "told", "listed"),
    [("Escape", "breaks out", "wanted, $200"), ("Release", "no longer wanted", ""), ("Gallows", "gallows", "hanged")],
)
async def test_jail_ends_once_by_a_gms_click_and_that_can_be_undone(saloon, gm, button, told, listed):
    first, second = await gm("gm capture", character="Ann"), await gm("gm capture", character="Ann")
    (custom_id,) = [one.custom_id for one in first.private[0].components[0].children if one.label == button]
    assert "only for a GM" in (await saloon.ann.use(first.public[0], custom_id)).refusal
    assert told in (await gm.click(first, button)).table
    assert (await gm.click(second, button)).refusal
    mine = (await saloon.ann("character list")).text
    assert listed in mine and "in jail" not in mine and ("dead" in mine) == (button == "Gallows")
    await gm.undo()
    mine = (await saloon.ann("character list")).text
    assert "in jail" in mine and "dead" not in mine


async def test_a_prisoner_stays_one_through_an_edit_and_an_export(saloon, gm):
    await gm("gm capture", character="Ann", by="Bob")
    assert "in jail" in (await gm("gm wanted", character="Ann", places="+Utah")).table
    (far,) = saloon.elsewhere(gm)
    await far("campaign import", file=("c.json", await downloaded(gm, "campaign export")))
    assert "Nothing more is paid" in (await far("gm capture", character="Ann", by="Bob")).secret


@pytest.mark.parametrize("crime", ["murder", "horse theft"])
async def test_a_new_crime_offers_the_next_category_once(saloon, gm, crime):
    await gm.pick(await gm("gm hunters"), "is gone")
    offer = await gm("gm wanted", character="Ann", motives=f"+{crime}")
    doubled = await gm("gm wanted", character="Ann", places="+Utah")
    assert "$200 alive" in offer.table and "worse category" not in offer.table
    saloon.die.script(3, 4, 2)
    raised = await gm.click(offer, "Raise to criminal")
    assert "$700 dead or alive" in raised.table and "3 more hunters" in raised.text and await on_the_trail(gm) == 4
    assert "has changed since" in (await gm.click(doubled, "Raise to criminal")).refusal
    await gm.undo()
    assert "$200 alive" in (await gm("poster", character="Ann")).table and await on_the_trail(gm) == 1


async def test_a_reward_never_falls_and_what_the_gm_gives_is_not_rolled(saloon, gm):
    assert "Raise to criminal" not in (await gm("gm wanted", character="Ann", motives="+burglary", reward=450)).labels
    saloon.die.script(1, 1, 1)
    assert "stays at $450" in (await gm("gm wanted", character="Ann", category="criminal")).text
    saloon.die.asked.clear()
    given = await gm("gm wanted", character="Ann", category="dangerous criminal", reward=5, hunters=1)
    assert saloon.die.asked == [] and "$5 dead or alive" in given.table and "1 bounty hunter took" in given.table
