"""A report in a newspaper's words, which must suit any period."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.story.newspaper import Edition, People, Report, Topic
from rules.words.messages import Message, Text, say, say_counted
from rules.words.stock import Stock, Word
from rules.words.wording import all_of, dollars, lower_case, sentences, whole_dollars

# Of the names in one list, in letters. The first is given however long it is.
_ROOM_FOR_NAMES = 48
_ROOM_IN_A_HEADLINE = 34


@dataclass(frozen=True, slots=True)
class Article:
    # For the top of the page.
    headline: Text
    # For the top of a column.
    title: Text
    text: Text
    # What only the lead has room for.
    comment: Text = ""


def _names(people: People, room: int = _ROOM_FOR_NAMES) -> Text:
    names = list(people.named)
    while len(names) > 1 and sum(map(len, names)) > room:
        names.pop()
    others = people.count - len(names)
    if others <= 0:
        return all_of(names)
    if others == 1:
        return all_of((*names, say("one other")))
    return all_of((*names, say_counted("{count} other", "{count} others", others)))


def _money(report: Report) -> Text:
    if report.cents % 100:
        return dollars(report.cents, report.currency)
    return whole_dollars(report.cents // 100, report.currency)


def _mid_sentence(thing: Word) -> Text:
    """A person's own words may hold names, so they stay as typed."""
    return lower_case(thing) if isinstance(thing, Stock) else thing


def _headline(report: Report, issue: int, *choices: Message) -> Text:
    """The choices take turns, so that one issue does not read like the last."""
    return choices[issue % len(choices)].filled(names=_names(report.who, _ROOM_IN_A_HEADLINE))


def _about(people: People, sentence: Message) -> Text:
    return sentence.filled(names=_names(people)) if people.count else ""


def _hanging(report: Report, issue: int) -> Article:
    count = report.who.count
    return Article(
        _headline(report, issue, say("{names} hanged"), say("The rope for {names}")),
        say("The gallows"),
        _about(report.who, say_counted("{names} has gone to the gallows.", "{names} have gone to the gallows.", count)),
        say("The law has had the last word, and the account is closed."),
    )


def _death(report: Report, issue: int) -> Article:
    count = report.who.count
    return Article(
        _headline(report, issue, say("The last of {names}"), say_counted("{names} is dead", "{names} are dead", count)),
        say("Obituary"),
        _about(report.who, say("It is our sad duty to record the death of {names}.")),
        say("Those with a kind word to say are asked to say it now, and the rest to keep their peace."),
    )


def _escape(report: Report, issue: int) -> Article:
    count = report.who.count
    gone = say_counted(
        "{names} has escaped from jail, and left no address.",
        "{names} have escaped from jail, and left no address.",
        count,
    )
    return Article(
        _headline(
            report,
            issue,
            say("No jail can hold {names}!"),
            say_counted("{names} breaks jail!", "{names} break jail!", count),
            say("{names} on the loose!"),
        ),
        say("Jail break"),
        _about(report.who, gone),
        say("The authorities cannot say how, and would rather not be asked. Readers are advised to lock their doors."),
    )


def _payment(report: Report) -> Text:
    if not (report.by.count and report.cents):
        return ""
    return say("The reward of {money} goes to {names}.", money=_money(report), names=_names(report.by))


def _capture(report: Report, issue: int) -> Article:
    caught = _about(report.who, say("The law has laid hands on {names}."))
    return Article(
        _headline(
            report, issue, say("The game is up for {names}"), say("{names} captured!"), say("{names} behind bars")
        ),
        say("Under lock and key"),
        sentences(caught, _payment(report)),
        say("Honest citizens may sleep the sounder for it."),
    )


def _body(report: Report, issue: int) -> Article:
    count = report.who.count
    brought = say_counted("{names} was handed to the law, dead.", "{names} were handed to the law, dead.", count)
    return Article(
        _headline(report, issue, say("{names} brought in dead"), say("No trial for {names}")),
        say("Brought in dead"),
        sentences(_about(report.who, brought), _payment(report)),
        say("The court is spared the expense of a jury."),
    )


def _gunfight_headline(report: Report, issue: int) -> Text:
    if report.dead.count == 1:
        return say("Gunfight leaves one dead")
    if report.dead.count:
        return say_counted("Gunfight leaves {count} dead", "Gunfight leaves {count} dead", report.dead.count)
    if report.where and issue % 2:
        return say("Shots fired in {where}!", where=report.where.nearest)
    return say("A day of gunfire!")


def _outcome(report: Report) -> Text:
    return sentences(
        _about(report.dead, say_counted("{names} was killed.", "{names} were killed.", report.dead.count)),
        _about(report.down, say_counted("{names} was laid low.", "{names} were laid low.", report.down.count)),
        _about(report.taken, say_counted("{names} had to give in.", "{names} had to give in.", report.taken.count)),
        _about(report.fled, say_counted("{names} ran for it.", "{names} ran for it.", report.fled.count)),
    )


def _fight(report: Report, headline: Text, title: Text, opening: Text) -> Article:
    present = _about(report.who, say("Witnesses place {names} at the scene."))
    if outcome := _outcome(report):
        return Article(headline, title, sentences(opening, outcome), present)
    return Article(headline, title, sentences(opening, present), say("Nobody will say who began it."))


