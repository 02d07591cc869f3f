"""A western character's skill points: spending them, and hiding what they bought."""

from collections.abc import Iterable

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.characters.creation import creation_panel, living_westerner, western_sheet
from bot.actions.lookup import finding
from bot.actions.saving.recording import notice_of, record
from bot.events.western import PointsSpent, SkillMoved
from bot.results import Notice, Reply, panel, private
from bot.results.characters import PointsQuestion, SkillPicker, SkillRoom, ValuesQuestion
from bot.storage.models import Character
from rules.fights.weapons import for_the_guns_held
from rules.western import skills
from rules.western.sheet import WesternSheet
from rules.western.skill_list import Skill
from rules.western.traits import Pool
from rules.words.errors import Refusal
from rules.words.messages import Text, say, say_counted
from rules.words.names import as_spoken
from rules.words.wording import labelled, sentences, series


def _spent(context: Context, character: Character, after: WesternSheet) -> Text:
    if after == character.sheet:
        return say("Nothing changed.")
    changes = skills.changed_skills(western_sheet(character), after)
    record(context, character, PointsSpent(who=character.name, changes=changes), sheet=after)
    if 1 <= len(changes) <= 8:
        return series(change.told for change in changes)
    return say_counted("{count} skill changed.", "{count} skills changed.", len(changes))


@writes
def spend(context: Context, skill: str, points: int, which_character: str | None) -> Reply:
    character, sheet = living_westerner(context, which_character)
    sheet = skills.spend(sheet, skills.find_skill(sheet, skill), points, draft=character.draft)
    left = sheet.points()
    lines = (labelled(left.title, series(sentences(entry.name, entry.value) for entry in left.entries)),)
    next_step = say("Spend more, or `/character finish`.") if character.draft else say("See it with `/sheet`.")
    return private(Notice(_spent(context, character, sheet), lines, next_step))


@writes
def spend_typed(context: Context, character_id: str, orders: str) -> Reply:
    character, sheet = living_westerner(context, character_id)
    try:
        wishes, unknown = skills.read_wishes(sheet, orders)
        sheet = skills.spend_several(sheet, wishes, draft=character.draft)
    except Refusal as refusal:
        # A form forgets what was typed in it.
        raise Refusal(refusal.text, say("You typed: {typed}", typed=orders)) from None
    return panel(creation_panel(context, character, _spent(context, character, sheet), *unknown))


@writes
def spread(context: Context, which_character: str | None, archetype: str) -> Reply:
    character, sheet = living_westerner(context, which_character)
    _, chosen = context.rules_for(character).archetype(archetype)
    chosen = for_the_guns_held(chosen, sheet, context.rules_for(character))
    return panel(creation_panel(context, character, _spent(context, character, skills.spread(sheet, chosen))))


@writes
def refund_all(context: Context, character_id: str) -> Reply:
    character, sheet = living_westerner(context, character_id)
    for skill in sheet.skills:
        sheet = skills.spend(sheet, skill, -sheet.bought.get(skill.key, 0), draft=character.draft)
    return panel(creation_panel(context, character, _spent(context, character, sheet)))


@reads
def ask_for_points(context: Context, character_id: str) -> Reply:
    character, sheet = living_westerner(context, character_id)
    return Reply(form=PointsQuestion(character.id, skills.example(sheet)))


def _rooms(sheet: WesternSheet, chosen: Iterable[Skill]) -> tuple[SkillRoom, ...]:
    return tuple(
        SkillRoom(finding.tag(skill.key), skill.name, sheet.lasting_percent(skill), skills.room(sheet, skill))
        for skill in sorted(chosen, key=lambda skill: as_spoken(skill.name))
    )


def _picker(character: Character, pool: Pool, *news: Text) -> SkillPicker:
    sheet = western_sheet(character)
    of_the_pool = _rooms(sheet, (skill for skill in sheet.skills if skill.pool == pool))
    return SkillPicker(character.id, pool, skills.available(sheet, pool), of_the_pool, news)


@reads
def open_pool(context: Context, character_id: str, pool: Pool) -> Reply:
    character, _ = living_westerner(context, character_id)
    return panel(_picker(character, pool))


@reads
def pick_skills(context: Context, character_id: str, tags: tuple[str, ...]) -> Reply:
    character, sheet = living_westerner(context, character_id)
    picked = _rooms(sheet, (skill for skill in sheet.skills if finding.tag(skill.key) in tags))
    return Reply(form=ValuesQuestion(character.id, picked))


@writes
def spend_picked(context: Context, character_id: str, tags: str, numbers: tuple[str, ...]) -> Reply:
    character, sheet = living_westerner(context, character_id)
    by_tag = {finding.tag(skill.key): skill for skill in sheet.skills}
    picked = [by_tag[one] for one in tags.split(".")]
    orders = [(skill, *skills.read_points(skill, n)) for skill, n in zip(picked, numbers, strict=True) if n.strip()]
    news = _spent(context, character, skills.spend_several(sheet, orders, draft=character.draft))
    return panel(_picker(character, picked[0].pool, news))


@writes
def hide(context: Context, skill: str, hidden: bool, which_character: str | None) -> Reply:
    character, sheet = living_westerner(context, which_character)
    chosen = skills.find_skill(sheet, skill)
    facts = SkillMoved(who=character.name, skill=chosen.name, hidden=hidden)
    if hidden != (chosen.key in sheet.hidden_skills) or chosen.face:
        record(context, character, facts, sheet=skills.hide(sheet, chosen, hidden=hidden))
    return private(notice_of(facts, say("Checks on it are now private.") if hidden else say("See it with `/sheet`.")))
