"""The page's list of commands, in the demo's language."""

from typing import Any

from rules.words.messages import Language
from rules.words.names import fold


def translated_name(name: str, language: Language) -> str:
    """The name of an option or a command, such as `character create`, as Discord shows it in that language."""
    return " ".join(language.catalogue.pgettext("command name", word) for word in name.split())


def translated_entry(entry: dict[str, Any], language: Language) -> dict[str, Any]:
    """A command of simcord's catalogue, with what the page shows of it translated."""
    name = translated_name(entry["invocation"], language)
    return entry | {
        "invocation": name,
        "folded": fold(name),
        "description": language.catalogue.pgettext("command", entry["description"]),
        "options": [_translated_option(option, language) for option in entry["options"]],
    }


def _translated_option(option: dict[str, Any], language: Language) -> dict[str, Any]:
    translate = language.catalogue.pgettext
    return option | {
        "label": translated_name(option["name"], language),
        "description": translate("command", option["description"]),
        "choices": [choice | {"name": translate("command", choice["name"])} for choice in option["choices"]],
    }
