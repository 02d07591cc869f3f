"""Notes and refusals are whole sentences, which wait for a language."""

from gettext import NullTranslations

import pytest

from bot.tablefiles import TableError
from rules.words.messages import Language, Renderer
from tests.tablefiles.fixtures import CELLS, notes_of, read, refusal, xlsx


class Shouting(NullTranslations):
    def gettext(self, message: str) -> str:
        return message.replace("The rolls end", "THE ROLLS END").replace("Add rows", "ADD ROWS")


def test_a_refusal_inside_another_is_still_translated() -> None:
    with pytest.raises(TableError) as caught:
        read(xlsx([["d4", "X"], [1, "A"]], CELLS))
    assert Renderer(Language("en_GB", Shouting()))(caught.value.text) == (
        "In the sheet “Sheet1”: THE ROLLS END at 1 on line 2, but 1d4, named on line 1, goes up to 4. "
        "ADD ROWS for 2–4, or name the right die in the header."
    )


@pytest.mark.parametrize(
    ("count", "lines"),
    [(1, "line 2"), (2, "lines 2 and 3"), (5, "lines 2, 3, 4, 5 and 6"), (6, "lines 2, 3, 4, 5 and 2 more")],
)
def test_a_long_list_of_lines_is_cut_short(count: int, lines: str) -> None:
    rows = "".join(f"{roll},Hot, dry\n" if roll <= count else f"{roll},Rain\n" for roll in range(1, 9))
    assert notes_of(read(f"d8,X\n{rows}")) == [f"The extra “,” on {lines} was read as part of the result."]


def test_lines_and_rolls_have_no_thousands_separator() -> None:
    rows = "".join(f"{roll},Rain\n" for roll in range(1, 1201))
    assert refusal(f"{rows}1200,Dust").startswith("Lines 1200 and 1201 both cover 1200.")


def test_braces_and_backticks_in_a_file_are_quoted_as_typed() -> None:
    assert "Line 4 has “{line} `x`” but no roll" in refusal("d2,X\n1,A\n\n,{line} `x`\n2,B")


def test_columns_without_a_name_of_their_own_get_plain_text() -> None:
    assert [column.name for column in read("1,A\n2,B").columns] == ["Result"]
    assert [column.name for column in read("d2,X,X,\n1,A,B,C\n2,D,E,F").columns] == ["X", "X (column 3)", "Column 4"]
