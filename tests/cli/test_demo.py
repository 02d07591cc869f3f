import os
import re
import socket
import subprocess
import sys
from importlib.resources import files
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import discord
import pytest
from discord import app_commands
from playwright.sync_api import expect

from bot.cli.demo import browser as opener
from bot.cli.demo import scripts
from bot.cli.demo.dice import LoadedDie
from bot.cli.demo.lines import commands_in, is_command, read_line
from rules.words.errors import Refusal
from tests.support.browser import CHROMIUM, OPENED, ROOT, TINSTAR, chromium, open_demo, running

# Who types it, and the line up to any remark.
README_LINES = re.findall(r"^(GM|player) +(/\S+(?: \S+)*)", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE)
HIT = re.compile(r"\bhit\b", re.IGNORECASE)


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the demo's page is tested in Chromium: put it on PATH")
    with chromium() as browser:
        yield browser


def is_on_screen(message):
    """Its start is in view, and so is its end unless it is too tall for that."""
    return message.evaluate("""message => {
        const box = message.getBoundingClientRect(), view = message.closest("[role=log]").getBoundingClientRect();
        return box.top >= view.top - 2 && (box.bottom <= view.bottom + 2 || box.top <= view.top + 2);
    }""")


def posters(demo):
    """How many pictures of a poster's size are drawn."""
    return demo.messages.locator("img").evaluate_all("all => all.filter(one => one.naturalHeight > 500).length")


@pytest.mark.thorough
def test_the_readme_as_typed_on_a_phone(browser):
    create, character, outlaw, sheet, prepare = (
        ({"GM": "gm", "player": "player1"}[who], line) for who, line in README_LINES
    )
    with open_demo(browser, "--seed", "1", size="phone") as demo:
        tour = demo.messages.first
        assert all(line in tour.inner_text() for _, line in README_LINES)

        assert "Dust and Silver" in demo.type(*create, paste=True).inner_text()
        demo.type(*character)
        demo.click("finish")
        demo.type(*outlaw)
        demo.click("outlaw")
        assert posters(demo) == 1 and is_on_screen(demo.messages.last)
        assert "Edward Lawrence" in demo.type(*sheet).inner_text()
        demo.type(*prepare)
        # Only the tour has the lines: none was posted as chat.
        assert demo.text.count(create[1]) == 1 and "did not run" not in demo.text

        briefing = demo.dms.inner_text()
        assert "DM to gm" in briefing and "Edward Lawrence" in briefing and is_on_screen(demo.dms)
        dm_id = demo.dms.get_attribute("data-message-id")
        assert dm_id in demo.page.content()
        for player in ("player1", "player2"):
            demo.be(player)
            assert dm_id not in demo.page.content() and demo.dms.count() == 0
            assert is_on_screen(demo.messages.last)

        seen_by_the_table = demo.messages.count()
        assert "Did you mean /roll dice?" in demo.type("player1", "/roll dise 1d6").inner_text()
        demo.be("gm")
        demo.click("start", within=demo.dms)
        demo.be("player2")
        assert demo.messages.count() == seen_by_the_table + 1 and "/roll dise" not in demo.text

        assert not is_on_screen(tour)
        with demo.acting():
            demo.page.get_by_role("button", name="Tour", exact=True).click()
        assert is_on_screen(tour)


