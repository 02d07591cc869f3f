"""Putting an adventure's newspaper to bed, reading it again and rewording its headline."""

from collections.abc import Sequence

from sqlalchemy import func, select

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import is_gm
from bot.actions.lookup import finding
from bot.actions.story import notebook
from bot.actions.story.news import reports_of
from bot.results import Notice, Reply, panel, private
from bot.results.newspaper import BackIssue, FrontPage, HeadlineQuestion, Reprint
from bot.storage.models import Adventure, Note
from rules.story.newspaper import LONGEST_HEADLINE, MOST_LETTERS, MOST_REWARDS, Edition, Letter, Reward
from rules.words.errors import Refusal
from rules.words.messages import say
from rules.words.names import tidy

_MOST_LISTED = 25


def _shared_during(context: Context, adventure: Adventure) -> Sequence[Note]:
    """The latest first."""
    during = select(Note).where(notebook.shared(adventure.campaign), Note.shared_in == adventure.id)
    return context.session.scalars(during.order_by(Note.shared_at.desc(), Note.number.desc())).all()


def go_to_press(context: Context, adventure: Adventure, rewards: Sequence[Reward]) -> None:
    """Fix what the paper says. A note holds its own printed words, so that they go wherever it goes."""
    notes = _shared_during(context, adventure)
    for note in notes[:MOST_LETTERS]:
        note.printed = Letter.of(notebook.subject_of(note), note.text)
    where = adventure.campaign.whereabouts
    highest = sorted(rewards, key=lambda reward: (-reward.amount, reward.name))
    adventure.newspaper = Edition(
        reports=reports_of(context, adventure, where),
        where=where,
        rewards=tuple(highest[:MOST_REWARDS]),
        more_rewards=len(highest[MOST_REWARDS:]),
        more_letters=len(notes[MOST_LETTERS:]),
    )
    context.session.flush()


def _edition(context: Context, adventure: Adventure) -> Edition:
    """An adventure that ended without one still has its events."""
    return adventure.newspaper or Edition(reports=reports_of(context, adventure, None))


def front_page(context: Context, adventure: Adventure) -> FrontPage:
    notes = _shared_during(context, adventure)
    letters = [note.printed for note in notes if note.printed]
    return FrontPage(
        campaign=adventure.campaign.name,
        number=adventure.number,
        title=adventure.title,
        edition=_edition(context, adventure),
        letters=tuple(letters[:MOST_LETTERS]),
        look=context.rules(adventure.campaign).look,
    )


@reads
def read(context: Context, campaign_id: str, number: int, *, in_place: bool) -> Reply:
    """The paper of the ended adventure of that number or, with 0, of the latest. Anyone on the server may."""
    campaign = finding.campaign(context, campaign_id)
    ended = select(Adventure).where(Adventure.campaign_id == campaign.id, Adventure.phase == "ended")
    order = func.abs(Adventure.number - number) if number else -Adventure.number
    nearest = context.session.scalars(ended.order_by(order, Adventure.number).limit(1 + _MOST_LISTED)).all()
    if not nearest or number not in (0, nearest[0].number):
        raise Refusal(say("The newspaper comes out when an adventure ends."))
    adventure, *others = nearest
    issue = BackIssue(
        campaign_id=campaign.id,
        page=front_page(context, adventure),
        others={one.number: one.heading for one in sorted(others, key=lambda one: -one.number)},
        can_be_reworded=is_gm(context, campaign.id),
    )
    return panel(issue) if in_place else private(issue)


def _gms_ended_adventure(context: Context, campaign_id: str, number: int) -> Adventure:
    campaign = finding.gm_campaign(context, campaign_id)
    ended = select(Adventure).where(Adventure.campaign_id == campaign.id, Adventure.phase == "ended")
    adventure = context.session.scalar(ended.where(Adventure.number == number))
    if adventure is None:
        raise Refusal(say("The newspaper comes out when an adventure ends."))
    return adventure


@reads
def ask_for_headline(context: Context, campaign_id: str, number: int) -> Reply:
    adventure = _gms_ended_adventure(context, campaign_id, number)
    return Reply(form=HeadlineQuestion(adventure.campaign_id, number, _edition(context, adventure)))


@writes
def reword(context: Context, campaign_id: str, number: int, typed: str) -> Reply:
    """With nothing typed, the paper's own headline comes back."""
    adventure = _gms_ended_adventure(context, campaign_id, number)
    edition = _edition(context, adventure)
    headline = tidy(typed, LONGEST_HEADLINE) if typed.strip() else None
    if headline == edition.headline:
        return private(Notice(say("The headline stays as it was.")))
    adventure.newspaper = edition.but(headline=headline)
    reprint = Reprint(adventure.campaign_id, front_page(context, adventure))
    return context.announce(
        adventure.campaign, reprint, Notice(say("The page is posted again, with its new headline."))
    )
