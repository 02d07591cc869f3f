"""The wanted poster."""

import zlib

from bot.printing import wording
from bot.printing.lettering import Lettering
from bot.printing.paper import weather
from bot.printing.picture import Picture, shorten
from bot.printing.portraits import sepia
from bot.printing.typeset import typeset
from rules.western.record import Record


def draw_poster(name: str | None, record: Record, portrait: bytes | None) -> Picture:
    lettering = Lettering()
    data = {
        "name": lettering.headline(name or "Name unknown"),
        "terms": record.terms.upper(),
        "category": record.category.upper(),
        "hunters": wording.hunters(record),
        "crimes": [(lettering.capitals(crime, "OTHER OFFENCES"), counts) for crime, counts in wording.crimes(record)],
        "escapes": lettering.text(wording.escapes(record)),
        "places": lettering.text(wording.places(record)),
        "reward": f"${record.reward:,}" if record.reward else "",
        "payment": wording.payment(record),
    }
    proof = typeset("poster", data, "png", sepia(portrait))
    alt = (
        f"Wanted poster with a {'portrait' if portrait else 'masked, hatted silhouette'}: "
        f"{name or 'an unnamed stranger'}, wanted {record.terms}. Reward: ${record.reward:,}. "
        f"Crimes: {'; '.join(record.charges)}. Sought in {wording.places(record)}."
    )
    # The paper varies from one outlaw to the next, yet the same outlaw always gets the same poster.
    return Picture("poster.jpg", weather(proof, zlib.crc32(proof)), shorten(alt), lettering.note)
