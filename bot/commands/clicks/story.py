"""The action behind each click in the story area."""

from bot.actions.story import notes
from bot.commands.clicks.registry import on
from bot.results import clicks

on(clicks.ShowNotes, lambda click: notes.listing(click.search, click.campaign, click.page))
on(clicks.ShowNotesAbout, lambda click: notes.listing_about(click.character, click.page))
on(clicks.OpenNote, lambda click: notes.open_note(click.note))
on(clicks.AskForNote, lambda click: notes.ask_for_note(click.campaign, click.character))
on(clicks.WriteNote, lambda click: notes.write(click.text, click.about, click.share, click.campaign))
on(clicks.AskToEditNote, lambda click: notes.ask_to_edit(click.note))
on(clicks.EditNote, lambda click: notes.edit(click.note, click.wording, click.text, click.about))
on(clicks.ShareNote, lambda click: notes.share(click.note, click.wording))
on(clicks.UnshareNote, lambda click: notes.unshare(click.note))
on(clicks.DeleteNote, lambda click: notes.delete(click.note, click.wording, sure=click.sure))
