"""The action behind each click in the campaigns area."""

from bot.actions.campaigns import adventures, gms, party, secrets, setup
from bot.commands.clicks.registry import on
from bot.results import clicks

on(clicks.AcceptAppointment, lambda click: gms.accept(click.offer))
on(clicks.DeleteCampaign, lambda click: setup.delete_campaign(click.campaign, click.name))
on(clicks.BringCharacter, lambda click: party.join(click.character or None, click.campaign))
on(clicks.InviteCharacters, lambda click: party.invite(click.campaign))
on(clicks.StartNextAdventure, lambda click: adventures.start_next(click.running))
on(clicks.ShowParty, lambda click: party.overview(click.campaign, click.page))
on(clicks.RestParty, lambda click: party.rest(click.campaign, click.wounds, click.days))
on(clicks.ShowMember, lambda click: party.member(click.character))
on(clicks.ChangeSeat, lambda click: party.change_seat(click.character, click.move))
on(clicks.ShowSecrets, lambda click: secrets.show_secrets(click.campaign))
on(clicks.ShowBriefing, lambda click: secrets.show_briefing(click.adventure))
on(clicks.ShowPrivateRolls, lambda click: secrets.show_private_rolls(click.campaign, click.page))
on(clicks.PrepareAdventure, lambda click: adventures.prepare(None, click.campaign))
on(clicks.StartAdventure, lambda click: adventures.start_prepared(click.adventure))
on(clicks.RollWhatIsMissing, lambda click: adventures.roll_what_is_missing(click.adventure))
on(clicks.ShowLog, lambda click: adventures.show_log(click.adventure))
on(clicks.PreviewSecretRolls, lambda click: secrets.preview_reveal(click.adventure))
on(clicks.RevealSecretRolls, lambda click: secrets.reveal(click.adventure, click.which))
