"""The packaged fonts, and which characters they hold."""

from functools import cache
from importlib import resources
from pathlib import Path

from rules.words.messages import Text, say

WOOD_TYPE = "fontpkg-alfa-slab-one"
BOOK_TYPE = "fontpkg-noto-serif"
# It has every character that the book type has.
PLAIN_TYPE = "fontpkg-noto-sans"
PACKAGES = (WOOD_TYPE, BOOK_TYPE, PLAIN_TYPE)


def folder(package: str) -> Path:
    return Path(str(resources.files(package.replace("-", "_")))) / "files"


@cache
def characters(package: str) -> frozenset[str]:
    """What every style of a package's font can print."""
    # Imported here because it is slow to load, and most runs of the command line draw nothing.
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    styles = []
    for file in folder(package).glob("*.ttf"):
        with file.open("rb") as stream:
            styles.append(frozenset(map(chr, TTFont(stream, lazy=True).getBestCmap())))
    if not styles:
        raise FileNotFoundError(f"{package} holds no fonts")
    return frozenset.intersection(*styles)


def font_faults() -> list[Text]:
    """What is wrong with the installed fonts, and how to mend it."""
    faults: list[Text] = []
    for package in PACKAGES:
        try:
            characters(package)
        except Exception:  # A damaged font can fail anywhere in its parser.
            command = f"pip install --force-reinstall {package}"
            faults.append(say("The font {font} is missing or damaged. Run: {command}", font=package, command=command))
    return faults