@pytest.mark.thorough
def test_the_story_is_played_once_and_spares_the_newcomers_campaign(browser):
    with open_demo(browser) as demo:
        demo.type("player2", "/campaign create name:Dry Gulch")
        demo.be("gm")
        saloon = demo.text

        demo.click("demo-story")
        story, (_, arrival, briefing) = demo.text, demo.dms.all_inner_texts()
        assert "Recognized: Jesse Calloway" in arrival
        assert "Jesse Calloway" in briefing and HIT.search(briefing)
        assert "only adobe" in arrival and "Leads (house)" in briefing
        assert "$700 on the head of Jesse Calloway" in story
        assert "Saloon keeper · " in story and "asks no questions" in story and "Keep an extra" in story
        assert posters(demo) == 2 and is_on_screen(demo.messages.last)

        demo.click("demo-saloon")
        assert demo.text == saloon
        demo.click("demo-story")
        assert demo.text == story
        party = demo.type("gm", "/gm party").inner_text()
        assert "Jesse Calloway" in party and "Ada Whitlock" in party

        demo.be("player1")
        assert demo.dms.count() == 0 and is_on_screen(demo.messages.last)

        # A typed line can open a form, and the list of commands still serves for a file.
        demo.type("gm", "/table import name:Weather")
        demo.fill("1 Rain\n2 Hail")
        assert "Hail" in demo.messages.last.inner_text()
        demo.box.press_sequentially("/character import")
        demo.page.locator(".command-entry").first.wait_for()
        demo.box.press("Tab")
        expect(demo.page.locator(".command-file-choose")).to_be_visible()


@pytest.mark.thorough
def test_the_story_leads_into_the_manhunt(browser):
    with open_demo(browser, "--seed", "1", size="phone") as demo:
        demo.be("gm")
        demo.click("demo-story")
        assert "Estimate: the party" in demo.dms.last.inner_text()
        assert "wanted in Kansas and Texas" in demo.type("player1", "/map").inner_text()
        demo.be("gm")
        demo.click("start")
        demo.click("bring-in")
        demo.click("bring-in", demo.messages.last)
        assert "Shootout: round 1" in demo.text
        assert "Jesse Calloway is captured" in demo.type("gm", "/gm capture character:Jesse Calloway").inner_text()
        demo.click("escape")
        assert "breaks out of jail" in demo.messages.last.inner_text()


@pytest.mark.thorough
def test_the_french_page_as_typed_on_a_phone(browser):
    page = (ROOT / "docs" / "fr.md").read_text("utf-8")
    lines = re.findall(r"^(MJ|joueur) +(/\S+(?: \S+)*)", page, re.MULTILINE)
    create, character, outlaw, sheet, prepare = (({"MJ": "gm", "joueur": "player1"}[who], line) for who, line in lines)
    with open_demo(browser, "--seed", "1", "--language", "fr", size="phone") as demo:
        assert all(line in demo.messages.first.inner_text() for _, line in lines)
        assert "mène «\u00a0Poussière et Argent" in demo.type(*create, paste=True).inner_text()
        demo.type(*character, paste=True)
        demo.click("finish")
        demo.type(*outlaw)
        demo.click("outlaw")
        assert posters(demo) == 1 and "Points de vie" in demo.type(*sheet).inner_text()
        demo.type(*prepare, paste=True)
        assert "MP pour gm" in demo.dms.inner_text() and "Tous les jets" in demo.dms.inner_text()
        assert "Rapidité" in demo.type("player1", "/fiche cote:verso").inner_text()
        assert not re.search("Viewing as|Only you| used ", demo.page.locator("body").inner_text())


@pytest.mark.thorough
def test_a_menu_takes_the_same_choice_again_and_a_reload_keeps_the_person(browser):
    with open_demo(browser, size="phone") as demo:
        demo.click("demo-story")
        panel = demo.type("player1", "/play").get_attribute("data-message-id")
        panel = demo.page.locator(f'.channel-message[data-message-id="{panel}"]')
        before = demo.messages.count()
        for _ in range(3):
            demo.pick("check", 1, within=panel)
        assert demo.messages.count() == before + 3
        assert "Roll a skill…" in panel.inner_text()

        seen = demo.text
        demo.reload()
        assert demo.person == "player1"
        assert demo.text == seen and demo.dms.count() == 0 and is_on_screen(demo.messages.last)


