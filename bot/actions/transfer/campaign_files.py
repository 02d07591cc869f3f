"""Exporting a whole campaign, secrets and all."""

from bot.actions.base.context import Context
from bot.actions.lookup import finding
from bot.actions.slow import Lane, slow
from bot.actions.transfer.downloads import downloads
from bot.results import Notice, Reply
from bot.storage.exports import campaigns
from rules.words.messages import say
from rules.words.names import slug


def _download(context: Context, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    parts = campaigns.exported(context.session, campaign, slug(campaign.name, "campaign"))
    lines = []
    if len(parts) > 1:
        lines.append(say("It comes in {count} parts. Keep them all: an import asks for each.", count=len(parts)))
    if not campaigns.fits_an_import(context.session, campaign, parts):
        lines.append(say("⚠️ It is larger than an import takes. To move it, ask the bot's host to copy the database."))
    notice = Notice(
        say("Here is {name}. It holds every secret, so keep it from the players.", name=campaign.name),
        tuple(lines),
        say("Bring it anywhere with `/campaign import`."),
        tone="secret",
    )
    return downloads(notice, parts)


@slow
async def export(lane: Lane, which_campaign: str | None) -> Reply:
    return await lane.read_and_work(_download, which_campaign)
