"""What an option can take in place of one character: the party or, for a capture, the law."""

from bot.actions.base.context import Context
from bot.actions.lookup import finding
from bot.storage import queries
from bot.storage.models import Campaign, Character
from rules.words.errors import Refusal
from rules.words.messages import say
from rules.words.names import fold, spellings

# The value that is sent, and its name.
THE_PARTY, THE_LAW = "the party", "the law"
GROUPS = {THE_PARTY: say("The party"), THE_LAW: say("The law (nobody at the table is paid)")}


def group_meant(context: Context, typed: str) -> str | None:
    """By its name in any language. The article can be left out, unless a character is called what remains."""
    wanted = fold(typed.partition(" (")[0])
    for group, name in GROUPS.items():
        in_full = {spelt.partition(" (")[0] for spelt in spellings(name)}
        if wanted in in_full:
            return group
        if wanted in {spelt.partition(" ")[2] for spelt in in_full}:
            return None if any(fold(one.name) == wanted for one in finding.known(context)) else group
    return None


def is_the_party(context: Context, typed: str | None) -> bool:
    return typed is not None and group_meant(context, typed) == THE_PARTY


def members(context: Context, campaign: Campaign) -> list[Character]:
    """The party as the table knows it, since the table is told what happens to it."""
    party = queries.party(context.session, campaign, as_the_table_knows_it=True)
    if not party:
        raise Refusal(say("The party has no finished character yet. See who there is with `/gm party`."))
    return party
