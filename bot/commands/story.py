"""What a campaign remembers besides its dice."""

from discord import Interaction
from discord.app_commands import Range, command

from bot.actions.story import clocks, notes
from bot.commands.options import Campaign, ClockName, NoteSubject, described, respond
from rules.core.clocks import LARGEST_CLOCK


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


@command(description="See the clocks or, as a GM, make or move one for a chase, a heist or a fuse")
@described(
    name="Which clock (leave it out to list them)",
    size="Makes a clock with so many steps",
    by="Moves it, such as 1 or -2",
    secret="True for a clock that only the GMs know of",
)
async def clock(
    interaction: Interaction,
    name: ClockName | None = None,
    size: Range[int, 1, LARGEST_CLOCK] | None = None,
    by: Range[int, -LARGEST_CLOCK, LARGEST_CLOCK] | None = None,
    secret: bool | None = None,
    campaign: Campaign | None = None,
) -> None:
    if size is None and by is None:
        await respond(interaction, clocks.show(name, secret, campaign))
    else:
        await respond(interaction, clocks.change(name, size, by or 0, secret, campaign))
