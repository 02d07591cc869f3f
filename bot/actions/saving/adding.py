"""Adding a character to a server, however it was made."""

from bot import limits
from bot.actions.base.context import Context
from bot.actions.saving.recording import note
from bot.events import Facts
from bot.events.characters import MadeByGm
from bot.storage import queries
from bot.storage.database import claim_server
from bot.storage.models import Campaign, Character
from rules.core.game import Game
from rules.core.numbers import GRADES, Grade
from rules.core.ruleset import Ruleset
from rules.games import GAMES, AnySheet, Kind, usual_game
from rules.law.people import roll_name
from rules.law.wanted import roll_wanted
from rules.story.people import ordinary
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.names import fold, tidy
from rules.words.stock import named

_TOLD_APART = 12
_MOST_NAMES_ROLLED = 20


def check_allowed(campaign: Campaign | None, kind: Kind) -> None:
    if campaign and campaign.games != "both" and campaign.games != kind:
        game = GAMES[campaign.games]
        raise Refusal(
            say("{campaign} takes only {game} characters.", campaign=campaign.name, game=named("game", campaign.games)),
            game.how_to_start,
        )


def peers(context: Context, owner_id: int | None, campaign_id: str | None) -> list[Character]:
    """The characters among which a name must be unique: a player's own, or a campaign's GM's characters."""
    where = [Character.server_id == context.server_id, Character.owner_id == owner_id, Character.deleted_at.is_(None)]
    if owner_id is None:
        where.append(Character.campaign_id == campaign_id)
    return list(queries.characters(context.session, *where, sheets=False))


def free_name(typed: str, others: list[Character]) -> str:
    name = tidy(typed)
    if any(fold(other.name) == fold(name) for other in others):
        raise Refusal(
            say("You already have a character called {name}.", name=name),
            say("Choose another name, or free this one with `/character rename`."),
        )
    return name


def check_room_for(context: Context, more: int) -> None:
    theirs = (Character.server_id == context.server_id, Character.created_by == context.user_id)
    made = queries.count(context.session, *theirs, queries.COUNTS_TOWARD_LIMITS)
    if made + more > limits.CHARACTERS_MADE:
        raise Refusal(
            say("One person can make {most} characters on a server.", most=limits.CHARACTERS_MADE),
            say("Deleted ones stop counting after {days} days.", days=limits.GRACE.days),
        )


def _check_count(count: int, most: int, advice: Text) -> None:
    if count >= most:
        raise Refusal(say("The limit is {most} characters.", most=most), advice)


def check_room_for_an_npc(context: Context, campaign: Campaign) -> None:
    theirs = (Character.campaign_id == campaign.id, Character.owner_id.is_(None), Character.deleted_at.is_(None))
    count = queries.count(context.session, *theirs, queries.COUNTS_TOWARD_LIMITS)
    _check_count(count, limits.NPCS_A_CAMPAIGN, say("Make room with `/npc remove`."))


def vacancy(context: Context, typed: str, campaign: Campaign | None, *, npc: bool = False) -> str:
    """The name for a new character, refused before any die is rolled if it is taken or there is no room."""
    others = peers(context, None if npc else context.user_id, campaign.id if campaign else None)
    if npc and campaign:
        check_room_for_an_npc(context, campaign)
    else:
        made = sum(other.created_by == context.user_id for other in others)
        _check_count(made, limits.CHARACTERS_A_PLAYER, say("Make room with `/character delete`."))
    check_room_for(context, 1)
    return free_name(typed, others)


def make_active(context: Context, character: Character) -> None:
    mine = (Character.owner_id == character.owner_id, Character.server_id == character.server_id)
    character.chosen = queries.next_number(context.session, Character.chosen, *mine)


def take_up_again(context: Context, character: Character) -> None:
    """Commands that build then mean the draft that its player has just reopened."""
    if character.draft and character.owner_id == context.user_id:
        make_active(context, character)


def who_stays_in_play(context: Context, draft: Character) -> Text:
    playing = queries.active_character(context.session, context.server_id, context.user_id, context.caller.channel)
    if playing is None or playing.draft:
        return ""
    return say("{name} stays your active character until you finish {draft}.", name=playing.name, draft=draft.name)


def add_character(
    context: Context, name: str, sheet: AnySheet, campaign: Campaign | None, how: Facts | None, *, npc: bool = False
) -> Character:
    claim_server(context.session, context.server_id)
    character = Character(
        server_id=context.server_id,
        number=queries.next_number(context.session, Character.number, Character.server_id == context.server_id),
        owner_id=None if npc else context.user_id,
        created_by=context.user_id,
        name=name,
        kind=sheet.kind,
        status="finished" if npc else "draft",
        public=False,
        seat="playing" if campaign else None,
        sheet=sheet,
    )
    if not npc:
        make_active(context, character)
    context.session.add(character)
    character.campaign = campaign
    if how is not None:
        note(context, character, how)
    return character


def rolled_name(context: Context, campaign: Campaign, rules: Ruleset, suggested: str | None = None) -> str:
    """For a GM's character: nobody else's, and unlike the players' and the latest few, who may be in the same fight."""
    others = peers(context, None, campaign.id)
    taken = {fold(other.name) for other in others}
    unlike = [*(other.name for other in others[-_TOLD_APART:]), *players_names(context, campaign)]
    name = suggested or roll_name(rules, context.die, unlike)
    for _ in range(_MOST_NAMES_ROLLED):
        if fold(name) not in taken:
            return name
        name = roll_name(rules, context.die, unlike)
    # The campaign's tables have too few names.
    numbered = (f"{name[:55]} {number}" for number in range(2, len(taken) + 3))
    return next(one for one in numbered if fold(one) not in taken)


def players_names(context: Context, campaign: Campaign) -> list[str]:
    """Not those of drafts, since a name that was passed over would give one away."""
    seated = queries.characters(context.session, *queries.seated_players(campaign), sheets=False)
    return [one.name for one in seated if one.public]


def _game_of(campaign: Campaign, kind: Kind | None) -> Game[AnySheet]:
    return GAMES[kind] if kind else usual_game(campaign.games)


def add_ready_made(
    context: Context,
    campaign: Campaign,
    archetype: str | None,
    grade: Grade,
    name: str | None = None,
    kind: Kind | None = None,
    *,
    wanted: bool = False,
    role: str | None = None,
) -> Character:
    """A playable character of the GM's, secret until shown. With no archetype, they are unarmed and ordinary."""
    rules = context.rules(campaign)
    key, chosen = rules.archetype(archetype) if archetype else (None, ordinary(rules))
    name = vacancy(context, name or rolled_name(context, campaign, rules), campaign, npc=True)
    sheet = _game_of(campaign, kind).ready_made(chosen, grade if archetype else GRADES[0], rules, context.die)
    if wanted:
        sheet = roll_wanted(sheet, rules, context.die)
    made = MadeByGm(who=name, archetype=named("archetype", key) if key else None, role=role)
    return add_character(context, name, sheet, campaign, made, npc=True)


def add_extra(context: Context, campaign: Campaign, archetype: str, grade: Grade) -> Character:
    """A foe for one fight, for whom there is always room."""
    rules = context.rules(campaign)
    key, chosen = rules.archetype(archetype)
    name = rolled_name(context, campaign, rules)
    sheet = _game_of(campaign, None).ready_made(chosen, grade, rules, context.die)
    extra = add_character(
        context, name, sheet, campaign, MadeByGm(who=name, archetype=named("archetype", key)), npc=True
    )
    extra.extra = True
    return extra
