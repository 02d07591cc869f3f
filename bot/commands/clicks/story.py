"""The action behind each click in the story area."""

from bot.actions.characters import npcs
from bot.actions.story import clocks, extras, leads, notes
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
on(clicks.KeepLead, lambda click: leads.keep(click.adventure, click.tag))
on(clicks.AskForRole, lambda click: npcs.ask_for_role(click.character))
on(clicks.SetRole, lambda click: npcs.set_role(click.character, click.role, click.look))
on(clicks.OfferExtras, lambda click: extras.offer(click.campaign))
on(clicks.KeepExtras, lambda click: extras.keep(click.campaign, click.characters))
on(clicks.ClearExtras, lambda click: extras.clear_away(click.campaign, click.tag))
on(clicks.ShowClocks, lambda click: clocks.show(None, None, click.campaign))
on(clicks.OpenClock, lambda click: clocks.open_clock(click.clock))
on(clicks.StepClock, lambda click: clocks.step(click.clock, click.seen, click.secret, 1 if click.by == "up" else -1))
on(clicks.RevealClock, lambda click: clocks.reveal(click.clock, sure=click.sure))
on(clicks.RemoveClock, lambda click: clocks.remove(click.clock, sure=click.sure))
