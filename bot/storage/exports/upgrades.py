"""Bringing an export file of an earlier release up to this one, before it is read."""

from typing import Any

from migrations.upgrades import version_1, version_2
from rules.words.errors import Invalid
from rules.words.messages import say

# The first of each takes a file of version 1.
_UPGRADERS = {
    "tinstar character": (version_1.character_file, version_2.character_file),
    "tinstar campaign": (version_1.campaign_file, version_2.campaign_file),
}
VERSION = 3


def upgraded(format: str, file: dict[str, Any]) -> dict[str, Any]:
    """The whole file in today's shape, without its version."""
    file = dict(file)
    version = file.pop("version")
    if version < 1:
        raise Invalid(say("there is no version {version}", version=version))
    try:
        for upgrade in _UPGRADERS[format][version - 1 :]:
            file = upgrade(file)
    except (LookupError, TypeError, AttributeError, ValueError, RecursionError) as error:
        # A file can hold anything.
        raise Invalid(say("it is not as version {version} wrote it", version=version)) from error
    return file
