"""The wanted poster."""

from bot.printing import wording
from bot.printing.lettering import Lettering
from bot.printing.paper import weathered
from bot.printing.picture import Picture, file_name
from bot.printing.portraits import sepia
from bot.printing.typeset import typeset
from rules.core.record import CUSTODY, Record
from rules.words.messages import Language, Text, say
from rules.words.wording import joined, sentences

_STAMPS = {"jail": say("CAPTURED"), "body": say("DEAD"), "gallows": say("HANGED")}


def draw_poster(name: str | None, record: Record, portrait: bytes | None, language: Language) -> Picture:
    lettering = Lettering(language)
    reward = say("{amount} REWARD") if record.reward else say("NO REWARD")
    data = {
        "authority": lettering.text(say("BY ORDER OF THE UNITED STATES MARSHAL")),
        "wanted": lettering.text(say("WANTED")),
        "terms": lettering.capitals(record.terms),
        "alive": not record.dead_or_alive,
        "stamp": lettering.text(_STAMPS[record.custody] if record.custody else ""),
        "beware": lettering.text(say("BEWARE")),
        "category": lettering.capitals(record.category_name),
        "standing": lettering.text(CUSTODY[record.custody] if record.custody else say("at large")),
        "notice": lettering.text(say("NOTICE")),
        "hunters": lettering.text(wording.hunters(record)),
        "name": lettering.headline(name or say("Name unknown")),
        "to-answer-for": lettering.text(say("to answer for")),
        "crimes": [
            (lettering.capitals(crime, say("OTHER OFFENCES")), lettering.text(counts))
            for crime, counts in wording.crimes(record)
        ],
        "escapes": lettering.text(wording.escapes(record)),
        "places": lettering.stressed(say("Sought by the law in {where}."), where=wording.places(record)),
        "reward": lettering.stressed(reward, amount=record.price),
        "payment": lettering.text(wording.payment(record)),
    }
    bill = weathered(typeset("poster", data, "png", sepia(portrait)))
    alt = lettering.alt(_description(name, record, pictured=bool(portrait)))
    return Picture(file_name(name, "poster.jpg", "wanted"), bill, alt, lettering.note)


def _description(name: str | None, record: Record, *, pictured: bool) -> Text:
    opening = (
        say("Wanted poster with a portrait: {name}, wanted {terms}.")
        if pictured
        else say("Wanted poster with a masked, hatted silhouette: {name}, wanted {terms}.")
    )
    return sentences(
        opening.filled(name=name or say("an unnamed stranger"), terms=record.terms),
        say("It is stamped {stamp}.", stamp=_STAMPS[record.custody]) if record.custody else None,
        say("Reward: {amount}.", amount=record.price),
        say("Crimes: {crimes}.", crimes=joined("; ", record.charges)),
        say("Sought in {where}.", where=wording.places(record)),
    )
