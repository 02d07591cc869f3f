"""How the rows of a campaign's file refer to each other: by position, since ids are made afresh on import."""

from dataclasses import dataclass

from bot.storage.exports.files import DANGLING, faulty

# For each list, the position of each id.
Positions = dict[str, dict[str | None, int]]


@dataclass(frozen=True)
class Link:
    """Marks a field that holds a position in the list `into`, where its `column` holds an id."""

    column: str
    into: str


@dataclass(frozen=True)
class Ids:
    """For each list, the id that the row at each position gets."""

    by_list: dict[str, list[str]]

    def at(self, into: str, position: int | str) -> str:
        """A position inside a stored value, such as a shootout, is text."""
        ids = self.by_list[into]
        if not str(position).isdecimal() or len(str(position)) > 9 or int(position) >= len(ids):
            raise faulty(DANGLING)
        return ids[int(position)]
