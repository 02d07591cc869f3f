"""What a note is about: a character, a place or anything else."""

from bot.actions.base.context import Context
from bot.actions.lookup import finding
from bot.actions.story import notebook
from bot.storage.models import Campaign, Note
from bot.storage.queries import Known
from rules.law.writing import all_places
from rules.words.messages import Text, present
from rules.words.names import fold, keys_by_spelling, matches, tidy
from rules.words.stock import Word, named

_LATEST_OFFERED = 100


def _characters(context: Context, campaign: Campaign) -> list[Known]:
    """Those whom the caller knows of, their own first."""
    known = [one for one in finding.known(context) if one.campaign_id == campaign.id and not one.waiting]
    return sorted(known, key=lambda one: (not one.mine, one.npc))


def _places(context: Context, campaign: Campaign) -> list[Word]:
    return [place.text for place in all_places(context.rules(campaign))]


def character_called(context: Context, campaign: Campaign, words: str) -> str | None:
    """The id of the one character whose name has these whole words, so that “bank” is not Mr Banks."""
    called_so = [one.id for one in _characters(context, campaign) if f" {fold(words)} " in f" {fold(one.name)} "]
    return called_so[0] if len(called_so) == 1 else None


def subject_meant(context: Context, campaign: Campaign, typed: str | None) -> tuple[Word | None, str | None]:
    """The subject, and the character's id if it is one."""
    if not (typed and typed.strip()):
        return None, None
    subject = tidy(typed, 100)
    folded = fold(subject)
    characters = _characters(context, campaign)
    for character in characters:
        if fold(character.name) == folded:
            return character.name, character.id
    if places := matches(subject, _places(context, campaign), whole=True):
        return places[0], None
    if place_key := keys_by_spelling("place in short").get(folded):
        return named("place", place_key), None
    character_id = character_called(context, campaign, subject)
    return next((one.name for one in characters if one.id == character_id), subject), character_id


def likely_subjects(context: Context, campaign: Campaign) -> list[Text]:
    """Where the party is, what the caller has lately read of, the characters, then every place."""
    here = present(campaign.whereabouts.town, campaign.whereabouts.place) if campaign.whereabouts else ()
    with_a_subject = notebook.newest_first(notebook.readable(context, campaign), Note.subject_key.is_not(None))
    written_of = context.session.scalars(with_a_subject.with_only_columns(Note.subject).limit(_LATEST_OFFERED))
    characters = (one.name for one in _characters(context, campaign) if not one.offstage)
    return [*here, *present(*written_of), *characters, *_places(context, campaign)]
