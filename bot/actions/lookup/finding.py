"""From what someone typed, picked or left out to the character or campaign they mean."""

from collections.abc import Sequence
from hashlib import blake2s

from bot.actions.base.context import Context
from bot.actions.base.rights import Right, is_gm, may, require, require_gm
from bot.actions.lookup.namesakes import label, labelled_as, marks_of
from bot.results import RefusalWithButtons, clicks
from bot.results.controls import Button
from bot.storage import queries
from bot.storage.columns import ID_LENGTH
from bot.storage.models import Campaign, Character
from bot.storage.queries import Known
from rules.games import Kind
from rules.words.errors import Refusal
from rules.words.messages import distinct, say
from rules.words.names import NearMiss, find, fold, matches, near_misses, unknown
from rules.words.wording import one_of


def tag(name: str) -> str:
    """A short stand-in for a name, since a button has room for 100 characters in all."""
    return blake2s(fold(name).encode(), digest_size=4).hexdigest()


def known(context: Context) -> list[Known]:
    return queries.known_characters(context.session, context.server_id, context.user_id, context.caller.channel)


def active(context: Context) -> Character | None:
    return queries.active_character(context.session, context.server_id, context.user_id, context.caller.channel)


def _meant(context: Context, found: Character, right: Right) -> Character:
    """Checks the right, and notes whom the answer's buttons are for."""
    require(context, found, right)
    subject = context.caller.subject
    if not subject.character_id and may(context, found, Right.BACK):
        subject.character_id, subject.name = found.id, found.name
        playing = active(context) if found.draft else None
        if playing is not None and playing is not found:
            subject.active_name = playing.name
    return found


def in_the_making(
    context: Context, which_character: str | None, right: Right = Right.BACK, kind: Kind | None = None
) -> Character:
    """As `character`, but with no name it is the draft that the caller is working on, if there is one."""
    if which_character is None:
        latest = queries.latest_character(context.session, context.server_id, context.user_id, context.caller.channel)
        if latest and latest.draft and kind in (None, latest.kind):
            return _meant(context, latest, right)
    return character(context, which_character, right)


def _could_be_an_id(typed: str) -> bool:
    """So could a name typed with no space, so this never decides which it is."""
    return len(typed) == ID_LENGTH and typed.isascii() and typed.isalpha() and typed.islower()


def fitting(context: Context, typed: str, candidates: Sequence[Known]) -> list[Known]:
    names = set(matches(typed, (one.name for one in candidates), any_word=True))
    found = [one for one in candidates if one.name in names]
    if len({fold(name) for name in names}) == 1:
        nearest = max((one.mine, one.here, one.run_by_me) for one in found)
        return [one for one in found if (one.mine, one.here, one.run_by_me) == nearest]
    return found or labelled_as(context, typed, candidates)


def _by_name(context: Context, typed: str, within: Campaign | None) -> str:
    everyone = known(context)
    in_reach = [one for one in everyone if within is None or one.campaign_id == within.id]
    # Those who are offstage answer to their whole name, and to a part of it that is nobody else's.
    candidates = [one for one in in_reach if not one.offstage or fold(one.name) == fold(typed)]
    found = fitting(context, typed, candidates) or fitting(context, typed, in_reach)
    if len(found) == 1:
        return found[0].id
    if found:
        marks = marks_of(context, everyone)
        labels = {label(one.name, marks.get(one.id, ())): one.id for one in found[:5]}
        question = say(
            "That could be more than one character: {names}. Pick from the list as you type.", names=one_of(labels)
        )
        raise NearMiss(typed, labels, question)
    names = distinct(one.name for one in candidates)
    if _could_be_an_id(typed) and not near_misses(typed, names):
        raise Refusal(say("There is no such character, or it is no longer there. See who is with `/character list`."))
    raise unknown(typed, names, say("There is no character called “{typed}”."), say("See `/character list`."))


def _by_id(context: Context, typed: str) -> Character | None:
    found = context.session.get(Character, typed) if _could_be_an_id(typed) else None
    return found if found and not found.deleted_at and may(context, found, Right.NAME) else None


