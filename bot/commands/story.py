"""What a campaign remembers besides its dice."""

from discord import Interaction
from discord.app_commands import Range, command

from bot.actions.story import notes
from bot.commands.options import Campaign, NoteSubject, described, respond


@command(description="Write a note about a character, a place or anything, or read the notes")
@described(
    text="What to remember (leave it out to read the notes)",
    about="A character, a place or any subject. With no text, what to search for",
    share="Let the table read it (only you and the GMs if left out)",
)
async def note(
    interaction: Interaction,
    text: Range[str, 1, 4000] | None = None,
    about: NoteSubject | None = None,
    share: bool = False,
    campaign: Campaign | None = None,
) -> None:
    await respond(interaction, notes.write(text, about, share, campaign) if text else notes.listing(about, campaign))
