import re
from contextvars import copy_context
from pathlib import Path

import pytest

from bot import create_bot
from bot.cli.demo.lines import commands_in, read_line
from docs.generate import PAGES, page
from rules.words.languages import SPOKEN
from tests.secrecy.transcript import leaves

ROOT = Path(__file__).parent.parent
DOCS = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


@pytest.mark.parametrize("name", PAGES)
def test_generated_pages_are_current(name):
    assert (ROOT / "docs" / name).read_text(encoding="utf-8") == page(name), "run make docs"


def test_links_lead_somewhere():
    links = [
        (doc, link) for doc in DOCS for link in re.findall(r"\]\((?!http)([^)#]+)", doc.read_text(encoding="utf-8"))
    ]
    assert links and [link for doc, link in links if not (doc.parent / link).exists()] == []


def test_every_command_that_is_mentioned_exists():
    commands = leaves(create_bot("sqlite://").tree)
    groups = "|".join({name.split()[0] for name in commands if " " in name})
    files = [
        *(doc for doc in DOCS if doc.name != "fr.md"),
        *ROOT.glob("bot/**/*.py"),
        *ROOT.glob("rules/**/*.py"),
        *ROOT.glob("rules/data/**/*.toml"),
    ]
    assert {".md", ".py", ".toml"} == {file.suffix for file in files}
    mentioned = {
        name
        for file in files
        for name in re.findall(rf"(?<![\w/])/((?:{groups}) (?:gm )?[a-z-]+)", file.read_text(encoding="utf-8"))
    }
    assert len(mentioned) > 50 and mentioned - commands.keys() == set()


def test_every_line_of_the_french_page_is_a_command():
    commands = commands_in(create_bot("sqlite://").tree.walk_commands())
    lines = re.findall(r"`(/[^`]+)`", (ROOT / "docs" / "fr.md").read_text(encoding="utf-8"))
    french = copy_context()
    french.run(SPOKEN.set, "fr")
    read = {french.run(read_line, line, commands, {}).command for line in lines}
    assert len(read) > 12 and "shootout start" in read


def test_every_path_on_the_design_page_exists():
    """It names a file or a folder from the top, or by the end of its path."""
    named = re.findall(r"`([\w./]+(?:\.py|/))`", (ROOT / "docs" / "design.md").read_text(encoding="utf-8"))
    paths = [path for top in ("bot", "rules", "migrations", "tests") for path in (ROOT / top).glob("**/*")]
    ends = "\n".join(f"{path.as_posix()}{'/' if path.is_dir() else ''}" for path in paths) + "\n"
    assert len(named) > 40 and [name for name in named if f"/{name}\n" not in ends] == []
