from dataclasses import dataclass, field

LONGEST_ALT = 1024


@dataclass(frozen=True, slots=True)
class Picture:
    """A file to attach. `note` is plain text for the user, about anything that the file leaves out."""

    filename: str
    data: bytes = field(repr=False)
    alt: str
    note: str = ""


def shorten(text: str, longest: int = LONGEST_ALT) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"
