"""The few lines that go with a front page."""

from bot.events.campaigns import heading
from bot.results import clicks
from bot.results.controls import Button, Choice, Control, Form, Menu, TextBox
from bot.results.newspaper import BackIssue, FrontPage, HeadlineQuestion, Recap, Reprint
from bot.views.card import Card, Field, Lines, draw, form_for
from bot.views.markup import bold, md
from rules.story.newspaper import LONGEST_HEADLINE
from rules.story.reporting import articles
from rules.words.messages import say
from rules.words.wording import shortened

_MOST_ITEMS = 5


def reword_button(campaign_id: str, number: int) -> Button:
    return Button(say("Reword the headline"), clicks.AskForHeadline(campaign_id, number))


def _back_issues(campaign_id: str) -> Button:
    return Button(say("Back issues"), clicks.ReadNewspaper(campaign_id))


def _summary(page: FrontPage) -> Lines:
    news = articles(page.edition, page.number)
    return (bold(news[0].headline), *(md("• {}", one.text) for one in news[:_MOST_ITEMS]))


@draw.register
def _recap(recap: Recap) -> Card:
    ended = heading(recap.page.number, recap.page.title)
    lines = _summary(recap.page)
    back_issues = _back_issues(recap.campaign_id)
    if not recap.followed_by:
        return Card(say("{adventure} has ended", adventure=ended), lines, controls=(back_issues,))
    return Card(
        say("{adventure} begins", adventure=recap.followed_by),
        fields=(Field(say("Previously, in {adventure}", adventure=ended), lines),),
        tone="good",
        controls=(Button(say("Play"), clicks.Play(""), "main"), back_issues),
    )


@draw.register
def _reprint(reprint: Reprint) -> Card:
    page = reprint.page
    title = say("{adventure}, late edition", adventure=heading(page.number, page.title))
    return Card(title, _summary(page), controls=(_back_issues(reprint.campaign_id),))


@draw.register
def _back_issue(issue: BackIssue) -> Card:
    page = issue.page
    others = tuple(Choice(name, str(number)) for number, name in issue.others.items())
    controls: list[Control] = [Menu(say("Another issue…"), clicks.TurnToIssue(issue.campaign_id), others)]
    if issue.can_be_reworded:
        controls.append(reword_button(issue.campaign_id, page.number))
    return Card(heading(page.number, page.title), _summary(page), controls=controls)


@form_for.register
def _headline_form(question: HeadlineQuestion) -> Form:
    papers_own = articles(question.edition.but(headline=None), question.number)[0].headline
    box = TextBox(
        say("Headline (empty for the paper's own)"),
        shortened(papers_own, 100),
        LONGEST_HEADLINE,
        required=False,
        written=question.edition.headline or "",
    )
    return Form(say("Reword the headline"), clicks.RewordHeadline(question.campaign_id, question.number), (box,))