@pytest.mark.thorough
def test_the_list_of_commands_is_in_french(browser):
    with open_demo(browser, "--language", "fr") as demo:
        demo.click("demo-story")
        demo.be("player1")
        first = demo.page.locator(".command-entry").first
        for typed, shown in (("/personnage cre", "/personnage créer"), ("/sheet", "/fiche"), ("/fich", "/fiche")):
            demo.box.clear()
            demo.box.press_sequentially(typed)
            expect(first.locator("strong")).to_have_text(shown)
        assert not re.search(r"\b(Show|sheet|optional)\b", first.inner_text())

        demo.box.press("Tab")
        demo.page.locator(".command-ghost").click()
        demo.page.get_by_role("option", name="côté").click()
        assert demo.page.locator(".command-pill-label").inner_text() == "côté"
        demo.page.get_by_role("option", name="verso").first.click()
        with demo.acting():
            demo.page.get_by_role("button", name="Envoyer").click()
        assert "Rapidité" in demo.messages.last.inner_text()
        assert "Points de vie" in demo.type("player1", "/fiche").inner_text()


@pytest.mark.thorough
def test_a_menu_of_several_choices_does_not_name_simcord(browser):
    with open_demo(browser, "--language", "fr", program=(sys.executable, "-m", "tests.support.dm_bot")) as demo:
        demo.type("gm", "/wire to:@gm")
        demo.control("horses").click()
        menu = demo.page.locator(".preview-select.is-open")
        assert "simcord" not in menu.inner_html().lower()
        for horse in ("Bay", "Roan"):
            menu.get_by_role("option", name=horse).click()
        with demo.acting():
            menu.get_by_role("button", name="Appliquer").click()
        assert "Chose Bay and Roan" in demo.dms.inner_text()


def test_every_piece_that_the_demo_replaces_is_in_simcords_scripts():
    for path in scripts.CHANGED:
        source = (files("simcord.preview") / "static" / path.lstrip("/")).read_text("utf-8")
        words = (f'"{word.template}"' for word in scripts.WORDS.get(path, ()))
        assert [piece for piece in (*scripts.REPLACEMENTS.get(path, ()), *words) if piece not in source] == []


@pytest.mark.thorough
def test_every_control_in_a_dm_works_as_in_a_dm(browser):
    with open_demo(browser, program=(sys.executable, "-m", "tests.support.dm_bot")) as demo:
        demo.type("gm", "/wire to:@player2")
        assert "A telegram" not in demo.text
        demo.be("player2")
        assert "A telegram" in demo.dms.inner_text()
        demo.pick("horse", 1)
        assert "Chose Roan in a DM" in demo.dms.inner_text()
        demo.click("write")
        demo.fill("come quick")
        assert "Wrote come quick in a DM" in demo.dms.last.inner_text()
        demo.click("burn")
        assert demo.dms.count() == 1 and "Chose Roan" not in demo.text


@pytest.mark.thorough
def test_with_no_token_the_demo_starts_and_opens_a_browser(tmp_path):
    with running(*TINSTAR, "run", "--or-demo", cwd=tmp_path) as (process, address, printed):
        assert "DISCORD_TOKEN is not set" in printed
        assert process.stdout.readline() == f"{OPENED} {address}\n"
        with build_opener(ProxyHandler({})).open(address) as page:
            assert b"viewer-picker" in page.read()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.thorough
