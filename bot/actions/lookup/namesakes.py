"""Telling apart characters who share a name, in autocomplete and in what is sent back from it."""

from collections import Counter
from collections.abc import Sequence

from bot.actions.base.context import Context
from bot.storage import queries
from bot.storage.queries import Known
from rules.words.messages import Text, present, say
from rules.words.names import fold, spellings
from rules.words.wording import series

STATUSES: dict[str, Text] = {
    "draft": say("draft"),
    "retired": say("retired"),
    "dead": say("dead"),
    "deleted": say("deleted"),
}


def _marks(one: Known, campaigns: dict[str, str]) -> tuple[Text, ...]:
    """Players' names are not stored, so it goes by status and campaign."""
    if one.status == "deleted":
        return (STATUSES["deleted"],)
    whose = say("yours") if one.mine else say("the GM's") if one.npc else None
    if one.waiting or one.campaign_id is None:
        return present(STATUSES.get(one.status), whose, say("in no campaign"))
    return present(STATUSES.get(one.status), whose, say("in this campaign") if one.here else campaigns[one.campaign_id])


def _all_marks(context: Context, unclear: Sequence[Known]) -> dict[str, tuple[Text, ...]]:
    campaigns = (
        {one.id: one.name for one in queries.campaigns_on(context.session, context.server_id)} if unclear else {}
    )
    seen: Counter[tuple[str, tuple[Text, ...]]] = Counter()
    marks = {}
    for one in unclear:
        own = _marks(one, campaigns)
        older = seen[fold(one.name), own]
        seen[fold(one.name), own] += 1
        marks[one.id] = present(*own, {0: None, 1: say("newer")}.get(older, say("newer {number}", number=older)))
    return marks


def marks_of(context: Context, known: Sequence[Known]) -> dict[str, tuple[Text, ...]]:
    """By id, for those that need any. `known` runs from the oldest."""
    names = Counter(fold(one.name) for one in known)
    return _all_marks(context, [one for one in known if names[fold(one.name)] > 1 or one.status == "deleted"])


def label(name: str, marks: tuple[Text, ...]) -> Text:
    return say("{name} ({marks})", name=name, marks=series(marks)) if marks else name


def labelled_as(context: Context, typed: str, known: Sequence[Known]) -> list[Known]:
    """Those whom a label such as “Ed (yours)” fits. Discord sometimes sends one in place of its value."""
    namesakes = [one for one in known if fold(typed).startswith(f"{fold(one.name)} (") and typed.endswith(")")]
    marks = _all_marks(context, namesakes)
    if exact := [one for one in namesakes if fold(typed) in spellings(label(one.name, marks.get(one.id, ())))]:
        return exact
    return [
        one
        for one in namesakes
        if {*fold(typed)[len(fold(one.name)) + 2 : -1].split(", ")}
        <= {spelt for mark in marks.get(one.id, ()) for spelt in spellings(mark)}
    ]
