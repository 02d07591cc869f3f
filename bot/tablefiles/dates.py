"""Ranges that a spreadsheet has turned into dates."""

import re

# How the months begin in English, French, German and Spanish.
_MONTH = re.compile(
    "(jan|ene)|(feb|f[eé]v)|(m[aä]r|mrz)|(a[pvb]r)|(ma[yi])|(jun|juin)|"
    "(jul|juil)|(aug|ao[uû]|ago)|(sep)|(o[ck]t)|(nov)|(d[eéi][cz])",
    re.I,
)
_CLOCK = r"(?:[ T]0?0:00(?::00)?)?"
_YEAR_FIRST = re.compile(rf"(?P<year>\d{{4}})[-/.](?P<a>\d\d?)[-/.](?P<b>\d\d?){_CLOCK}")
_YEAR_LAST = re.compile(rf"(?P<a>\d\d?)([-/.])(?P<b>\d\d?)\2(?P<year>\d{{4}}|\d\d){_CLOCK}")
_NAME = r"(?P<name>[^\W\d_]{3,4})\.?"
_DAY_FIRST = re.compile(rf"(?P<number>\d\d?)(?:[-/ ]|\. ?){_NAME}(?:[-/ ](?:\d{{4}}|\d\d))?")
_NAME_FIRST = re.compile(rf"{_NAME}[-/ ](?P<number>\d\d?)")


def date_ranges(text: str) -> list[tuple[int, int]]:
    """The ranges that could have become this date: its day and month, then perhaps its month and year.

    A range runs upwards, so it does not matter whether the spreadsheet put the day or the month first.
    """
    if match := _YEAR_FIRST.fullmatch(text) or _YEAR_LAST.fullmatch(text):
        low, high = sorted((int(match["a"]), int(match["b"])))
        if not (1 <= low <= 12 and high <= 31):
            return []
        # 6-40 has no day in it, so it becomes the first of June 1940.
        year = int(match["year"]) % 100 or 100
        if low == 1 and high <= 12 < year:
            return [(low, high), (high, year)]
        return [(low, high)]
    match = _DAY_FIRST.fullmatch(text) or _NAME_FIRST.fullmatch(text)
    if match and (name := _MONTH.match(match["name"])) and name.lastindex:
        low, high = sorted((name.lastindex, int(match["number"]) or 100))
        return [(low, high)]
    return []
