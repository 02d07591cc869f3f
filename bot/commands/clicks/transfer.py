"""The action behind each click in the transfer area."""

from functools import partial

from discord import Attachment

from bot import limits
from bot.actions.base.jobs import Job
from bot.actions.transfer import campaign_imports, privacy
from bot.commands.clicks.registry import on
from bot.commands.options import download
from bot.printing import check_portrait
from bot.results import Reply, clicks


def _send_parts(click: clicks.SendParts, *uploads: Attachment) -> Job[Reply]:
    fetches = [partial(download, upload, limits.FILE_BYTES) for upload in uploads]
    return campaign_imports.import_parts(fetches, check_portrait)


on(clicks.AskForParts, lambda click: campaign_imports.ask_for_parts(click.missing))
on(clicks.SendParts, _send_parts)
on(clicks.ExportMyData, lambda _: privacy.export())
on(clicks.AskToForgetMe, lambda _: privacy.ask_to_forget())
on(clicks.ForgetMe, lambda click: privacy.forget(click.word))
