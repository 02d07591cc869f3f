"""Appointing and dismissing GMs."""

from dataclasses import replace

from sqlalchemy import delete

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.rights import require_gm
from bot.actions.lookup import finding
from bot.actions.saving.pinging import willing
from bot.actions.saving.recording import note
from bot.events.campaigns import GmsChanged
from bot.results import Notice, Reply, Result, private
from bot.results.campaigns import Appointment
from bot.results.mentions import user
from bot.storage.models import Campaign, GameMaster, Pending
from rules.words.errors import Refusal
from rules.words.messages import say


def _tell_the_channel(context: Context, campaign: Campaign, news: Result) -> Reply:
    """In the campaign's first channel, so that nobody becomes a GM in a corner."""
    first = campaign.links[0].news_id if campaign.links else None
    return Reply(public=news, channel_id=None if first == context.caller.channel_id else first)


def _withdraw(context: Context, campaign: Campaign, user_id: int) -> None:
    theirs = (Pending.campaign_id == campaign.id, Pending.user_id == user_id, Pending.kind == "appointment")
    context.session.execute(delete(Pending).where(*theirs))


@writes
def appoint(context: Context, user_id: int, is_bot: bool, which_campaign: str | None) -> Reply:
    campaign = require_gm(context, finding.campaign(context, which_campaign), or_manager=True)
    if is_bot or any(gm.user_id == user_id for gm in campaign.gms):
        raise Refusal(say("Choose a person who is not a GM yet. See who is with `/campaign info`."))
    _withdraw(context, campaign, user_id)
    by = None if context.caller.manages_server else context.user_id
    offer = Pending(campaign_id=campaign.id, user_id=user_id, kind="appointment", offered_by=by, created_at=context.now)
    context.session.add(offer)
    asked = Appointment(offer.id, user_id, campaign.name)
    return replace(_tell_the_channel(context, campaign, asked), pings=willing(context, [user_id]))


@writes
def accept(context: Context, offer_id: str) -> Reply:
    offer = context.session.get(Pending, offer_id)
    lapsed = Refusal(say("This offer has been taken up or has lapsed. A GM can make another with `/campaign gm add`."))
    if offer is None or offer.kind != "appointment" or context.now - offer.created_at > limits.PENDING_FOR:
        raise lapsed
    if offer.user_id != context.user_id:
        raise Refusal(say("This offer is for someone else. A GM can make you one with `/campaign gm add`."))
    campaign = offer.campaign
    if offer.offered_by not in (None, *(gm.user_id for gm in campaign.gms)):
        raise lapsed
    if len(campaign.gms) >= limits.GMS_A_CAMPAIGN:
        raise Refusal(
            say("A campaign can have {most} GMs. Make room with `/campaign gm remove`.", most=limits.GMS_A_CAMPAIGN)
        )
    context.session.delete(offer)
    campaign.gms.append(GameMaster(user_id=context.user_id))
    note(context, campaign, GmsChanged(campaign=campaign.name, joined=True), tell_gms=True)
    done = say("{person} is now a GM of {campaign}.", person=user(context.user_id), campaign=campaign.name)
    return _tell_the_channel(context, campaign, Notice(done, next=say("Catch up with `/gm party` and `/gm secrets`.")))


@writes
def dismiss(context: Context, user_id: int, which_campaign: str | None) -> Reply:
    campaign = require_gm(context, finding.campaign(context, which_campaign), or_manager=True)
    remaining = [gm for gm in campaign.gms if gm.user_id != user_id]
    if not remaining and campaign.gms:
        raise Refusal(say("A campaign needs a GM. Appoint another with `/campaign gm add` first."))
    _withdraw(context, campaign, user_id)
    if len(remaining) == len(campaign.gms):
        return private(
            Notice(
                say("They are not a GM, and any offer to them is withdrawn."),
                next=say("See who is with `/campaign info`."),
            )
        )
    campaign.gms = remaining
    note(context, campaign, GmsChanged(campaign=campaign.name, joined=False))
    done = say("{person} is no longer a GM of {campaign}.", person=user(user_id), campaign=campaign.name)
    return _tell_the_channel(context, campaign, Notice(done))