def test_a_port_in_use_is_refused_in_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run([*TINSTAR, "demo", "--no-browser", "--port", port], capture_output=True, text=True)
    assert done.returncode == 1 and port in done.stderr and done.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("platform", "variable", "opens"),
    [("linux", None, False), ("linux", "WAYLAND_DISPLAY", True), ("win32", None, True), ("darwin", None, True)],
)
def test_a_browser_needs_a_display(monkeypatch, platform, variable, opens):
    started = []
    monkeypatch.setattr(opener, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(opener, "os", SimpleNamespace(environ={variable: "0"}))
    monkeypatch.setattr(opener, "Thread", lambda **_: SimpleNamespace(start=lambda: started.append(True)))
    opener.open_in_browser("http://127.0.0.1/")
    assert bool(started) == opens


def test_the_die_is_honest_again_after_the_story():
    die = LoadedDie(lambda sides: 5)
    with die.showing((70, 70), then=lambda sides: 2):
        assert [die(100), die(6), die(6)] == [70, 6, 2]
    with die.showing((1,), then=lambda sides: 2):
        pass
    assert die(6) == 5


gang = app_commands.Group(name="gang", description="-")


@gang.command()
@app_commands.rename(their_skill="their-skill")
@app_commands.choices(odds=[app_commands.Choice(name="very hard", value=-40)])
async def hire(
    interaction: discord.Interaction,
    name: app_commands.Range[str, 2, 30],
    count: app_commands.Range[int, -5, 9] = 1,
    wage: float = 1.0,
    armed: bool = False,
    odds: int = 0,
    boss: discord.Member | None = None,
    their_skill: str = "",
    face: discord.Attachment | None = None,
): ...


@app_commands.Group(name="camp", description="-", parent=gang).command()
async def strike(interaction: discord.Interaction): ...


ANN = SimpleNamespace(mention="<@1>")


def read(line):
    assert is_command(line)
    return read_line(line, commands_in(gang.walk_commands()), {"ann": ANN})


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        ("name:Dust and Silver", {"name": "Dust and Silver"}),
        ("  Count: -2    name:   Doc  ", {"name": "Doc", "count": -2}),
        ("Doc Holliday wage:2.50 armed:TRUE", {"name": "Doc Holliday", "wage": 2.5, "armed": True}),
        ("name:Doc armed:no odds:Very Hard", {"name": "Doc", "armed": False, "odds": -40}),
        ("name:Doc boss:@Ann their-skill:Quick draw", {"name": "Doc", "boss": ANN, "their-skill": "Quick draw"}),
        ("name:@ann and @bob", {"name": "<@1> and @bob"}),
        ("name:Part one: noon, 12:00", {"name": "Part one: noon, 12:00"}),
        ("name:Doc    a private panel: law, skills", {"name": "Doc"}),
    ],
)
def test_options_are_read(typed, options):
    invocation = read(f"/gang hire {typed}")
    assert (invocation.command, invocation.options) == ("gang hire", options)


@pytest.mark.parametrize("line", ["/gang camp strike", " /Gang  camp STRIKE\n", "`/gang camp strike`"])
def test_a_command_is_read(line):
    assert read(line).command == "gang camp strike"


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("/", "Type / to see them all"),
        ("/gang hrie name:Doc", "Did you mean /gang hire?"),
        ("/gang", "Type /gang hire or /gang camp strike"),
        ("/gang camp strike now", "takes no options"),
        ("/gang hire", "Give a value for name. Type it like /gang hire name:…"),
        ("/gang hire name:Doc count:", "Give a value for count"),
        ("/gang hire title:Doc", "no option called title"),
        ("/gang hire name:Doc cont:2", "no option called cont"),
        ("/gang hire name:Doc name:Kid", "name is there twice"),
        ("/gang hire two name:Doc", "“two” belongs to no option"),
        ("/gang hire name:D", "the least is 2"),
        (f"/gang hire name:{'o' * 31}", "the limit is 30"),
        ("/gang hire name:Doc count:1.5", "whole number"),
        ("/gang hire name:Doc count:-6", "at least -5"),
        ("/gang hire name:Doc count:10", "at most 9"),
        ("/gang hire name:Doc wage:nan", "must be a number"),
        ("/gang hire name:Doc armed:maybe", "Give True or False"),
        ("/gang hire name:Doc odds:easy", "Give very hard"),
        ("/gang hire name:Doc boss:@bob", "Give @ann"),
        ("/gang hire name:Doc face:doc.png", "Type only /gang hire, pick it from the list"),
        ("/gang camp strike\n/gang camp strike", "one command at a time"),
        ("GM      /gang camp strike", "Leave out “GM”"),
    ],
)
def test_a_mistake_says_what_to_do(line, advice):
    with pytest.raises(Refusal) as refusal:
        read(line)
    assert advice in str(refusal.value)


@pytest.mark.parametrize("line", ["Howdy", "try /help", "half/half"])
def test_chat_is_not_a_command(line):
    assert not is_command(line)
