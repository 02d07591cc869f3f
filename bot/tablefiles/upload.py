"""A file that a GM has sent for a table, a skill list or the numbers."""

from bot.tablefiles.model import Column
from bot.tablefiles.numbers import read_numbers
from bot.tablefiles.reader import read_grid, read_table
from bot.tablefiles.skills import read_skills
from rules.campaign import NUMBERS, Changes, OwnNumbers
from rules.western.skill_list import SKILLS, Skill
from rules.words.messages import Text
from rules.words.names import fold
from rules.words.values import Frozen


class Upload(Frozen):
    """What the GM said it is and, once it has been read, what it holds."""

    name: str
    use: str | None = None
    secret: bool | None = None
    numbers: OwnNumbers | None = None
    skills: tuple[Skill, ...] | None = None
    die: str = ""
    columns: tuple[Column, ...] = ()
    # A pack waits as it was sent, in base64, since what it changes depends on the campaign at the click.
    workbook: str = ""
    whole: Column | None = None
    # What a pack has replaced, kept so that it can be taken back.
    replaced: Changes | None = None

    def read(self, data: bytes) -> tuple["Upload", tuple[Text, ...]]:
        """The upload, and notes on how it was read. This is slow for a large file, and needs no database."""
        if fold(self.name) == NUMBERS:
            return self.but(numbers=read_numbers(data)), ()
        if fold(self.name) == SKILLS:
            skills, notes = read_skills(read_grid(data))
            return self.but(skills=skills), tuple(notes)
        reading = read_table(data)
        return self.but(die=reading.die, columns=reading.columns, whole=reading.whole), reading.notes
