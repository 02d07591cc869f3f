"""Campaigns, their channels and their GMs."""

from sqlalchemy import delete, or_, update

from bot import limits
from bot.actions import finding, ledger
from bot.actions.characters import table_listing
from bot.actions.rights import require_gm
from bot.actions.scene import Scene, reads, writes
from bot.results import Blank, Form, Notice, Offer, Reply, private
from bot.results.campaigns import CampaignInfo
from bot.storage import queries
from bot.storage.database import claim_server
from bot.storage.models import Campaign, Character, Event, GameMaster, Games, Link, Pending
from rules.errors import Refusal
from rules.names import fold, tidy


def _check_unlinked(scene: Scene) -> None:
    if scene.here is not None:
        raise Refusal(f"This channel belongs to {scene.here.name}. Use another, or have its GM use /campaign unlink.")


def _link(scene: Scene, number: int) -> Link:
    caller = scene.caller
    return Link(channel_id=caller.home_id, number=number, thread_id=caller.channel_id if caller.in_forum else None)


def found(scene: Scene, name: str) -> Campaign:
    """A new campaign in this channel, run by the caller."""
    name, others = tidy(name), queries.campaigns_on(scene.session, scene.server_id)
    _check_unlinked(scene)
    if any(fold(other.name) == fold(name) for other in others):
        raise Refusal(f"This server already has a campaign called {name}. Choose another name.")
    own = sum(other.created_by == scene.user_id for other in others)
    if own >= limits.CAMPAIGNS_A_GM or len(others) >= limits.CAMPAIGNS_A_SERVER:
        raise Refusal(
            f"A server holds {limits.CAMPAIGNS_A_SERVER} campaigns, and {limits.CAMPAIGNS_A_GM} from one person. "
            "Make room with /campaign delete."
        )
    claim_server(scene.session, scene.server_id)
    campaign = Campaign(
        server_id=scene.server_id,
        name=name,
        created_by=scene.user_id,
        gms=[GameMaster(user_id=scene.user_id)],
        links=[_link(scene, 1)],
    )
    scene.session.add(campaign)
    scene.session.flush()
    return campaign


@writes
def create(scene: Scene, name: str) -> Reply:
    campaign = found(scene, name)
    ledger.note(scene, campaign, "campaign", f"{campaign.name} began", "table")
    lines = (
        "Players: make a character with /character create.",
        "GM: /adventure prepare sends you the secret rolls by DM.",
    )
    return Reply(
        table=Notice(
            f"runs {campaign.name} in this channel.", lines, "New here? Try /help.", about=scene.user_id, tone="good"
        )
    )


def _settings(campaign: Campaign) -> tuple[str, ...]:
    games = "western and lifepath" if campaign.games == "both" else f"{campaign.games} only"
    return f"D20 ties {'pass' if campaign.d20_ties_pass else 'fail'}", f"Characters: {games}"


@reads
def info(scene: Scene, typed: str | None) -> Reply:
    campaign = finding.campaign(scene, typed)
    running = queries.adventure_in(scene.session, campaign, "running")
    return private(
        CampaignInfo(
            name=campaign.name,
            gm_ids=tuple(gm.user_id for gm in campaign.gms),
            channel_ids=tuple(link.channel_id for link in campaign.links),
            characters=table_listing(scene, campaign.id),
            adventure=running.heading if running else None,
            settings=_settings(campaign),
        )
    )


@writes
def settings(scene: Scene, ties_pass: bool | None, games: Games | None, typed: str | None) -> Reply:
    campaign = finding.gm_campaign(scene, typed)
    before = _settings(campaign)
    campaign.d20_ties_pass = campaign.d20_ties_pass if ties_pass is None else ties_pass
    campaign.games = games or campaign.games
    if (after := _settings(campaign)) != before:
        ledger.note(scene, campaign, "settings", f"The settings changed. {'. '.join(after)}", "table")
    return private(Notice(f"The settings of {campaign.name}", after, "Change them with this command's options."))


@writes
def link(scene: Scene, typed: str | None) -> Reply:
    _check_unlinked(scene)
    campaign = finding.gm_campaign(scene, typed)
    if len(campaign.links) >= limits.CHANNELS_A_CAMPAIGN:
        raise Refusal(f"A campaign can have {limits.CHANNELS_A_CAMPAIGN} channels. Free one with /campaign unlink.")
    number = max((link.number for link in campaign.links), default=0) + 1
    campaign.links.append(_link(scene, number))
    return Reply(
        table=Notice(f"This channel and its threads now belong to {campaign.name}.", next="See /campaign info.")
    )


@writes
def unlink(scene: Scene) -> Reply:
    campaign = finding.gm_campaign(scene)
    if scene.here is None:
        raise Refusal("This channel has no campaign. Use this in the channel that you want to free.")
    campaign.links = [link for link in campaign.links if link.channel_id != scene.caller.home_id]
    return Reply(
        table=Notice(f"This channel no longer belongs to {campaign.name}.", next="Link one with /campaign link.")
    )


