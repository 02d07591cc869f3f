"""The base of every stored or loaded value."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError

Origin = Literal["book", "ruling", "house", "campaign"]

_ONE_LINE = r"^[^\x00-\x1f\x7f]*$"
Name = Annotated[str, StringConstraints(min_length=1, max_length=100, pattern=_ONE_LINE)]
Line = Annotated[str, StringConstraints(max_length=500, pattern=_ONE_LINE)]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: Any) -> Self:
        """A validated copy with some fields changed."""
        return type(self)(**{**self.__dict__, **changes})


def first_fault(error: ValidationError) -> str:
    """Where a value is wrong and why, for the person who wrote the file."""
    fault = error.errors()[0]
    place = ".".join(str(step) for step in fault["loc"])[:200]
    reason = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "extra_forbidden":
        reason = "there is no such setting"
    elif fault["type"] == "string_pattern_mismatch":
        reason = "it has characters that are not allowed there"
    return f"{place}: {reason}" if place else reason