def character(
    context: Context, which_character: str | None, right: Right = Right.BACK, within: Campaign | None = None
) -> Character:
    """The one resolver. A character that the caller may not know of is refused as if it did not exist."""
    if which_character is None:
        if (own := active(context)) is None:
            raise Refusal(say("You have no character here. Make one with `/character create` or `/lifepath start`."))
        return _meant(context, own, right)
    found = _by_id(context, which_character) or context.session.get_one(
        Character, _by_name(context, which_character, within)
    )
    if within is not None and found.campaign_id != within.id:
        raise Refusal(
            say("{name} is not in {campaign}. See who is with `/gm party`.", name=found.name, campaign=within.name)
        )
    return _meant(context, found, right)


def living(found: Character) -> Character:
    if not found.living:
        gone = say("{name} is dead.") if found.status == "dead" else say("{name} is retired.")
        raise Refusal(gone.filled(name=found.name), say("See who can play with `/character list`."))
    return found


def ways_to_go_public(found: Character) -> tuple[Button, ...]:
    if found.draft:
        return Button(say("Finish"), clicks.FinishDraft(found.id), "main"), Button(
            say("Keep working"), clicks.Resume(found.id)
        )
    return (Button(say("Show to the table"), clicks.ShowNpc(found.id)),) if found.npc and not found.public else ()


def presentable(found: Character) -> Character:
    """A character that may be named to the table."""
    if found.npc and not found.public:
        secret = (
            say("The sheet of {name} is still your secret.") if found.named else say("{name} is still your secret.")
        )
        raise RefusalWithButtons(secret.filled(name=found.name), *ways_to_go_public(found))
    if not living(found).public:
        raise RefusalWithButtons(
            say("{name} is still a draft, which the table cannot see. Finish the character first.", name=found.name),
            *ways_to_go_public(found),
        )
    return found


def in_one_campaign(one: Character, other: Character) -> None:
    if one.plays_in is not other.plays_in:
        raise Refusal(
            say("{one} and {other} are not in the same campaign. See `/campaign info`.", one=one.name, other=other.name)
        )


def only_campaign(context: Context) -> Campaign:
    """The only one that the caller runs."""
    campaigns = queries.campaigns_on(context.session, context.server_id)
    own = [one for one in campaigns if is_gm(context, one.id)]
    if len(own) == 1:
        return own[0]
    if campaigns:
        raise Refusal(say("This channel has no campaign. Use this in the campaign's own channel."))
    raise Refusal(say("This channel has no campaign. Start one with `/campaign create`."))


def campaign(context: Context, which_campaign: str | None = None) -> Campaign:
    """The one named, else this channel's, else the only one that the caller runs."""
    found = (
        (context.here or only_campaign(context))
        if which_campaign is None
        else _campaign_called(context, which_campaign)
    )
    context.concerns(found)
    return found


def _campaign_called(context: Context, typed: str) -> Campaign:
    names = {one.name: one for one in queries.campaigns_on(context.session, context.server_id)}
    if by_id := next((one for one in names.values() if one.id == typed), None):
        return by_id
    if _could_be_an_id(typed) and not (matches(typed, names) or near_misses(typed, names)):
        raise Refusal(say("There is no such campaign, or it is no longer there. See what is with `/campaign info`."))
    return find(typed, names, say("There is no campaign called “{typed}”."))


def gm_campaign(context: Context, which_campaign: str | None = None) -> Campaign:
    return require_gm(context, campaign(context, which_campaign))


def gm_character(context: Context, which_character: str, which_campaign: str | None = None) -> Character:
    """A character that the caller has admitted and may rule on."""
    within = (
        gm_campaign(context, which_campaign)
        if which_campaign or (context.here and not _by_id(context, which_character))
        else None
    )
    found = character(context, which_character, Right.GM, within)
    if found.seat == "waiting":
        admit = Button(say("Admit"), clicks.ChangeSeat(found.id, "admit"), "main")
        raise RefusalWithButtons(say("{name} is waiting to be admitted.", name=found.name), admit)
    return found
