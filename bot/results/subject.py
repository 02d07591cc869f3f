from dataclasses import dataclass


@dataclass
class Subject:
    """What a command turned out to be about, for the buttons under its answer. It is known even after a refusal."""

    campaign_id: str = ""
    # The first character found whose back the caller may see.
    character_id: str = ""
    name: str = ""
    # If that is a draft, the character whom a typed command would mean in its place.
    active_name: str = ""
