"""Giving a campaign's changed skill list to the characters that were made before it."""

from sqlalchemy import or_

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.characters.creation import western_sheet
from bot.actions.lookup import finding
from bot.actions.saving.recording import record
from bot.events.western import SkillsRefitted
from bot.results import Notice, Reply, clicks, panel
from bot.results.controls import Button
from bot.storage import queries
from bot.storage.models import LIVING, Campaign, Character
from rules.western.refitting import refitted
from rules.western.skill_list import skills_of
from rules.words.messages import Text, say, say_counted
from rules.words.wording import first_of

# For one click, so that the server's other commands do not wait.
_AT_ONCE = 50
_SHOWN = 25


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


def _question(context: Context, campaign: Campaign, behind: list[Character], *news: Text) -> Notice:
    if not behind:
        done = say("Every living character in {campaign} has its skill list.", campaign=campaign.name)
        return Notice(done, news, say("Players spend any points that came back with `/skill spend`."), tone="good")
    skills, lines = skills_of(context.rules(campaign)), list[Text]()
    for character in behind[:_AT_ONCE]:
        _, back = refitted(western_sheet(character), skills)
        told = say_counted("{name} gets {count} point back.", "{name} gets {count} points back.", back)
        lines.append((told if back else say("{name} keeps every point where it is.")).filled(name=character.name))
    question = say_counted(
        "Give the skill list to {count} character?", "Give the skill list to {count} characters?", len(lines)
    )
    buttons = (
        Button(say("Update"), clicks.Refit(campaign.id, campaign.edition or ""), "main"),
        Button(say("Leave them"), clicks.Cancel()),
    )
    rule = say("No point is lost: those of a skill that is gone, full or in another category come back to spend again.")
    return Notice(question, (*news, *first_of(lines, _SHOWN)), rule, buttons, "secret")


@reads
def preview(context: Context, campaign_id: str) -> Reply:
    campaign = finding.gm_campaign(context, campaign_id)
    return panel(_question(context, campaign, _behind(context, campaign)))


@writes
def refit(context: Context, campaign_id: str, edition: str) -> Reply:
    campaign = finding.gm_campaign(context, campaign_id)
    behind, skills = _behind(context, campaign), skills_of(context.rules(campaign))
    if edition != (campaign.edition or ""):
        return panel(_question(context, campaign, behind, say("The campaign's tables have changed since I asked.")))
    for character in behind[:_AT_ONCE]:
        sheet, back = refitted(western_sheet(character), skills)
        record(context, character, SkillsRefitted(who=character.name, points_back=back), sheet=sheet)
    done = say_counted("{count} character was updated.", "{count} characters were updated.", len(behind[:_AT_ONCE]))
    return panel(_question(context, campaign, behind[_AT_ONCE:], done))
