"""Campaigns and their channels."""

from sqlalchemy import delete, select

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.posting import what_to_change
from bot.actions.base.rights import require_gm
from bot.actions.characters.listing import public_listing
from bot.actions.fights import unattended
from bot.actions.lookup import finding
from bot.actions.saving.recording import note
from bot.events.campaigns import CampaignBegan, Pace, Settings, SettingsChanged
from bot.events.transfer import LeftOver
from bot.results import Notice, Reply, private
from bot.results.campaigns import CampaignBegun, CampaignInfo, DeleteCampaignQuestion
from bot.results.mentions import user
from bot.storage import erasing, queries
from bot.storage.columns import new_id
from bot.storage.database import claim_server
from bot.storage.models import Adventure, Board, Campaign, Character, GameMaster, Games, Link
from rules.campaign import Changes
from rules.core.ruleset import DEFAULT_SETTING
from rules.core.setting import setting_called
from rules.games import usual_game
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.names import fold, tidy


def _check_unlinked(context: Context) -> None:
    caller, here = context.caller, context.here
    # A forum's other posts can each go to a campaign of their own.
    if here and not (caller.in_own_thread and all(link.thread_id != caller.channel_id for link in here.links)):
        raise Refusal(
            say(
                "This channel belongs to {campaign}. Use another, or have its GM use `/campaign unlink`.",
                campaign=here.name,
            )
        )


def _link(context: Context, number: int) -> Link:
    caller = context.caller
    channel_id = caller.channel_id if context.here else caller.home_id
    return Link(channel_id=channel_id, number=number, thread_id=caller.channel_id if caller.in_own_thread else None)


def check_new_campaign(context: Context, name: str) -> str:
    """The name, tidied, if there is room for such a campaign here."""
    name, others = tidy(name), queries.campaigns_on(context.session, context.server_id)
    _check_unlinked(context)
    if any(fold(other.name) == fold(name) for other in others):
        raise Refusal(say("This server already has a campaign called {name}. Choose another name.", name=name))
    own = sum(other.created_by == context.user_id for other in others)
    if own >= limits.CAMPAIGNS_A_GM or len(others) >= limits.CAMPAIGNS_A_SERVER:
        raise Refusal(
            say(
                "A server holds {most} campaigns, and {each} from one person. Make room with `/campaign delete`.",
                most=limits.CAMPAIGNS_A_SERVER,
                each=limits.CAMPAIGNS_A_GM,
            )
        )
    return name


def open_campaign(context: Context, campaign: Campaign, name: str) -> Campaign:
    """In this channel, run by the caller."""
    claim_server(context.session, context.server_id)
    campaign.gms, campaign.links = [GameMaster(user_id=context.user_id)], [_link(context, 1)]
    campaign.server_id, campaign.name, campaign.created_by = context.server_id, name, context.user_id
    context.session.add(campaign)
    context.session.flush()
    context.concerns(campaign)
    return campaign


def _new_campaign(context: Context, name: str, setting: str) -> Campaign:
    campaign = Campaign(language=context.caller.language, games=setting_called(setting).games)
    changes = Changes(setting=setting)
    if changes != Changes():
        campaign.changes = changes
        campaign.edition = new_id()
    return open_campaign(context, campaign, check_new_campaign(context, name))


def now_running(context: Context, campaign: Campaign) -> Text:
    return say("{person} runs {campaign} in this channel.", person=user(context.user_id), campaign=campaign.name)


@writes
def create(context: Context, name: str, setting: str = DEFAULT_SETTING) -> Reply:
    campaign = _new_campaign(context, name, setting)
    note(context, campaign, CampaignBegan(name=campaign.name))
    news = now_running(context, campaign)
    return Reply(
        public=CampaignBegun(campaign.id, news, what_to_change(context), usual_game(campaign.games).how_to_start)
    )


def _settings(campaign: Campaign) -> Settings:
    return Settings(
        d20_ties_pass=campaign.d20_ties_pass,
        games=campaign.games,
        language=campaign.language,
        pace=campaign.pace,
        hours=campaign.hours,
    )


@reads
def info(context: Context, which_campaign: str | None) -> Reply:
    campaign = finding.campaign(context, which_campaign)
    running = queries.adventure_in(context.session, campaign, "running")
    ended = (Adventure.campaign_id == campaign.id, Adventure.phase == "ended")
    return private(
        CampaignInfo(
            name=campaign.name,
            gm_ids=tuple(gm.user_id for gm in campaign.gms),
            channel_ids=tuple(link.channel_id for link in campaign.links),
            characters=public_listing(context, campaign.id),
            adventure=running.heading if running else None,
            settings=_settings(campaign),
            campaign_id=campaign.id,
            has_a_newspaper=queries.count(context.session, *ended) > 0,
            how_to_start=usual_game(campaign.games).how_to_start,
        )
    )


