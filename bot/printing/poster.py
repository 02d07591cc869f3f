"""The wanted poster, and the plain notice that takes its place in the present day."""

from bot.printing import wording
from bot.printing.jpeg import from_png
from bot.printing.lettering import Lettering
from bot.printing.paper import weathered
from bot.printing.picture import Picture, file_name
from bot.printing.portraits import for_print
from bot.printing.typeset import typeset
from rules.core.numbers import Look
from rules.core.record import CUSTODY, Record
from rules.words.messages import Language, Message, Text, say
from rules.words.wording import capitalised, joined, sentences, series

_STAMPS = {"jail": say("CAPTURED"), "body": say("DEAD"), "gallows": say("HANGED")}


def draw_poster(
    name: str | None, record: Record, portrait: bytes | None, language: Language, look: Look = "frontier"
) -> Picture:
    lettering = Lettering(language)
    face = for_print(portrait, look)
    if look == "frontier":
        image = weathered(typeset("poster", _poster(name, record, lettering), "png", face))
    else:
        image = from_png(typeset("notice", _notice(name, record, lettering), "png", face))
    alt = lettering.alt(_description(name, record, look, pictured=bool(portrait)))
    return Picture(file_name(name, "poster.jpg", "wanted"), image, alt, lettering.note)


def _reward(record: Record) -> Message:
    return say("{amount} REWARD") if record.reward else say("NO REWARD")


def _standing(record: Record) -> Text:
    return CUSTODY[record.custody] if record.custody else say("at large")


def _heading(name: str | None, record: Record, lettering: Lettering) -> dict[str, object]:
    """What both looks have."""
    return {
        "wanted": lettering.text(say("WANTED")),
        "terms": lettering.capitals(record.terms),
        "stamp": lettering.text(_STAMPS[record.custody] if record.custody else ""),
        "name": lettering.headline(name or say("Name unknown")),
    }


def _notice(name: str | None, record: Record, lettering: Lettering) -> dict[str, object]:
    def fact(label: Text, value: Text) -> tuple[str, str]:
        return lettering.capitals(label), lettering.text(capitalised(value))

    beside = [fact(say("Classed as"), record.category_name), fact(say("Status"), _standing(record))]
    if record.hunters:
        beside.append(fact(say("Bounty hunters"), str(record.hunters)))
    advice = say("Do not approach. If you have information, call the police.")
    return _heading(name, record, lettering) | {
        "look": "plain",
        "beside": beside,
        "below": [
            fact(say("Charges"), joined("; ", record.charges)),
            fact(say("Area of search"), series(record.places)),
        ],
        "reward": lettering.text(_reward(record).filled(amount=record.price)),
        "advice": lettering.text(advice if record.at_large else say("No further information is sought.")),
    }


def _poster(name: str | None, record: Record, lettering: Lettering) -> dict[str, object]:
    return _heading(name, record, lettering) | {
        "authority": lettering.text(say("BY ORDER OF THE UNITED STATES MARSHAL")),
        "alive": not record.dead_or_alive,
        "beware": lettering.text(say("BEWARE")),
        "category": lettering.capitals(record.category_name),
        "standing": lettering.text(_standing(record)),
        "notice": lettering.text(say("NOTICE")),
        "hunters": lettering.text(wording.hunters(record)),
        "to-answer-for": lettering.text(say("to answer for")),
        "crimes": [
            (lettering.capitals(crime, say("OTHER OFFENCES")), lettering.text(counts))
            for crime, counts in wording.crimes(record)
        ],
        "escapes": lettering.text(wording.escapes(record)),
        "places": lettering.stressed(say("Sought by the law in {where}."), where=wording.places(record)),
        "reward": lettering.stressed(_reward(record), amount=record.price),
        "payment": lettering.text(wording.payment(record)),
    }


def _description(name: str | None, record: Record, look: Look, *, pictured: bool) -> Text:
    if pictured:
        opening = say("Wanted poster with a portrait: {name}, wanted {terms}.")
    elif look == "frontier":
        opening = say("Wanted poster with a masked, hatted silhouette: {name}, wanted {terms}.")
    else:
        opening = say("Wanted notice with no photograph: {name}, wanted {terms}.")
    return sentences(
        opening.filled(name=name or say("an unnamed stranger"), terms=record.terms),
        say("It is stamped {stamp}.", stamp=_STAMPS[record.custody]) if record.custody else None,
        say("Reward: {amount}.", amount=record.price),
        say("Crimes: {crimes}.", crimes=joined("; ", record.charges)),
        say("Sought in {where}.", where=wording.places(record)),
    )
