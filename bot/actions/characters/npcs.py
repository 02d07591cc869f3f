"""The GM's own characters, which are secret until shown."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.characters.lifecycle import remove
from bot.actions.characters.listing import standing_of
from bot.actions.lookup import finding
from bot.actions.saving import adding
from bot.actions.saving.recording import record
from bot.actions.showing.sides import face_of, front_of, show_by_name
from bot.actions.story import extras
from bot.events.characters import Appeared
from bot.results import Reply, private
from bot.results.characters import Listed, NpcList
from bot.results.story import RoleQuestion
from bot.storage.models import Campaign, Character
from rules.core.numbers import Grade, SharedNumbers
from rules.games import Kind
from rules.story.people import Persona, roll_look
from rules.words.errors import Refusal
from rules.words.languages import spoken
from rules.words.messages import say
from rules.words.names import matches, tidy
from rules.words.stock import LongWord, named, recognised_as_spoken

_LOOKS_KEPT_APART = 10
_LONGEST_LOOK = 200


def _npc(context: Context, which_character: str, campaign: str | None) -> Character:
    character = finding.gm_character(context, which_character, campaign)
    if not character.npc:
        raise Refusal(say("{name} is a player's character. See yours with `/npc list`.", name=character.name))
    return character


def _archetype_for(context: Context, campaign: Campaign, role: str | None) -> str | None:
    """The one that the role names, if any. With no role either, it is the game's first."""
    keys = {named("archetype", key): key for key in context.rules(campaign).numbers(SharedNumbers).archetypes}
    names = matches(role, keys, whole=True) if role else list(keys)
    return keys[names[0]] if names else None


def _rolled_look(context: Context, campaign: Campaign) -> LongWord:
    """Unlike those of the latest few whom the table has met. One passed over for a secret would give it away."""
    met = [one.persona.look for one in adding.peers(context, None, campaign.id) if one.persona and one.seen]
    return roll_look(context.rules(campaign), context.die, met[-_LOOKS_KEPT_APART:])


@writes
def create(
    context: Context,
    archetype: str | None,
    name: str | None,
    kind: Kind | None,
    wanted: bool,
    which_campaign: str | None,
    grade: Grade = "seasoned",
    role: str | None = None,
) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    role = tidy(role) if role else None
    archetype = archetype or _archetype_for(context, campaign, role)
    character = adding.add_ready_made(context, campaign, archetype, grade, name, kind, wanted=wanted, role=role)
    if role:
        character.persona = Persona(role=role, look=_rolled_look(context, campaign))
    return private(front_of(context, character))


@reads
def ask_for_role(context: Context, character_id: str) -> Reply:
    character = _npc(context, character_id, None)
    persona = character.persona or Persona(role="", look="")
    return Reply(form=RoleQuestion(character.id, spoken()(persona.role), spoken()(persona.look)))


@writes
def set_role(context: Context, character_id: str, role: str, look: str) -> Reply:
    character = _npc(context, character_id, None)
    assert character.campaign
    character.persona = None
    if role.strip():
        written = recognised_as_spoken("townsfolk look", tidy(look, _LONGEST_LOOK)) if look.strip() else None
        character.persona = Persona(role=tidy(role), look=written or _rolled_look(context, character.campaign))
        extras.make_lasting(character)
    return private(front_of(context, character))


@reads
def listing(context: Context, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    npcs = adding.peers(context, None, campaign.id)
    on_stage = [one for one in npcs if not one.offstage]

    def listed(*, seen: bool, public: bool) -> tuple[Listed, ...]:
        return tuple(Listed(one.name, standing_of(one)) for one in on_stage if (one.seen, one.public) == (seen, public))

    left_over = extras.left_over(context, campaign)
    return private(
        NpcList(
            campaign_id=campaign.id,
            campaign=campaign.name,
            secret=listed(seen=False, public=False),
            named=listed(seen=True, public=False),
            shown=listed(seen=True, public=True),
            any_extras=any(one.extra for one in npcs),
            left_over=len(left_over),
            left_over_tag=extras.tag_of(left_over),
        )
    )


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
