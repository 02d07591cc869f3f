"""Giving a campaign's changed skill list to the characters that were made before it."""

from sqlalchemy import or_

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.characters.creation import western_sheet
from bot.actions.lookup import finding
from bot.actions.saving.recording import record
from bot.events.western import SkillsRefitted
from bot.results import Notice, Reply, Result, panel
from bot.results.characters import RefitQuestion
from bot.storage import queries
from bot.storage.models import LIVING, Campaign, Character
from rules.western.refitting import refitted
from rules.western.skill_list import skills_of
from rules.words.messages import Text, say, say_counted

# For one click, so that the server's other commands do not wait.
_AT_ONCE = 50


def _behind(context: Context, campaign: Campaign) -> list[Character]:
    where = (
        Character.campaign_id == campaign.id,
        Character.kind == "western",
        Character.status.in_(LIVING),
        Character.deleted_at.is_(None),
        or_(Character.seat.is_(None), Character.seat != "waiting"),
    )
    skills = skills_of(context.rules(campaign))
    return [one for one in queries.characters(context.session, *where) if western_sheet(one).skills != skills]


def _question(context: Context, campaign: Campaign, behind: list[Character], *news: Text) -> Result:
    if not behind:
        done = say("Every living character in {campaign} has its skill list.", campaign=campaign.name)
        return Notice(done, news, say("Players spend any points that came back with `/skill spend`."), tone="good")
    skills = skills_of(context.rules(campaign))
    refunds = []
    for character in behind[:_AT_ONCE]:
        _, points = refitted(western_sheet(character), skills)
        refunds.append((character.name, points))
    return RefitQuestion(campaign.id, campaign.edition or "", tuple(refunds), news)


@reads
def preview(context: Context, campaign_id: str) -> Reply:
    campaign = finding.gm_campaign(context, campaign_id)
    return panel(_question(context, campaign, _behind(context, campaign)))


@writes
def refit(context: Context, campaign_id: str, edition: str) -> Reply:
    campaign = finding.gm_campaign(context, campaign_id)
    behind = _behind(context, campaign)
    skills = skills_of(context.rules(campaign))
    if edition != (campaign.edition or ""):
        return panel(_question(context, campaign, behind, say("The campaign's tables have changed since I asked.")))
    for character in behind[:_AT_ONCE]:
        sheet, back = refitted(western_sheet(character), skills)
        record(context, character, SkillsRefitted(who=character.name, points_back=back), sheet=sheet)
    done = say_counted("{count} character was updated.", "{count} characters were updated.", len(behind[:_AT_ONCE]))
    return panel(_question(context, campaign, behind[_AT_ONCE:], done))