def _gunfight(report: Report, issue: int) -> Article:
    if report.times > 1:
        opening = say_counted("Fighting broke out {count} time.", "Fighting broke out {count} times.", report.times)
    elif report.where:
        opening = say("Fighting broke out in {where}.", where=report.where.nearest)
    else:
        opening = say("A quarrel came to a fight.")
    return _fight(report, _gunfight_headline(report, issue), say("Gunplay"), opening)


def _standoff(report: Report, issue: int) -> Article:
    opening = say("Weapons were drawn, but not used.")
    return _fight(report, say("A hair's breadth from bloodshed"), say("A near thing"), opening)


def _poster(report: Report, issue: int) -> Article:
    count = report.who.count
    crimes = all_of(map(_mid_sentence, report.things))
    wanted = say("The law would like a word with {names}, about {crimes}.", crimes=crimes)
    headline = _headline(report, issue, say("The law wants {names}"), say("The hunt is on for {names}"))
    if count == 1 and report.cents:
        headline = _headline(report, issue, say("{money} on the head of {names}", money=_money(report)))
    return Article(
        headline,
        say("On the wanted list"),
        _about(report.who, wanted),
        say("The ink is hardly dry on the notice. Readers are urged to look twice at strangers."),
    )


def _attack(report: Report, issue: int) -> Article:
    attacked = say("An attack was made on {names}.")
    blamed = _about(report.by, say("Witnesses name {names}.")) or say("Nobody saw by whom.")
    return Article(
        _headline(report, issue, say("Attack on {names}!")),
        say("Breach of the peace"),
        sentences(_about(report.who, attacked), blamed),
        say("This paper fears that the matter will not rest there."),
    )


def _journey(report: Report, issue: int) -> Article:
    where = report.where.nearest if report.where else ""
    arrived = say("A party of travellers has turned up in {where}.")
    if report.times > 1:
        arrived = say("After a long road, a party of travellers has turned up in {where}.")
    headlines = (say("New faces in {where}"), say("Strangers in {where}"))
    return Article(
        headlines[issue % len(headlines)].filled(where=where),
        say("Arrivals"),
        arrived.filled(where=where),
        say("They have not stated their business, and this paper means to find it out."),
    )


def _brief(report: Report) -> Article:
    """The topics that take one sentence."""
    count = report.who.count
    briefs = {
        "revival": (
            say("{names} alive after all!"),
            say("A correction"),
            say("Reports of the death of {names} prove to have been hasty."),
            say("This paper regrets the error."),
        ),
        "freedom": (
            say_counted("{names} goes free", "{names} go free", count),
            say("A clean slate"),
            say("The law has no further business with {names}."),
            say("Not everyone is pleased to hear it."),
        ),
        "sighting": (
            say("{names} sighted!"),
            say("A familiar face"),
            say("A sharp-eyed citizen has recognized {names}."),
            say("Word of that kind travels fast."),
        ),
        "newcomer": (
            say("Make way for {names}"),
            say("New faces"),
            say("We note the arrival of {names}."),
            say("We expect to print more on the subject before long."),
        ),
        "retirement": (
            say("Farewell to {names}"),
            say("Departures"),
            say_counted("{names} has retired from public life.", "{names} have retired from public life.", count),
            say("These columns will be the duller for it."),
        ),
        "looting": (
            say("Empty pockets for {names}"),
            say("Lost property"),
            say("The belongings of {names} were last seen leaving with {others}."),
            say("No receipt was given."),
        ),
        "purchase": (
            say("{names} spends {money}"),
            say("Business news"),
            say("{names} has laid out {money} on a purchase: {thing}."),
            say("The shopkeepers hope that it will catch on."),
        ),
        "feat": (
            say("{names} astonishes all"),
            say("Much admired"),
            say("In the matter of {thing}, {names} has shown how it is done."),
            say("Those who saw it are still talking."),
        ),
        "blunder": (
            say("A bad day for {names}"),
            say("Best forgotten"),
            say("In the matter of {thing}, {names} has shown how it is not done."),
            say("We were asked not to print this."),
        ),
    }
    values = {
        "names": _names(report.who),
        "others": _names(report.by),
        "money": _money(report),
        "thing": all_of(map(_mid_sentence, report.things)),
    }
    return Article(*(part.filled(**values) for part in briefs[report.topic]))


_WRITERS: dict[Topic, Callable[[Report, int], Article]] = {
    "hanging": _hanging,
    "death": _death,
    "escape": _escape,
    "capture": _capture,
    "body": _body,
    "gunfight": _gunfight,
    "standoff": _standoff,
    "poster": _poster,
    "attack": _attack,
    "journey": _journey,
}


def article(report: Report, issue: int) -> Article:
    """`issue` is the number of the adventure."""
    if report.topic in _WRITERS:
        return _WRITERS[report.topic](report, issue)
    return _brief(report)


def _no_news(edition: Edition, issue: int) -> Article:
    headlines = [say("Peace breaks out"), say("Not a shot fired")]
    if edition.where:
        headlines[1] = say("All quiet in {where}", where=edition.where.nearest)
    return Article(
        headlines[issue % len(headlines)],
        "",
        say("No arrest, no jail break and no funeral has been reported to this office."),
        say("Our oldest readers say that it cannot last."),
    )


def articles(edition: Edition, issue: int) -> list[Article]:
    """The lead comes first, under the GM's headline if there is one. With no news, the lead says so."""
    lead, *rest = [article(report, issue) for report in edition.reports] or [_no_news(edition, issue)]
    return [Article(edition.headline or lead.headline, lead.title, lead.text, lead.comment), *rest]
