"""The GM's changes to a character."""

from typing import Literal

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.characters.creation import western_sheet
from bot.actions.lookup import finding
from bot.actions.lookup.groups import is_the_party, members
from bot.actions.saving.recording import record, together
from bot.events.characters import Adjusted, Killed, LevelAwarded
from bot.events.western import Awarded, AwardShared
from bot.results import Notice, Reply, private
from bot.storage import queries
from bot.storage.models import Character
from rules.fights.wounds import health_of
from rules.games import AnySheet
from rules.lifepath import paper
from rules.lifepath.sheet import LifeSheet
from rules.western import skills
from rules.western.sheet import is_western
from rules.western.traits import Pool
from rules.words.errors import Refusal
from rules.words.messages import say
from rules.words.names import reading_option, tidy
from rules.words.wording import all_of, full_stop

_SPEND = say("Spend them with `/skill spend`.")


@writes
def adjust(
    context: Context, which_character: str, name: str, amount: int, reason: str, temporary: bool, campaign: str | None
) -> Reply:
    character = finding.gm_character(context, which_character, campaign)
    reason = tidy(reason, 100)
    with reading_option("name"):
        sheet, trait = character.sheet.adjusted(name, amount, reason, temporary, context.rules_for(character))
    facts = Adjusted(who=character.name, name=trait, amount=amount, temporary=temporary, reason=reason)
    record(context, character, facts, sheet=sheet)
    lines = (say("The player sees the reason on the back of the sheet. Pools are never recalculated."),)
    return private(Notice(facts.told, lines, say("Take it back with `/character undo`.")))


@writes
def award(
    context: Context, points: int, pool: Pool | Literal["any"], which_character: str | None, campaign: str | None
) -> Reply:
    if which_character is None or is_the_party(context, which_character):
        return _award_the_party(context, points, pool, campaign)
    character = finding.living(finding.gm_character(context, which_character, campaign))
    if isinstance(character.sheet, LifeSheet):
        raise Refusal(say("{name} has no skill points. Name a `skill` to give levels of it.", name=character.name))
    facts = Awarded(who=character.name, points=points, pool=pool)
    record(
        context, character, facts, sheet=skills.award(western_sheet(character), points, pool), quietly=character.public
    )
    done = Notice(say("Awarded to {names}.", names=character.name))
    news = Notice(say("{name} earns {gift}.", name=character.name, gift=facts.gift), next=_SPEND, tone="good")
    return context.announce(character.campaign, news, done) if character.public else private(done)


def _award_the_party(context: Context, points: int, pool: Pool | Literal["any"], which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    shares = []
    passed_over = []
    with together(context):
        for character in queries.party(context.session, campaign):
            if is_western(character.sheet):
                shares.append(AwardShared(who=character.name, points=points, pool=pool))
                record(context, character, shares[-1], sheet=skills.award(character.sheet, points, pool), quietly=True)
            else:
                passed_over.append(character)
    if not shares:
        raise Refusal(
            say("The party has no western character to take points. For a lifepath character, name them and a `skill`.")
        )
    advice = (say("{name} has no skill points: use `/gm award` with a `skill`.", name=one.name) for one in passed_over)
    done = Notice(say("Awarded to {names}.", names=all_of(share.who for share in shares)), tuple(advice))
    # The table knows nothing of a draft.
    if any(one.public for one in passed_over):
        earned = say("Each western character in the party earns {gift}.", gift=shares[0].gift)
    else:
        earned = say("Everyone in the party earns {gift}.", gift=shares[0].gift)
    return context.announce(campaign, Notice(earned, next=_SPEND, tone="good"), done)


def _raise_level(context: Context, character: Character, skill: str, levels: int) -> LevelAwarded:
    if not isinstance(character.sheet, LifeSheet):
        raise Refusal(say("{name} has no skill levels. Leave out `skill` to give points.", name=character.name))
    sheet, before = paper.raised(character.sheet, skill, levels, context.rules_for(character))
    facts = LevelAwarded(who=character.name, skill=before.name, level=before.value + levels)
    record(context, character, facts, sheet=sheet, quietly=character.public)
    return facts


def _raise_the_party(context: Context, skill: str, levels: int, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    party = members(context, campaign)
    # With no lifepath character, the first member's refusal says what to do instead.
    gainers = [one for one in party if isinstance(one.sheet, LifeSheet)] or party
    with together(context):
        gains = [full_stop(_raise_level(context, one, skill, levels).told) for one in gainers]
    return context.announce(campaign, Notice(gains[0], tuple(gains[1:]), tone="good"))


@writes
def award_levels(context: Context, levels: int, skill: str, which_character: str | None, campaign: str | None) -> Reply:
    if which_character is None:
        raise Refusal(say("Name who gains the level in `character`, or give `the party`."))
    if is_the_party(context, which_character):
        return _raise_the_party(context, skill, levels, campaign)
    character = finding.living(finding.gm_character(context, which_character, campaign))
    facts = _raise_level(context, character, skill, levels)
    news = Notice(full_stop(facts.told), tone="good")
    done = Notice(say("Awarded to {names}.", names=character.name), next=say("Take it back with `/character undo`."))
    return context.announce(character.campaign, news, done) if character.public else private(news)


def _revived(context: Context, character: Character) -> AnySheet:
    """Nobody comes back dying, and whoever was brought in dead or hanged comes back in jail."""
    sheet = character.sheet
    health = health_of(sheet, context.rules_for(character))
    if health.condition == "dying":
        sheet = sheet.but(wounds=sheet.wounds + health.left)
    if sheet.wanted and not sheet.wanted.at_large:
        sheet = sheet.but(wanted=sheet.wanted.but(custody="jail"))
    return sheet


@writes
def kill(context: Context, which_character: str, revive: bool, campaign: str | None) -> Reply:
    character = finding.gm_character(context, which_character, campaign)
    if revive != (character.status == "dead"):
        already = say("{name} is not dead.") if revive else say("{name} is already dead.")
        raise Refusal(already.filled(name=character.name), say("The `revive` option brings the dead back."))
    if character.sheet.epitaph:
        raise Refusal(
            say("{name} died by the dice of a lifepath.", name=character.name),
            say("A term chosen by hand can be taken back with `/character undo roll:True`, but a quick life is final."),
        )
    status = "dead" if not revive else "finished" if character.public or character.npc else "draft"
    facts = Killed(who=character.name, revived=revive)
    sheet = _revived(context, character) if revive else None
    record(context, character, facts, "public" if character.seen else None, sheet=sheet, status=status)
    next_step = "" if revive else say("A GM can reverse it with `/gm kill revive:True`.")
    notice = Notice(full_stop(facts.told), next=next_step, tone="good" if revive else "bad")
    return context.announce(character.campaign, notice) if character.seen else private(notice)


@writes
def let_die(context: Context, character_id: str) -> Reply:
    character = finding.living(finding.gm_character(context, character_id))
    if health_of(character.sheet, context.rules_for(character)).condition != "dying":
        raise Refusal(say("{name} is no longer dying. `/gm kill` works on anyone.", name=character.name))
    return kill(character.id, False, None)(context)