def _restart_the_waits(context: Context, campaign: Campaign) -> None:
    """So that a shorter deadline takes nobody by surprise."""
    for board in context.session.scalars(select(Board).where(Board.campaign_id == campaign.id, Board.open)).all():
        board.wait = None
        context.watch(board)
        if board.kind == "shootout":
            unattended.follow_the_pace(context, board)


@writes
def settings(
    context: Context,
    ties_pass: bool | None,
    games: Games | None,
    which_campaign: str | None,
    language: str | None = None,
    pace: Pace | None = None,
    hours: int | None = None,
) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    before = _settings(campaign)
    campaign.d20_ties_pass = campaign.d20_ties_pass if ties_pass is None else ties_pass
    campaign.games, campaign.language = games or campaign.games, language or campaign.language
    campaign.pace = pace or campaign.pace
    campaign.hours = hours or campaign.hours
    context.concerns(campaign)
    after = _settings(campaign)
    if after != before:
        note(context, campaign, SettingsChanged(settings=after))
    if (after.pace, after.hours) != (before.pace, before.hours):
        _restart_the_waits(context, campaign)
    advice = say("Change them with this command's options.")
    if hours and after.pace == "live":
        advice = say("The hours are saved, and count only with `pace:post`.")
    title = say("The settings of {campaign}", campaign=campaign.name)
    return private(Notice(title, after.lines, advice))


@writes
def link(context: Context, which_campaign: str | None) -> Reply:
    _check_unlinked(context)
    own = [one for one in queries.campaigns_on(context.session, context.server_id) if one.id in context.runs]
    if which_campaign is None and len(own) > 1:
        raise Refusal(say("Say which of your campaigns, in the `campaign` option."))
    campaign = finding.gm_campaign(context, which_campaign) if which_campaign else finding.only_campaign(context)
    context.concerns(campaign)
    if len(campaign.links) >= limits.CHANNELS_A_CAMPAIGN:
        raise Refusal(
            say(
                "A campaign can have {most} channels. Free one with `/campaign unlink`.",
                most=limits.CHANNELS_A_CAMPAIGN,
            )
        )
    campaign.links.append(_link(context, max((link.number for link in campaign.links), default=0) + 1))
    done = say("This channel and its threads now belong to {campaign}.", campaign=campaign.name)
    return Reply(public=Notice(done, what_to_change(context), say("See `/campaign info`.")))


@writes
def unlink(context: Context) -> Reply:
    campaign = finding.gm_campaign(context)
    if context.here is None:
        raise Refusal(say("This channel has no campaign. Use this in the channel that you want to free."))
    linked_here = [link for link in campaign.links if link.channel_id in context.caller.channel]
    # A post is younger than its forum, so its id is higher.
    campaign.links.remove(max(linked_here, key=lambda link: link.channel_id))
    done = say("This channel no longer belongs to {campaign}.", campaign=campaign.name)
    return Reply(public=Notice(done, next=say("Link one with `/campaign link`.")))


@reads
def ask_to_delete(context: Context, which_campaign: str | None) -> Reply:
    campaign = require_gm(context, finding.campaign(context, which_campaign), or_manager=True)
    return Reply(form=DeleteCampaignQuestion(campaign.id, campaign.name))


@writes
def delete_campaign(context: Context, campaign_id: str, name: str) -> Reply:
    campaign = require_gm(context, context.session.get(Campaign, campaign_id), or_manager=True)
    if fold(name) != fold(campaign.name):
        raise Refusal(
            say("That is not its name, so nothing was deleted. To delete it, type: {name}", name=campaign.name)
        )
    done = Notice(say("{name} has been deleted.", name=campaign.name), (say("Players keep their characters."),))
    reply = context.announce(campaign, done)
    session, seated = context.session, Character.campaign_id == campaign.id
    erasing.forget_campaign(session, campaign.id)
    for character in queries.characters(session, seated, queries.sheet_holds('"temporary":true')):
        character.sheet = character.sheet.without_temporary()
    session.execute(delete(Character).where(seated, Character.owner_id.is_(None)))
    by_its_gm = campaign.id in context.runs
    for character in queries.characters(session, seated, sheets=False):
        character.campaign = character.seat = character.trade_request = None
        character.exposed = False
        note(context, character, LeftOver(who=character.name, campaign=campaign.name, by_its_gm=by_its_gm))
    session.execute(delete(Campaign).where(Campaign.id == campaign.id))
    return reply
