"""Given the same fronts, change any secret and everyone not entitled to it sees exactly the same thing."""

from dataclasses import replace
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from bot import create_bot
from bot.actions import suggestions
from bot.actions.lookup import finding
from bot.commands.clicks import ACTIONS
from bot.results.clicks import VERBS, Correct
from bot.storage import queries
from bot.storage.models import Character
from rules.western.sheet import WesternSheet
from rules.words.wording import full_stop
from tests.secrecy import probes
from tests.secrecy.transcript import Transcript, leaves
from tests.secrecy.worlds import EVERY_SECRET, GMS, OWNERS, USUAL, build
from tests.support.saloon import open_saloon

OUTSIDERS = ("another player", "an administrator", "a removed GM", "another campaign's GM")
EVERYONE = (*OUTSIDERS, "the owner")
_usual = {}


@pytest.fixture(autouse=True)
def never_defer(monkeypatch):
    """How long an answer takes is no part of the promise."""
    monkeypatch.setattr("bot.gateway.answer.Answer._defer", lambda answer: None)


async def transcript(secrets, roles, language="en"):
    async with open_saloon("sqlite://") as saloon:
        # Waiting for the worker to start moves the simulated clock, in the first world only.
        vars(saloon.env.bot.runner)["clock"] = lambda: datetime(2026, 1, 1, tzinfo=UTC)
        world = await build(saloon, secrets)
        await saloon.gm("campaign settings", language=language)
        return await Transcript(world).record(roles)


def differences(one, other):
    return [label for label in other if one.get(label) != other[label]]


def test_every_command_and_click_is_probed():
    assert leaves(create_bot("sqlite://").tree).keys() == probes.COMMANDS.keys()
    assert VERBS.keys() == probes.CLICKS.keys() == {click.verb for click in (*ACTIONS, Correct)}


@pytest.mark.parametrize("secret", [*OWNERS, *GMS])
@pytest.mark.thorough
async def test_a_secret_changes_nothing_for_others(secret):
    if not _usual:
        _usual.update(await transcript(USUAL, EVERYONE))
    changed = await transcript((OWNERS | GMS)[secret], EVERYONE if secret in GMS else OUTSIDERS)
    assert len(changed) > 1500
    for label in differences(_usual, changed):
        assert (label, changed[label]) == (label, _usual.get(label))


@pytest.mark.parametrize(
    ("language", "word"), [("en", "character"), pytest.param("fr", "personnage", marks=pytest.mark.thorough)]
)
async def test_every_secret_at_once_changes_nothing_for_another_player(language, word):
    usual, changed = [await transcript(secrets, ["another player"], language) for secrets in (USUAL, EVERY_SECRET)]
    assert str(list(changed.values())).count(word) > 100
    for label in differences(usual, changed):
        assert (label, changed[label]) == (label, usual.get(label))


@pytest.mark.thorough
async def test_leaks_planted_on_purpose_are_caught(monkeypatch):
    honest_front = WesternSheet._front

    def front_with_a_tell(sheet):
        tagline, *rest = honest_front(sheet)
        return full_stop(tagline) if (sheet.true_face or 0) > 50 else tagline, *rest

    def everyone_on_the_server(context):
        return [
            queries.Known(c.id, c.name, c.status, None, False, False, False, True, False)
            for c in queries.characters(context.session, Character.server_id == context.server_id)
        ]

    monkeypatch.setattr(WesternSheet, "_front", front_with_a_tell)
    monkeypatch.setattr(suggestions, "finding", SimpleNamespace(**vars(finding) | {"known": everyone_on_the_server}))
    one = await transcript(USUAL, ["another player"])
    caught = differences(one, await transcript(replace(USUAL, true_face=41, draft=True), ["another player"]))
    assert ("another player", "sheet", "{'character': 'Ann'}") in caught
    assert ("another player", "sheet", "{'format': 'pdf', 'character': 'Ann'}") in caught
    assert ("another player", "sheet", "character", "Z") in caught
