"""The largest files of each kind, grown from a small campaign's export."""

import gzip
import json
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from io import BytesIO
from itertools import cycle
from random import Random
from typing import Any

from PIL import Image

from bot.printing import prepare_portrait
from bot.storage.exports.campaign_shapes import CAMPAIGN_LISTS, CampaignHeading
from bot.storage.exports.files import packed_in_parts
from bot.tablefiles.limits import MOST_ROWS
from rules.core.record import MOST_HUNTERS

Json = dict[str, Any]

_LONG_AGO = datetime(2025, 1, 1, tzinfo=UTC)


def table(results: Iterable[str]) -> bytes:
    return "".join(["Roll,Result\n", *(f"{at},{result}\n" for at, result in enumerate(results, 1))]).encode()


def motives(alternatives: int) -> bytes:
    return table(" / ".join(f"Crime {row}x{at}" for at in range(alternatives)) for row in range(MOST_ROWS))


def prose() -> bytes:
    return table(f"Tale {row} of 1d6 riders {'and dust ' * 4}" for row in range(MOST_ROWS))


def photograph() -> bytes:
    upload = BytesIO()
    Image.radial_gradient("L").resize((4_100, 4_100)).convert("RGBA").save(upload, "PNG")
    return upload.getvalue()


def portrait(seed: int) -> str:
    """Noise, which is as large as a stored portrait can be and does not compress."""
    upload = BytesIO()
    Image.frombytes("RGB", (440, 440), Random(seed).randbytes(3 * 440 * 440)).save(upload, "BMP")
    return urlsafe_b64encode(prepare_portrait(upload.getvalue())).decode()


def with_party(campaign: Json, size: int, first_owner: int = 1, portraits: int = 0) -> Json:
    """Each has a player of their own, and as many hunters as a record can have."""
    model = next(one for one in campaign["characters"] if one["sheet"]["wanted"])
    sheet = model["sheet"] | {"wanted": model["sheet"]["wanted"] | {"hunters": MOST_HUNTERS}}
    characters = [
        model
        | {"name": f"Rider {first_owner + at}", "owner_id": first_owner + at, "sheet": sheet}
        | {"portrait": portrait(at) if at < portraits else None}
        for at in range(size)
    ]
    return campaign | {"characters": characters, "events": [], "adventures": [], "visitors": []}


def event(number: int, actor_id: int | None, text: str) -> Json:
    facts = {"kind": "old text", "was": "money", "text": text}
    at = (_LONG_AGO + timedelta(seconds=number * 1.000003)).isoformat()
    return {"at": at, "actor_id": actor_id, "nature": "note", "audience": "public", "facts": facts, "undone": False}


def with_history(campaign: Json, events: int, actor_id: int | None = None) -> Json:
    """All of it in one running adventure."""
    adventure: Json = {
        "number": 1,
        "title": None,
        "phase": "running",
        "prepared_at": _LONG_AGO.isoformat(),
        "revealed": False,
        "rolls": [],
    }
    size = len(campaign["characters"])
    history = [
        event(at, actor_id, f"Paid ${at}") | {"character": at % size, "adventure": 0, "reveal": None}
        for at in range(events)
    ]
    return campaign | {"adventures": [adventure], "events": history}


def with_real_history(campaign: Json, small: Json, events: int, actor_id: int | None = None) -> Json:
    """The same, with the facts of the small campaign's own events over and over, which take more room."""
    campaign = with_history(campaign, events, actor_id)
    for row, real in zip(campaign["events"], cycle(small["events"])):
        row["facts"] = real["facts"]
    return campaign


def character(campaign: Json, events: int) -> Json:
    data = {name: campaign["characters"][0][name] for name in ("name", "status", "public", "typed_in", "sheet")}
    history = [event(at, None, f"Paid ${at}") for at in range(events)]
    return {"format": "tinstar character", "version": campaign["version"], "character": data, "history": history}


def zipped(file: Json) -> bytes:
    return gzip.compress(json.dumps(file, separators=(",", ":")).encode(), 1)


def in_parts(campaign: Json) -> list[bytes]:
    """As an export would pack it."""
    heading = CampaignHeading.model_validate({name: campaign[name] for name in CampaignHeading.model_fields})
    lists = {name: campaign[name] for name in CAMPAIGN_LISTS}
    return [data for _, data in packed_in_parts(heading, lists, "campaign")]
