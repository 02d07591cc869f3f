"""Discord's Markdown. Only our own layouts can format, and people's text is escaped as it is rendered."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rules.words.messages import Language, Renderer, Text, Value, say

_MARKS = r"[\\*_~`|\[\]<@]"
_SPECIAL = re.compile(rf"{_MARKS}|:(?=[^\s0-9]|[0-9]\w*:)|^\s*[->#+]|(?<=^\d)\.(?= )|(?<=^\d\d)\.(?= )|\.(?=gg/)")


def escape(text: str) -> str:
    line = " ".join(text.split())
    if line.isalnum():
        return line
    return _SPECIAL.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", line)


def command_in(code: str, language: Language) -> str:
    """The command with which some text between backticks begins, if any."""
    words = code.split(" ")
    beginnings = (" ".join(words[:end]) for end in range(len(words), 0, -1))
    return next((one for one in beginnings if one in language.links), "")


def can_run(command: str, language: Language) -> bool:
    return not (language.in_a_dm and command in language.server_commands)


def _code_span(code: str, language: Language, linked: bool) -> str:
    """A command becomes a link where it can be run, and any options are named as the reader's Discord names them."""
    command, shown = command_in(code, language), language.with_option_names(code)
    if not (command and linked):
        return f"`{shown}`"
    if not can_run(command, language):
        return f"`{shown}` {Renderer(language)(say('(on the server)'))}"
    options = shown.removeprefix(command).strip()
    return f"{language.links[command]} `{options}`" if options else language.links[command]


@lru_cache(maxsize=4096)
def _with_code_spans(text: str, language: Language, *, linked: bool) -> str:
    parts = text.split("`")
    parts[0::2] = (re.sub(_MARKS, r"\\\g<0>", prose) for prose in parts[0::2])
    parts[1::2] = (_code_span(code, language, linked) for code in parts[1::2])
    return "".join(parts)


class Markdown(Renderer):
    def typed(self, text: str) -> str:
        return escape(text)

    def ours(self, text: str) -> str:
        return _with_code_spans(text, self.language, linked=True)


class Heading(Markdown):
    """For an embed's title and the names of its fields, where Discord draws no link."""

    def ours(self, text: str) -> str:
        return _with_code_spans(text, self.language, linked=False)


@dataclass(frozen=True, slots=True)
class _Layout:
    template: str
    values: tuple[Value, ...]

    def render(self, renderer: Renderer) -> str:
        return self.template.format(*map(renderer, self.values))


def md(template: str, *values: Value) -> Text:
    """A layout with no words of its own, filled with values that may be anybody's."""
    return _Layout(template, values)


def bold(text: Value) -> Text:
    return md("**{}**", text)


def struck(text: Text) -> Text:
    return md("~~{}~~", text)


def quiet(text: Text | None) -> Text:
    return md("*{}*", text) if text else ""


def bullet(text: Text) -> Text:
    return md("- {}", text)


def paragraph(text: Text) -> Text:
    """After a list, which would otherwise take the next line into its last item."""
    return md("\n{}", text) if text else ""


def code(notation: str) -> Text:
    """Nothing can be escaped inside a code span, so it is only for dice notation that we wrote."""
    return md("`" + notation.replace("`", "").replace("{", "{{").replace("}", "}}") + "`")
