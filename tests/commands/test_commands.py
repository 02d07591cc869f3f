"""Discord's limits on commands, which neither discord.py nor simcord checks, and the names that must not change."""

import re

import pytest

from bot import create_bot
from bot.commands.translating import FromCatalogues
from rules.words.languages import TRANSLATED, loaded
from tests.secrecy.transcript import leaves

TREE = create_bot("sqlite://").tree
PROMISED = {
    "roll dice": "expression [label] [to]",
    "roll outlaw": "[character]",
    "roll bounty-hunter": "[character]",
    "roll check": "name [difficulty] [modifier] [law] [character] [to]",
    "character create": "name [characteristics] [trade]",
    "skill spend": "skill points [character]",
    "sheet": "[character] [side] [format]",
    "lifepath start": "name [attributes] [skills] [age] [decorations]",
    "lifepath quick": "name [span] [terms]",
    "campaign create": "name [setting]",
    "campaign gm add": "user [campaign]",
    "campaign gm remove": "user [campaign]",
    "adventure prepare": "[title] [campaign]",
    "adventure start": "[title] [campaign]",
    "adventure end": "[title] [campaign]",
    "gm grant": "character [trade] [campaign]",
    "gear buy": "item [count] [price] [character] [counts-as]",
    "table pack": "[file] [secrets] [campaign]",
    "play": "[character]",
    "roll opposed": "name against [their-skill] [character]",
}


def in_every_language(node, field):
    assert node[f"{field}_localizations"].keys() == set(TRANSLATED), node["name"]
    return [node[field], *node[f"{field}_localizations"].values()]


def check_names(siblings):
    names = [set(in_every_language(node, "name")) for node in siblings]
    assert len(set().union(*names)) == sum(map(len, names)), names
    assert all(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower() for name in set().union(*names)), names


def size(node):
    """The longest translation of each text is what counts."""
    options, choices = node.get("options", ()), node.get("choices", ())
    descriptions, labels = in_every_language(node, "description"), [in_every_language(c, "name") for c in choices]
    assert all(1 < len(text) <= 100 and not text.endswith("…") for text in descriptions), descriptions
    assert len(options) <= 25 and len(choices) <= 25 and all(len(text) <= 100 for texts in labels for text in texts)
    check_names(options)
    longest = sum(max(map(len, texts)) for texts in (in_every_language(node, "name"), descriptions, *labels))
    return longest + sum(len(str(choice["value"])) for choice in choices) + sum(map(size, options))


async def test_every_command_fits_in_every_language():
    sent = [await command.get_translated_payload(TREE, FromCatalogues()) for command in TREE.get_commands()]
    check_names(sent)
    assert max(map(size, sent)) <= 8000


@pytest.mark.parametrize("name", PROMISED)
def test_promised_options(name):
    assert (
        " ".join(p.display_name if p.required else f"[{p.display_name}]" for p in leaves(TREE)[name].parameters)
        == PROMISED[name]
    )


@pytest.mark.unhurried
async def test_a_changed_translation_is_sent_to_discord(bare, monkeypatch):
    async def syncs_after_a_restart():
        await bare.restart()
        return sum(request.method == "PUT" and request.path.endswith("/commands") for request in bare.env.http_requests)

    assert await syncs_after_a_restart() == 1
    monkeypatch.setitem(loaded("fr")._catalog, "command\x04Roll any dice", "Jeter des dés")
    assert await syncs_after_a_restart() == 2
