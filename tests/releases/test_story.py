"""`make release` is run seldom, so this keeps its story from falling behind the code."""

import json

import pytest

from bot.results.clicks import VERBS
from tests.releases.record import NOT_RECORDED, files_of_a_release


@pytest.mark.sqlite
@pytest.mark.thorough
async def test_the_story_leaves_a_working_id_for_every_verb(tmp_path):
    files = await files_of_a_release(tmp_path / "tinstar.db")
    assert VERBS.keys() - json.loads(files["clicks.json"]).keys() == NOT_RECORDED
