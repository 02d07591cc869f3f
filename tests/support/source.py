import ast
from functools import cache
from pathlib import Path

from bot.locales.template import template

ROOT = Path(__file__).parents[2]
every_text = cache(template)


@cache
def _calls():
    return [
        (f"{file.relative_to(ROOT)}:{node.lineno}", node)
        for file in (*ROOT.glob("bot/**/*.py"), *ROOT.glob("rules/**/*.py"))
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
    ]


def calls_of(*names):
    """Each call in the source of a function with one of these names, and where it is."""
    return [(place, call) for place, call in _calls() if getattr(call.func, "id", None) in names]
