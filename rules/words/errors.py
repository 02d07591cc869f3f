"""Saying no."""

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.words.messages import Text, english, say
from rules.words.wording import labelled, sentences


class Refusal(Exception):
    """Something a user asked for cannot be done. The sentences are for them, and say what to do instead."""

    def __init__(self, *parts: Text) -> None:
        super().__init__(*parts)
        self.text = sentences(*parts)

    def __str__(self) -> str:
        return english(self.text)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickles by attributes, since not every kind of refusal can be made again from its sentences."""
        return Exception.__new__, (type(self),), vars(self)


class LineFault(Refusal):
    """A fault on a line of somebody's file, and the column it is in, by our name for that."""

    def __init__(self, line: int, column: str, fault: Text) -> None:
        super().__init__(say("Line {line}: {fault}", line=str(line), fault=fault))
        self.line, self.column, self.fault = line, column, fault


class Invalid(ValueError):
    """What a validator raises, with a reason that a person can be shown."""

    def __init__(self, reason: Text) -> None:
        super().__init__(english(reason))
        self.reason = reason


def _reason(fault: ErrorDetails) -> Text:
    kind, limits = fault["type"], fault.get("ctx", {})
    if isinstance(error := limits.get("error"), Invalid):
        return error.reason
    if "ge" in limits or "gt" in limits:
        return say("it must be at least {lowest}", lowest=limits["ge"] if "ge" in limits else limits["gt"] + 1)
    if "le" in limits or "lt" in limits:
        return say("it must be at most {highest}", highest=limits["le"] if "le" in limits else limits["lt"] - 1)
    if "max_length" in limits:
        return say("it is too long, as the limit is {longest}", longest=limits["max_length"])
    if "min_length" in limits:
        return say("it is empty")
    if kind == "literal_error":
        return say("it must be one of {choices}", choices=limits["expected"].replace(" or ", ", "))
    if kind.startswith("int_"):
        return say("it must be a whole number")
    return {
        "extra_forbidden": say("there is no such setting"),
        "missing": say("it is missing"),
        "bool_type": say("it must be `true` or `false`"),
        "string_type": say("it must be text in quotes"),
        "string_pattern_mismatch": say("it has characters that are not allowed there"),
    }.get(kind, say("it is not the kind of value that belongs there"))


def first_fault(error: ValidationError) -> Text:
    """Where a value is wrong and why, for the person who wrote the file."""
    fault = error.errors()[0]
    # Pydantic also names the branches of a union, which mean nothing in the file.
    steps = [str(step) for step in fault["loc"] if "[" not in str(step) and "constrained-" not in str(step)]
    return labelled(".".join(steps)[:200], _reason(fault)) if steps else _reason(fault)
