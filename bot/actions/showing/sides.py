"""The two sides of a stored character, ready to send."""

from dataclasses import replace

from bot.actions.base.context import Context
from bot.actions.lookup.namesakes import STATUSES
from bot.actions.saving.recording import record
from bot.events.characters import Appeared
from bot.results.characters import BackShown, FaceShown, Format, FrontShown, WayIn
from bot.results.law import Wanted
from bot.storage import queries
from bot.storage.models import Character
from rules.core.sides import Front
from rules.fights.moves import Condition
from rules.fights.wounds import Health, armed_back, armed_front, health_of
from rules.words.messages import Text, present, say
from rules.words.stock import named
from rules.words.wording import capitalised, full_stop, joined


def way_in(context: Context, character: Character) -> WayIn | None:
    """For a player's character who is in no campaign, but is being used in one's channel."""
    if character.plays_in or character.npc or not character.living or context.here is None:
        return None
    return WayIn(character.id, context.here.id, context.here.name)


def standing_of(character: Character) -> Text:
    if character.draft:
        return say("a draft, which the table cannot see")
    if character.npc and not character.public:
        return say("known to the table by name") if character.named else say("the GM's secret")
    return STATUSES.get(character.status, "")


def condition_of(character: Character, health: Health) -> Condition:
    return "dead" if character.status == "dead" else health.condition


def as_the_table_knows(character: Character, health: Health) -> Text:
    """Figures for a player's character, and a word for a GM's."""
    condition = condition_of(character, health)
    return named("condition", condition) if character.npc or condition == "dead" else health.for_the_table


def health_shown(context: Context, character: Character) -> Text:
    return as_the_table_knows(character, health_of(character.sheet, context.rules_for(character)))


def show_by_name(context: Context, character: Character) -> None:
    if character.npc and not character.seen:
        record(context, character, Appeared(who=character.name), named=True)


def face_of(context: Context, character: Character) -> FaceShown | Wanted:
    """The poster, if there is one."""
    portrait, state = queries.portrait_of(context.session, character), health_shown(context, character)
    if character.sheet.wanted is None:
        return FaceShown(character.name, state, portrait, character.id, character.persona)
    known = joined(" · ", (character.persona.told if character.persona else None, capitalised(state)))
    look = context.rules_for(character).look
    return Wanted(character.name, character.sheet.wanted, portrait, full_stop(known), look=look)


def armed_front_of(context: Context, character: Character) -> Front:
    return armed_front(character.sheet, character.name, context.rules_for(character))


def front_of(context: Context, character: Character, format: Format = "chat") -> FrontShown:
    return FrontShown(
        character_id=character.id,
        front=armed_front_of(context, character),
        format=format,
        look=context.rules_for(character).look,
        portrait=queries.portrait_of(context.session, character) if character.had_portrait else None,
        standing=standing_of(character),
        draft=character.draft,
        gms_secret=character.npc and not character.public,
        way_in=way_in(context, character),
        persona=character.persona,
        npc=character.npc,
    )


def back_of(context: Context, character: Character, format: Format = "chat") -> BackShown:
    back = armed_back(character.sheet, character.name, context.rules_for(character))
    notes = present(
        *back.notes,
        say("Recognized for this adventure: checks with the law are harder.") if character.exposed else None,
        say("Some characteristics were typed in.") if character.typed_in else None,
        say("Imported from a file.") if character.imported else None,
    )
    return BackShown(
        character_id=character.id,
        back=replace(back, notes=notes),
        front=armed_front_of(context, character),
        format=format,
        look=context.rules_for(character).look,
        portrait=None if format == "chat" else queries.portrait_of(context.session, character),
        draft=character.draft,
        points_unspent=character.living and character.sheet.has_points,
    )
