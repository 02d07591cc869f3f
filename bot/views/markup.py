"""Text for Discord. A plain string is shown as typed, and only `Markup` can format or mention."""

import re
from collections.abc import Iterable

_SPECIAL = re.compile(r"[\\*_~`|\[\]<@]|:(?=[^\s0-9]|[0-9]\w*:)|^\s*[->#+]|(?<=^\d)\.(?= )|(?<=^\d\d)\.(?= )|\.(?=gg/)")
_COMMAND = re.compile(
    r"(?<![\w/])/(?:(?:campaign gm|roll|character|skill|lifepath|campaign|adventure|gm|table|npc|shootout|gear|money"
    r"|counter|macro) [a-z-]+|sheet|poster|odds|rules|help|privacy)\b(?: [a-z]+:\w+)?"
)


class Markup(str):
    """Text that is already safe to send."""

    __slots__ = ()


def escape(text: object) -> Markup:
    if isinstance(text, Markup):
        return text
    line = " ".join(str(text).split())
    if line.isalnum():
        return Markup(line)
    return Markup(_SPECIAL.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", line))


def md(template: str, *values: object) -> Markup:
    """Fill a template of ours with values that may be anybody's."""
    return Markup(template.format(*map(escape, values)))


def join(separator: str, parts: Iterable[object]) -> Markup:
    return Markup(separator.join(escape(part) for part in parts if part))


def code(text: str) -> Markup:
    """Nothing can be escaped inside a code span, so it is only for text that we wrote."""
    return Markup(f"`{text.replace('`', '')}`")


def prose(text: str) -> Markup:
    """Plain text, with the names of our commands set off."""
    parts, at = [], 0
    for command in _COMMAND.finditer(text):
        parts += [_keeping_spaces(text[at : command.start()]), code(command[0])]
        at = command.end()
    return Markup("".join([*parts, _keeping_spaces(text[at:])]))


def _keeping_spaces(text: str) -> str:
    return f"{' ' * text[:1].isspace()}{escape(text)}{' ' * (text[-1:].isspace() and not text.isspace())}"


def user(user_id: int | None) -> Markup:
    return Markup(f"<@{user_id}>" if user_id else "")


def clip(text: str, longest: int) -> str:
    """Discord counts in UTF-16, where an emoji is two."""
    if length(text) <= longest:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (longest - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2