def _tell_the_channel(scene: Scene, campaign: Campaign, notice: Notice) -> Reply:
    """In the campaign's first channel, so that nobody becomes a GM in a corner."""
    first = campaign.links[0].news_id if campaign.links else None
    return Reply(table=notice, channel_id=None if first == scene.caller.channel_id else first)


def _withdraw(scene: Scene, campaign: Campaign, user_id: int) -> None:
    theirs = (Pending.campaign_id == campaign.id, Pending.user_id == user_id, Pending.kind == "appointment")
    scene.session.execute(delete(Pending).where(*theirs))


@writes
def appoint(scene: Scene, user_id: int, is_bot: bool, typed: str | None) -> Reply:
    campaign = require_gm(scene, finding.campaign(scene, typed), or_manager=True)
    if is_bot or any(gm.user_id == user_id for gm in campaign.gms):
        raise Refusal("Choose a person who is not a GM yet. See who is with /campaign info.")
    _withdraw(scene, campaign, user_id)
    by = None if scene.caller.manages_server else scene.user_id
    offer = Pending(campaign_id=campaign.id, user_id=user_id, kind="appointment", offered_by=by, created_at=scene.now)
    scene.session.add(offer)
    notice = Notice(
        f"is asked to be a GM of {campaign.name}.",
        ("A GM sees every secret of the campaign, and gets them by DM.",),
        offers=(Offer("Accept", "accept-gm", (offer.id,), "main"),),
        about=user_id,
    )
    return _tell_the_channel(scene, campaign, notice)


@writes
def accept(scene: Scene, offer_id: str) -> Reply:
    offer = scene.session.get(Pending, offer_id)
    lapsed = Refusal("This offer has been taken up or has lapsed. A GM can make another with /campaign gm add.")
    if offer is None or scene.now - offer.created_at > limits.PENDING_FOR:
        raise lapsed
    if offer.user_id != scene.user_id:
        raise Refusal("This offer is for someone else. A GM can make you one with /campaign gm add.")
    campaign = offer.campaign
    if offer.offered_by not in (None, *(gm.user_id for gm in campaign.gms)):
        raise lapsed
    if len(campaign.gms) >= limits.GMS_A_CAMPAIGN:
        raise Refusal(f"A campaign can have {limits.GMS_A_CAMPAIGN} GMs. Make room with /campaign gm remove.")
    scene.session.delete(offer)
    campaign.gms.append(GameMaster(user_id=scene.user_id))
    ledger.note(scene, campaign, "gm", f"Became a GM of {campaign.name}", "table", tell_gms=True)
    notice = Notice(
        f"is now a GM of {campaign.name}.", next="Catch up with /gm party and /gm secrets.", about=scene.user_id
    )
    return _tell_the_channel(scene, campaign, notice)


@writes
def dismiss(scene: Scene, user_id: int, typed: str | None) -> Reply:
    campaign = require_gm(scene, finding.campaign(scene, typed), or_manager=True)
    remaining = [gm for gm in campaign.gms if gm.user_id != user_id]
    if not remaining and campaign.gms:
        raise Refusal("A campaign needs a GM. Appoint another with /campaign gm add first.")
    _withdraw(scene, campaign, user_id)
    if len(remaining) == len(campaign.gms):
        return private("They are not a GM, and any offer to them is withdrawn.", "See who is with /campaign info.")
    campaign.gms = remaining
    ledger.note(scene, campaign, "gm", f"A GM left {campaign.name}", "table")
    return _tell_the_channel(scene, campaign, Notice(f"is no longer a GM of {campaign.name}.", about=user_id))


@reads
def ask_to_delete(scene: Scene, typed: str | None) -> Reply:
    campaign = require_gm(scene, finding.campaign(scene, typed), or_manager=True)
    blank = Blank("Type its name. Players keep their characters.", campaign.name)
    return Reply(form=Form("Delete the campaign and its secrets for good", "delete-campaign", (campaign.id,), (blank,)))


@writes
def delete_campaign(scene: Scene, campaign_id: str, name: str) -> Reply:
    campaign = require_gm(scene, scene.session.get(Campaign, campaign_id), or_manager=True)
    if fold(name) != fold(campaign.name):
        raise Refusal(f"That is not its name, so nothing was deleted. To delete it, type: {campaign.name}")
    reply = scene.announce(campaign, Notice(f"{campaign.name} has been deleted.", ("Players keep their characters.",)))
    session, seated = scene.session, Character.campaign_id == campaign.id
    for character in queries.characters(session, seated):
        character.sheet = character.sheet.without_temporary()
    session.execute(delete(Character).where(seated, Character.owner_id.is_(None)))
    session.execute(update(Character).where(seated).values(campaign_id=None, seat=None, exposed=False))
    session.execute(
        delete(Event).where(Event.campaign_id == campaign.id, or_(Event.audience == "gm", Event.character_id.is_(None)))
    )
    session.execute(delete(Campaign).where(Campaign.id == campaign.id))
    return reply
