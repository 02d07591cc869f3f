"""A western character's skill points: spending them, and hiding what they bought."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.characters.creation import creation_panel, living_westerner, western_sheet
from bot.actions.lookup import finding
from bot.actions.saving.recording import notice_of, record
from bot.events.western import PointsSpent, SkillMoved
from bot.results import Notice, Reply, clicks, panel, private
from bot.results.characters import SkillPicker
from bot.results.controls import Choice, Form, TextBox
from bot.storage.models import Character
from rules.western import skills
from rules.western.sheet import WesternSheet
from rules.western.traits import Pool
from rules.words.errors import Refusal
from rules.words.messages import Text, say, say_counted
from rules.words.wording import labelled, percent, sentences, series, shortened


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
    box = TextBox(say("40 raises it to 40%, +20 adds 20 points"), skills.example(sheet), 1000)
    return Reply(form=Form(say("Spend skill points"), clicks.SpendTyped(character.id), (box,)))


def _picker(character: Character, pool: Pool, *news: Text) -> SkillPicker:
    sheet = western_sheet(character)
    choices = tuple(
        Choice(
            sentences(skill.name, percent(sheet.lasting_percent(skill))),
            finding.tag(skill.key),
            say_counted("Room for {count} point", "Room for {count} points", skills.room(sheet, skill)),
        )
        for skill in sheet.skills
        if skill.pool == pool
    )
    return SkillPicker(character.id, pool, skills.available(sheet, pool), choices, news)


@reads
def open_pool(context: Context, character_id: str, pool: Pool) -> Reply:
    return panel(_picker(living_westerner(context, character_id)[0], pool))


@reads
def pick_skills(context: Context, character_id: str, tags: tuple[str, ...]) -> Reply:
    character, sheet = living_westerner(context, character_id)
    picked = [skill for skill in sheet.skills if finding.tag(skill.key) in tags]
    boxes = tuple(
        TextBox(
            say("{skill} (now {value}%)", skill=shortened(skill.name, 30), value=sheet.lasting_percent(skill)),
            say("New value, up to {most}, or +points", most=sheet.lasting_percent(skill) + skills.room(sheet, skill)),
            longest=5,
            required=False,
        )
        for skill in picked
    )
    click = clicks.SpendPicked(character.id, ".".join(finding.tag(skill.key) for skill in picked))
    return Reply(form=Form(say("Spend skill points"), click, boxes))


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
