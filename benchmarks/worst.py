"""The largest files of each kind, grown from a small campaign's export."""

import gzip
import json
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image

from bot import limits
from bot.printing import prepare_portrait
from bot.storage.exports.exchange import CAMPAIGN_LISTS, CampaignHeading
from bot.storage.exports.packing import pack
from bot.tablefiles.limits import MOST_ROWS
from rules.core.record import MOST_HUNTERS

Json = dict[str, Any]

_LONG_AGO = datetime(2025, 1, 1, tzinfo=UTC)


def table(results: Iterable[str]) -> bytes:
    return "".join(["Roll,Result\n", *(f"{at},{result}\n" for at, result in enumerate(results, 1))]).encode()


def motives(alternatives: int) -> bytes:
    return table(" / ".join(f"Crime {row}x{at}" for at in range(alternatives)) for row in range(MOST_ROWS))


def escapes() -> bytes:
    """Nearly every roll must be made again."""
    return table("Arson" if row % 100 == 0 else f"Escape from jail {row}" for row in range(MOST_ROWS))


def prose() -> bytes:
    return table(f"Tale {row} of 1d6 riders {'and dust ' * 4}" for row in range(MOST_ROWS))


def skills() -> bytes:
    rows = [f"Knack {number},Combat,10" for number in range(99)]
    return "\n".join(["Skill,Pool,Base", "Memorize a face,Adventure,10", *rows]).encode()


def numbers() -> bytes:
    return "".join(["[terms]\n", *(f"t{number}={{}}\n" for number in range(10_000))]).encode()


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
    facts = {"version": 2, "kind": "old text", "was": "money", "text": text}
    at = (_LONG_AGO + timedelta(seconds=number * 1.000003)).isoformat()
    return {"at": at, "actor_id": actor_id, "nature": "note", "audience": "public", "facts": facts, "undone": False}


def with_history(campaign: Json, events: int, actor_id: int | None = None) -> Json:
    """All of it in one running adventure."""
    adventure = {
        "number": 1,
        "title": None,
        "phase": "running",
        "prepared_at": _LONG_AGO.isoformat(),
        "revealed": False,
    }
    size = len(campaign["characters"])
    history = [
        event(at, actor_id, f"Paid ${at}") | {"character": at % size, "adventure": 0, "reveal": None}
        for at in range(events)
    ]
    return campaign | {"adventures": [adventure], "events": history}


def character(campaign: Json, letters: int) -> Json:
    """With the longest history, and so many letters in each event."""
    data = {name: campaign["characters"][0][name] for name in ("name", "status", "public", "typed_in", "sheet")}
    history = [event(0, None, "x" * letters)] * (2 * limits.EVENTS_KEPT)
    return {"format": "tinstar character", "version": 2, "character": data, "history": history}


def zipped(file: Json, *, padded: bool = False) -> bytes:
    text = json.dumps(file, separators=(",", ":")).encode()
    return gzip.compress(text, 6).ljust(len(text) // limits.MOST_SWELLING + 1 if padded else 0, b"\0")


def largest_campaign(small: Json, events: int, portraits: int) -> dict[str, bytes]:
    """Its parts, by the options of `/campaign import`."""
    whole = with_history(with_party(small, portraits, portraits=portraits), events)
    heading = CampaignHeading.model_validate({name: whole[name] for name in CampaignHeading.model_fields})
    lists = {name: (json.dumps(row, separators=(",", ":")).encode() for row in whole[name]) for name in CAMPAIGN_LISTS}
    with TemporaryDirectory() as folder:
        parts = [path.read_bytes() for path in pack(heading, lists, Path(folder), "campaign")]
    return {f"part{number}" if number > 1 else "file": part for number, part in enumerate(parts, 1)}
