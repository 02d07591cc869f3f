"""Why a message for the table could not be posted, and what to do about it."""

import discord

from rules.words.messages import Text, say
from rules.words.wording import all_of, sentences


def _needed(*, in_thread: bool) -> dict[str, Text]:
    """To post in a channel, by discord.py's name for each permission."""
    needed: dict[str, Text] = {"view_channel": say("View Channel")}
    if in_thread:
        needed["send_messages_in_threads"] = say("Send Messages in Threads")
    else:
        needed["send_messages"] = say("Send Messages")
    return needed | {"embed_links": say("Embed Links"), "attach_files": say("Attach Files")}


def _needed_here(interaction: discord.Interaction) -> dict[str, Text]:
    return _needed(in_thread=isinstance(interaction.channel, discord.Thread))


def missing_permissions(interaction: discord.Interaction) -> tuple[Text, ...]:
    """Commands work without them, but nothing can be posted or edited afterwards."""
    if interaction.guild_id is None:
        return ()
    granted = interaction.app_permissions
    return tuple(name for flag, name in _needed_here(interaction).items() if not getattr(granted, flag))


def may_post_here(interaction: discord.Interaction) -> bool:
    needed = _needed_here(interaction).keys() - {"embed_links", "attach_files"}
    return interaction.guild_id is None or all(getattr(interaction.app_permissions, flag) for flag in needed)


def why_not_posted(interaction: discord.Interaction, error: Exception, *, here: bool, lost: bool) -> Text:
    if lost:
        why = say("The campaign's channel has been deleted, so I have unlinked it. Link another with `/campaign link`.")
    elif not isinstance(error, discord.Forbidden | discord.NotFound):
        why = say("Discord would not take the message for the table. It is saved.")
    elif here:
        names = all_of(missing_permissions(interaction) or _needed_here(interaction).values())
        why = say("I may not post in this channel: ask a server admin to give me {names} there.", names=names)
    else:
        names = all_of(_needed(in_thread=False).values())
        why = say("I may not post in the campaign's channel: ask a server admin to give me {names} there.", names=names)
    return sentences(why, say("Here it is for you."))
