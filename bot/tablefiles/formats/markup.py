"""Tables drawn with bars: Markdown, MediaWiki source, and a wiki page copied from a browser."""

import re
from collections.abc import Sequence

Record = tuple[int, list[str]]

_BAR = re.compile(r"(?<!\\)[|│]")
_RULE = re.compile(r"[-=+:|\s─-╿]{3,}")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()\[]*\)")
_EMPHASIS = re.compile(r"(?<![\w\\*'])(\*{1,3}|__?|`|'{2,3})(?=[^\s*_])([^*_`]{1,300}?)(?<!\s)\1(?![\w*])")
_MATHS = re.compile(r"\$(\d*d?\d[\d +–-]*)\$(?!\d)")
_LINE_BREAK = re.compile(r"<br ?/?>", re.I)
_OBSIDIAN_DICE = re.compile(r"`dice: ?([^`]{1,60})`")
_FRONT_MATTER = re.compile(r"[a-z][\w-]*:")
_ESCAPE = re.compile(r"\\([|*_`\\#\[\]])")


def is_ornament(text: str) -> bool:
    """Whether a line only draws a rule or fences a code block."""
    return bool(_RULE.fullmatch(text)) or text.startswith("```")


def without_front_matter(lines: list[str]) -> list[str]:
    """A Markdown page may begin with settings between two rules. The other lines keep their numbers."""
    if lines[0] != "---" or "---" not in lines[1:] or not _FRONT_MATTER.match(lines[1]):
        return lines
    end = lines.index("---", 1)
    return [""] * end + lines[end:]


def split_bars(lines: Sequence[str]) -> list[Record]:
    if any(line.startswith("{|") for line in lines):
        return _split_mediawiki(lines)
    records: list[Record] = []
    row_is_open = False
    for number, line in enumerate(lines, 1):
        # A link with no other wording stays, since it may name a table to roll on.
        text = _WIKI_LINK.sub(lambda link: link[1] if "|" in link[0] else link[0], line.strip())
        if not text or is_ornament(text):
            row_is_open = False
            continue
        cells = [without_markup(part) for part in _BAR.split(text)]
        opens = text[0] in "|│"
        closes = len(cells) > 1 and not cells[-1]
        cells = cells[opens : len(cells) - closes]
        # A browser copies one cell to a line, and only the first of a row has a bar before it.
        if row_is_open and closes and not opens:
            records[-1][1].extend(cells)
        else:
            records.append((number, cells))
            row_is_open = opens
    return records


def _split_mediawiki(lines: Sequence[str]) -> list[Record]:
    records: list[Record] = []
    row_is_open = False
    for number, line in enumerate(lines, 1):
        text = _WIKI_LINK.sub(r"\1", line.strip())
        if text.startswith(("{|", "|-", "|}", "|+")):
            row_is_open = False
        elif text.startswith(("|", "!")):
            if not row_is_open:
                records.append((number, []))
            row_is_open = True
            parts = re.split(r"\|\||!!" if text[0] == "!" else r"\|\|", text[1:])
            # What comes before a single bar is the cell's style.
            records[-1][1].extend(without_markup(part.rpartition("|")[2]) for part in parts)
        elif row_is_open:
            records[-1][1][-1] += f" {without_markup(text)}"
        else:
            records.append((number, [text]))
    return records


def without_markup(text: str) -> str:
    text = _LINE_BREAK.sub(" ", text)
    for wrapping in (_OBSIDIAN_DICE, _MATHS, _LINK):
        text = wrapping.sub(r"\1", text)
    return _ESCAPE.sub(r"\1", _EMPHASIS.sub(r"\2", text)).strip()
