"""A character's life on the server, whatever its game: from finishing it to deleting it."""

from collections.abc import Callable

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import Right
from bot.actions.characters.creation import creation_panel
from bot.actions.lifepath.giving_up import plea
from bot.actions.lifepath.living import life_panel
from bot.actions.lookup import finding
from bot.actions.saving import adding
from bot.actions.saving.recording import notice_of, record
from bot.actions.showing.sides import front_of, way_in
from bot.events.characters import Deleted, Finished, Renamed, Retired
from bot.results import Notice, Reply, Result, panel, private
from bot.results.characters import DeleteQuestion, FinishQuestion, JustFinished, MadeActive
from bot.storage.models import Character
from rules.core.belongings import Outfit
from rules.games import Kind
from rules.words.errors import Refusal
from rules.words.messages import Message, say

# A game with no panel of its own shows the sheet, and one with no plea lets a draft go without a word.
_PANELS: dict[Kind, Callable[[Context, Character], Result]] = {"western": creation_panel, "lifepath": life_panel}
_PLEAS: dict[Kind, Callable[[Context, Character], Result]] = {"lifepath": plea}

_UNDO = say("Take it back with `/character undo`.")


@writes
def resume(context: Context, which_character: str | None) -> Reply:
    character = finding.character(context, which_character)
    adding.take_up_again(context, character)
    return panel(_PANELS.get(character.kind, front_of)(context, character))


def _finished(context: Context, character: Character, done: Message, outfit: Outfit | None = None) -> Reply:
    has_belongings = bool(character.sheet.gear or character.sheet.cents)
    news = done.filled(name=character.name)
    currency = context.rules_for(character).currency
    return panel(
        JustFinished(character.id, news, has_belongings, way_in(context, character), outfit or Outfit(), currency)
    )


@reads
def ask_to_finish(context: Context, which_character: str | None) -> Reply:
    character = finding.living(finding.in_the_making(context, which_character))
    if not character.draft:
        return _finished(context, character, say("{name} is finished."))
    sheet = character.sheet
    sheet.check_ready()
    waiting = character.trade_request == "asked" and not sheet.secret_past
    outfitted = sheet.outfitted(context.rules_for(character))
    empty_handed = not (outfitted.gear or outfitted.cents)
    return panel(FinishQuestion(character.id, character.name, sheet.has_points, waiting, empty_handed))


@writes
def finish(context: Context, which_character: str | None) -> Reply:
    character = finding.living(finding.in_the_making(context, which_character))
    if not character.draft:
        return _finished(context, character, say("{name} is finished."))
    character.sheet.check_ready()
    rules = context.rules_for(character)
    outfit = character.sheet.outfit(rules)
    facts = Finished(who=character.name, look=rules.look)
    record(context, character, facts, sheet=character.sheet.outfitted(rules), status="finished", public=True)
    adding.make_active(context, character)
    if character.owner_id == context.user_id:
        context.caller.subject.active_name = ""
        return _finished(context, character, say("{name} is finished, and is now your active character."), outfit)
    return _finished(context, character, say("{name} is finished, and is now in play."), outfit)


@writes
def use(context: Context, which_character: str) -> Reply:
    character = finding.character(context, which_character, Right.OWN)
    if character.npc:
        raise Refusal(say("A GM's character is never the active one. Name it in a command's `character` option."))
    if character.status == "retired" and character.public:
        record(context, character, Retired(who=character.name, how="returned"), status="finished")
    adding.make_active(context, finding.living(character))
    playing = finding.active(context)
    if character.draft and playing and not playing.draft:
        done = say(
            "Commands that build now mean {name}. {other} stays in play until you finish.",
            name=character.name,
            other=playing.name,
        )
    elif character.plays_in:
        done = say(
            "{name} is your active character in {campaign}.", name=character.name, campaign=character.plays_in.name
        )
    else:
        done = say("{name} is your active character outside any campaign.", name=character.name)
    return private(MadeActive(character.id, done, character.draft, way_in(context, character)))


@writes
def rename(context: Context, name: str, which_character: str | None) -> Reply:
    character = finding.in_the_making(context, which_character, Right.OWN)
    others = [one for one in adding.peers(context, character.owner_id, character.campaign_id) if one is not character]
    facts = Renamed(who=character.name, name=adding.free_name(name, others))
    record(context, character, facts, name=facts.name)
    return private(notice_of(facts, _UNDO))


@writes
def retire(context: Context, which_character: str | None, *, sure: bool = False) -> Reply:
    character = finding.living(finding.in_the_making(context, which_character, Right.OWN))
    if character.draft and character.kind in _PLEAS and not sure:
        return private(_PLEAS[character.kind](context, character))
    facts = Retired(who=character.name, how="abandoned" if character.draft else "retired")
    record(context, character, facts, status="retired")
    return panel(Notice(say("{retired}, and stays in your list.", retired=facts.told), next=_UNDO))


@reads
def ask_to_delete(context: Context, which_character: str | None) -> Reply:
    character = finding.in_the_making(context, which_character, Right.OWN)
    campaign = character.campaign.name if character.campaign else None
    return private(DeleteQuestion(character.id, character.name, campaign, limits.GRACE.days))


def remove(context: Context, character: Character) -> Reply:
    record(context, character, Deleted(who=character.name), deleted_at=context.now)
    next_step = say("Take it back within {days} days with `/character undo` and the name.", days=limits.GRACE.days)
    return panel(Notice(say("{name} is deleted.", name=character.name), next=next_step))


@writes
def delete(context: Context, character_id: str) -> Reply:
    return remove(context, finding.character(context, character_id, Right.OWN))
