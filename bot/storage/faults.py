"""Telling trouble with the database, which a person can wait out or mend, from a mistake in our code."""

import sqlite3

from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from rules.words.errors import Refusal
from rules.words.messages import Text, say

ERRORS = (DBAPIError, PoolTimeout, OSError)

BUSY = say("The database is busy, so nothing was saved. Try again in a minute.")
_FULL = say("The bot's disk is full, so nothing was saved. Tell whoever hosts it.")
_READ_ONLY = say("The bot's database is read-only, so nothing was saved. Tell whoever hosts it.")
_SILENT = say("The database is not answering. Check whether that took effect, then try again.")

# None marks a mistake of ours.
_SQLITE = {
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_LOCKED: BUSY,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_ERROR: None,
    sqlite3.SQLITE_CONSTRAINT: None,
}
# PostgreSQL's states, or their classes.
_POSTGRESQL = {
    "55P03": BUSY,
    "53300": BUSY,
    "40": BUSY,
    "53100": _FULL,
    "25006": _READ_ONLY,
    "42501": _READ_ONLY,
    "22": None,
    "23": None,
    "42": None,
}


class StorageFault(Refusal):
    """The database could not do its part."""


def explain(error: Exception) -> Text | None:
    """What to tell the person whose command met this, unless it is a bug."""
    cause = getattr(error, "orig", error)
    if isinstance(error, PoolTimeout):
        return BUSY
    if isinstance(cause, sqlite3.Error):
        return _SQLITE.get(getattr(cause, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF, _SILENT)
    state = getattr(cause, "sqlstate", None) or ""
    return _POSTGRESQL.get(state, _POSTGRESQL.get(state[:2], _SILENT))


def cannot_open(error: Exception, url_name: Text = "DATABASE_URL") -> Refusal:
    """For the operator, who needs the driver's own words."""
    cause = str(getattr(error, "orig", error)).partition("\n")[0] or say("no answer")
    if explain(error) is _READ_ONLY:
        mend = (
            say("Let the bot's user write to the file, to its -wal and -shm files and to their folder.")
            if isinstance(getattr(error, "orig", error), sqlite3.Error)
            else say("Name the primary server in {url}, and a user who may write to it.", url=url_name)
        )
        return Refusal(say("The database is read-only ({cause}).", cause=cause), mend)
    return Refusal(
        say("The database cannot be opened ({cause}): check {url}, or restore a backup.", cause=cause, url=url_name)
    )
