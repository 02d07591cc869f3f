"""The front page with which an adventure ends."""

from bot.printing.jpeg import from_png
from bot.printing.lettering import Lettering
from bot.printing.paper import weathered
from bot.printing.picture import Picture, file_name
from bot.printing.typeset import typeset
from bot.results.newspaper import FrontPage
from rules.story.newspaper import Edition, Letter, Topic
from rules.story.reporting import Article, articles
from rules.words.messages import Language, Text, say, say_counted
from rules.words.wording import full_stop, labelled, sentences, series, shortened, whole_dollars

# What the columns hold at a size that a phone can read, counted in letters. A title or a row costs a line or two.
_ROOM = 900
_LINE = 36
_LOOKS_FULL = 600
_PARTS_OF_A_FULL_PAGE = 4
# With the lead, these take in whatever can outweigh a capture or an escape.
_ITEMS_NEVER_CUT = 3
_LONGEST_LETTER = 240
_ROOM_FOR_LETTERS = 270
_LONGEST_TOWN = 22

_CUTS: dict[Topic, str] = {
    "hanging": "grave",
    "death": "grave",
    "body": "grave",
    "escape": "broken-bars",
    "capture": "bars",
    "gunfight": "revolver",
    "standoff": "revolver",
    "attack": "revolver",
    "poster": "outlaw",
    "sighting": "outlaw",
}
# They speak only of the paper, so they add nothing to the campaign's story.
_FILLERS = (
    (say("To our readers"), say("Anyone planning something rash is asked to do it before we go to press.")),
    (say("Corrections"), say("We have looked into the complaints about this paper, and find that we were right.")),
    (say("Situation vacant"), say("Reporter wanted. Must spell tolerably and run well.")),
    (say("This space to let"), say("Our rates are low, and our readers have little else to look at.")),
    (say("Rumours"), say("We have heard several, and will print them as soon as they improve.")),
    (say("The weather"), say("There has been a good deal of it, and more is expected.")),
    (say("Subscribers"), say("Those who have not paid will find their names in next week's paper.")),
    (say("Gone missing"), say("The editor's patience. No reward is offered.")),
    (say("Poets' corner"), say("We thank all who sent us verses, and beg them to stop.")),
)


def _name_of_the_paper(page: FrontPage) -> Text:
    where = page.edition.where
    if where and where.town and len(where.town) <= _LONGEST_TOWN:
        local = {"frontier": say("{town} Clarion"), "plain": say("{town} Daily News")}
        return local[page.look].filled(town=where.town)
    return {"frontier": say("The Frontier Clarion"), "plain": say("The Daily News")}[page.look]


def _rewards(edition: Edition) -> list[tuple[Text, Text]]:
    return [(reward.name, whole_dollars(reward.amount, reward.currency)) for reward in edition.rewards]


def _and_more(count: int) -> Text:
    return say_counted("…and {count} more.", "…and {count} more.", count) if count else ""


def _excerpts(letters: tuple[Letter, ...]) -> list[tuple[Text, Text]]:
    """The short ones leave their share of the room to the long ones."""
    lengths = sorted(len(letter.text) for letter in letters)
    longest = _LONGEST_LETTER
    while sum(min(length, longest) for length in lengths) > _ROOM_FOR_LETTERS:
        longest -= 10
    return [(shortened(letter.subject or "", 28), _cut_at_a_word(letter.text, longest)) for letter in letters]


def _cut_at_a_word(text: str, longest: int) -> str:
    if len(text) <= longest:
        return text
    whole_words = text[:longest].rpartition(" ")[0].rstrip(",;:.")
    return f"{whole_words if len(whole_words) > longest / 2 else text[:longest]}…"


def _items(page: FrontPage, news: list[Article], lettering: Lettering) -> list[tuple[Text, Text]]:
    """As many as there is room for, beside the rewards and the letters. A bare page is filled out."""
    used = _LINE * (len(page.edition.rewards) + 2 * bool(page.edition.rewards) + 2 * bool(page.letters))
    used += sum(_LINE + len(lettering.render(text)) for _, text in _excerpts(page.letters))
    items: list[tuple[Text, Text]] = []
    for one in news:
        used += 2 * _LINE + len(lettering.render(one.text))
        if used > _ROOM and len(items) >= _ITEMS_NEVER_CUT:
            return items
        items.append((one.title, one.text))
    turn = _PARTS_OF_A_FULL_PAGE * page.number
    boxes = bool(page.edition.rewards) + bool(page.letters)
    while len(items) + boxes < (_PARTS_OF_A_FULL_PAGE if used < _LOOKS_FULL else 2):
        title, text = _FILLERS[turn % len(_FILLERS)]
        items.append((title, text))
        used += 3 * _LINE + len(lettering.render(text))
        turn += 1
    return items


def draw_newspaper(page: FrontPage, language: Language) -> Picture:
    lettering = Lettering(language)
    edition = page.edition
    lead, *news = articles(edition, page.number)
    items = _items(page, news, lettering)
    data = {
        "look": page.look,
        "name": lettering.headline(_name_of_the_paper(page)),
        "number": lettering.capitals(say("No. {number}", number=page.number)),
        "campaign": lettering.capitals(shortened(page.campaign, 36)),
        "place": lettering.capitals(shortened(edition.where.place, 28) if edition.where else say("Latest news")),
        "title": lettering.text(page.title or ""),
        "headline": lettering.headline(lead.headline),
        "cut": _CUTS.get(edition.reports[0].topic, "prairie") if edition.reports else "prairie",
        "lead": lettering.text(lead.text),
        "comment": lettering.text(lead.comment),
        "items": [(lettering.capitals(title), lettering.text(text)) for title, text in items],
        "letters": {
            "title": lettering.capitals(say("Heard around town")),
            "entries": [tuple(map(lettering.text, letter)) for letter in _excerpts(page.letters)],
            "more": lettering.text(_and_more(edition.more_letters)),
        },
        "rewards": {
            "title": lettering.capitals(say("Rewards offered")),
            "entries": [(lettering.excerpt(name, 26), lettering.text(price)) for name, price in _rewards(edition)],
            "more": lettering.text(_and_more(edition.more_rewards)),
        },
    }
    proof = typeset("newspaper", data, "png")
    image = weathered(proof) if page.look == "frontier" else from_png(proof)
    name = file_name(page.campaign, f"newspaper-{page.number}.jpg", "campaign")
    return Picture(name, image, lettering.alt(_description(page, lead, items)), lettering.note)


def _description(page: FrontPage, lead: Article, items: list[tuple[Text, Text]]) -> Text:
    opening = say(
        "A newspaper's front page: {paper}, number {number}. The headline is “{headline}”.",
        paper=_name_of_the_paper(page),
        number=page.number,
        headline=lead.headline,
    )
    parts = [opening, lead.text, *(text for _, text in items)]
    if page.edition.rewards:
        rewards = series(sentences(name, price) for name, price in _rewards(page.edition))
        parts.append(full_stop(labelled(say("Rewards offered"), rewards)))
    if page.letters:
        parts.append(labelled(say("Heard around town"), sentences(*(text for _, text in _excerpts(page.letters)))))
    return sentences(*parts)
