"""What other programs export: a Foundry roll table is read, and other structured text is refused."""

import json
import re
from typing import Any

from bs4 import BeautifulSoup

from bot.tablefiles.formats.text import one_line
from bot.tablefiles.limits import LONGEST_LINE, MOST_ROWS, check_count
from bot.tablefiles.model import Grid, GridLine, TableError
from rules.words.messages import say

_CODE = re.compile(r'\s*(?:<(?:\?xml|!doctype|html|table|meta)|\{\s*"|\[\s*(?:[{"]|\[\s*["{\[]|\[\s*\d+\s*,))', re.I)
_WRAPPING = re.compile(r"^(?:```|//).*$", re.M)
_YAML_KEY = re.compile(r"\s*(?:- )?[a-z_][\w-]*:(?: |$)")
_BLOCKS = re.compile(r"^(?:p|br|div|li|tr|td|h\d)$")
_DOCUMENT = re.compile(r"@(\w+)\[([^\[\]]*)\]\{([^{}]*)\}")
_INLINE_ROLL = re.compile(r"\[\[/\w+ ([^\[\]#]*)[^\[\]]{0,100}\]\](?:\{[^{}]*\})?")
_PASTE_IT = say("Paste the table as it looks, or save it as xlsx, ods or CSV.")


def read_export(text: str) -> Grid | None:
    """None for text that a person wrote."""
    if _is_yaml(text):
        raise TableError(say("This is YAML."), _PASTE_IT)
    text = _WRAPPING.sub("", text)
    if not _CODE.match(text):
        return None
    try:
        table = json.loads(text)
    except (ValueError, RecursionError):
        table = None
    results = table.get("results") if isinstance(table, dict) else None
    if not results or not isinstance(results, list) or not all(isinstance(result, dict) for result in results):
        raise TableError(say("This is HTML, XML, or JSON that is not a Foundry roll table."), _PASTE_IT)
    check_count(results, MOST_ROWS)
    return _foundry(_string(table, "formula"), results)


def _is_yaml(text: str) -> bool:
    lines = [line.rstrip() for line in text.splitlines()[:200] if line.strip()]
    keys = [line for line in lines if _YAML_KEY.match(line)]
    items = sum(line.lstrip().startswith("- ") for line in lines if not _YAML_KEY.match(line))
    return len(keys) > 1 and any(line.endswith(":") for line in keys) and 4 * (len(keys) + items) > 3 * len(lines)


def _foundry(formula: str, results: list[dict[str, Any]]) -> Grid:
    lines: dict[str, GridLine] = {}
    for number, result in enumerate(results, 2):
        match result.get("range"):
            case [int(low), int(high)] if 0 <= low <= high < 10**9:
                rolls = f"{low}-{high}"
            case _:
                raise TableError(
                    say("Result {number} has no range. Give it one in Foundry, and export again.", number=number - 1)
                )
        # Foundry draws together the results that share a range.
        earlier = lines.get(rolls, GridLine(number, (rolls, "")))
        text = " · ".join(filter(None, (earlier.cells[1], _result(result))))[:LONGEST_LINE]
        lines[rolls] = GridLine(earlier.number, (rolls, text))
    legend = say("In a Foundry table, line 1 is the formula and line 2 the first result.")
    return Grid((GridLine(1, (formula or "Roll", "Result")), *lines.values()), legend=legend)


def _result(result: dict[str, Any]) -> str:
    """Older versions have `text`, and newer ones `name` and `description`."""
    name = _string(result, "text") or _string(result, "name")
    description = _string(result, "description")
    sources = (_string(result, key) for key in ("documentCollection", "collection", "documentUuid"))
    if name and any("RollTable" in source for source in sources):
        name = f"[[{name}]]"
    return ": ".join(dict.fromkeys(filter(None, map(_plain, (name, description)))))


def _string(holder: dict[str, Any], key: str) -> str:
    value = holder.get(key)
    return one_line(value[:LONGEST_LINE]) if isinstance(value, str) else ""


def _plain(html: str) -> str:
    # Wrapped, or the library would warn of a result that looks like a web address.
    page = BeautifulSoup(f"<div>{html}</div>", "html.parser")
    for block in page.find_all(_BLOCKS):
        block.insert(0, " ")
        block.append(" ")
    text = _DOCUMENT.sub(_link, _INLINE_ROLL.sub(r"\1", page.get_text()))
    return " ".join(one_line(text).split())


def _link(link: re.Match[str]) -> str:
    kind, target, label = link.groups()
    return f"[[{label}]]" if "RollTable" in kind + target else label
