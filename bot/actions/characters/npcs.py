"""The GM's own characters, which are secret until shown."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.characters.lifecycle import remove
from bot.actions.characters.listing import standing_of
from bot.actions.lookup import finding
from bot.actions.saving import adding
from bot.actions.saving.recording import record
from bot.actions.showing.sides import face_of, front_of, show_by_name
from bot.events.characters import Appeared
from bot.results import Reply, private
from bot.results.characters import Listed, Roster
from bot.storage.models import Character
from rules.core.numbers import Grade
from rules.games import Kind
from rules.words.errors import Refusal
from rules.words.messages import say


def _npc(context: Context, which_character: str, campaign: str | None) -> Character:
    character = finding.gm_character(context, which_character, campaign)
    if not character.npc:
        raise Refusal(say("{name} is a player's character. See yours with `/npc list`.", name=character.name))
    return character


@writes
def create(
    context: Context,
    archetype: str,
    name: str | None,
    kind: Kind | None,
    wanted: bool,
    which_campaign: str | None,
    grade: Grade = "seasoned",
) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    return private(
        front_of(context, adding.add_ready_made(context, campaign, archetype, grade, name, kind, wanted=wanted))
    )


@reads
def listing(context: Context, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    npcs = adding.peers(context, None, campaign.id)
    groups = tuple(
        (title, tuple(Listed(one.name, standing_of(one)) for one in npcs if (one.seen, one.public) == shown))
        for title, shown in (
            (say("Your secret"), (False, False)),
            (say("Known by name"), (True, False)),
            (say("Shown to the table"), (True, True)),
        )
    )
    next_step = say("Look at one with `/sheet`, or make one with `/npc create`.")
    return private(Roster(say("The GM's characters in {campaign}", campaign=campaign.name), groups, next_step))


@writes
def show(context: Context, which_character: str, campaign: str | None = None, *, once: bool = False) -> Reply:
    character = _npc(context, which_character, campaign)
    if character.public and once:
        raise Refusal(say("The table has already met {name}. Show the sheet again with `/sheet`.", name=character.name))
    if not character.public:
        record(context, character, Appeared(who=character.name, known_by_name=character.named), public=True)
    return context.announce(character.campaign, front_of(context, character))


@writes
def show_name(context: Context, which_character: str, campaign: str | None = None, *, once: bool = False) -> Reply:
    character = _npc(context, which_character, campaign)
    if character.seen and once:
        raise Refusal(say("The table has already met {name}. Show the sheet again with `/sheet`.", name=character.name))
    show_by_name(context, character)
    return context.announce(character.campaign, face_of(context, character))


@writes
def delete(context: Context, which_character: str, campaign: str | None) -> Reply:
    return remove(context, _npc(context, which_character, campaign))
