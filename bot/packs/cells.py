"""A setting as the text of a cell, and back. Its type decides the form, so a new setting needs no code here."""

import json
import re
from decimal import Decimal
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError

from bot.packs.sheets import Cell
from rules.core.belongings import read_money
from rules.words.errors import Refusal, first_fault
from rules.words.messages import say
from rules.words.names import fold
from rules.words.wording import shortened

_YES = ("yes", "y", "true", "1", "x", "oui", "vrai")
_NO = ("no", "n", "false", "0", "non", "faux")
_SCALARS = (bool, int, Decimal, str)
# A name in quotes, if there is one, and the rest up to a comma.
_ITEM = re.compile(r'\s*(?:"((?:[^"]|"")*)"|“([^”]*)”)?([^,;]*)(?:[,;]|$)')
_PAIR = re.compile(r"(?P<name>[^:=]*?)\s*(?:[:=]\s*(?P<any>[^:=]+)|\s(?P<number>[-+−–]? ?[0-9]\S*))")


def bare(kind: Any) -> Any:
    """The type without its limits, or the chance that it is None."""
    origin = get_origin(kind)
    if origin is Annotated:
        return bare(get_args(kind)[0])
    if origin in (Union, UnionType):
        kinds = {bare(one) for one in get_args(kind) if one is not NoneType}
        return kinds.pop() if len(kinds) == 1 else kind
    return kind


def _is_scalar(kind: Any) -> bool:
    return bare(kind) in _SCALARS or get_origin(bare(kind)) is Literal


def _form(kind: Any) -> Literal["one", "list", "pairs", "json"]:
    origin = get_origin(bare(kind))
    inner = get_args(bare(kind))
    if origin is tuple and inner[-1] is ... and _is_scalar(inner[0]):
        return "list"
    if origin is dict and all(map(_is_scalar, inner)):
        return "pairs"
    return "one" if _is_scalar(kind) else "json"


def stored(value: Any) -> Any:
    """A validated value, as the numbers' TOML holds it."""
    if isinstance(value, BaseModel):
        value = {name: one for name, one in value if one is not None}
    if isinstance(value, dict):
        return {key: stored(one) for key, one in value.items()}
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else float(value)
    return list(map(stored, value)) if isinstance(value, tuple | list) else value


def _scalar_written(value: Any) -> str | int | float:
    return ("yes" if value else "no") if isinstance(value, bool) else value


def _quoted(text: str, marks: str) -> str:
    return '"' + text.replace('"', '""') + '"' if re.search(marks, text) else text


def written(model: type[BaseModel], setting: str, value: Any) -> str | int | float:
    if value is None:
        return ""
    match _form(model.model_fields[setting].annotation):
        case "one":
            return _scalar_written(value)
        case "list":
            return ", ".join(_quoted(str(_scalar_written(one)), '[,;"“]') for one in value)
        case "pairs":
            names = (_quoted(str(name), '[,;"“:=0-9]') for name in value)
            return ", ".join(f"{name}: {_scalar_written(one)}" for name, one in zip(names, value.values(), strict=True))
    return json.dumps(value, ensure_ascii=False)


def yes_or_no(text: str) -> bool:
    if fold(text) not in (*_YES, *_NO):
        raise Refusal(say("“{text}” is neither `yes` nor `no`. Write one of them.", text=shortened(text, 40)))
    return fold(text) in _YES


def whole_number(text: str) -> int:
    number = re.fullmatch(r"'?([-+]? ?[0-9]{1,9})(?:[.,]0{1,2})? ?%?", re.sub("[−–]", "-", fold(text)))
    if number is None:
        raise Refusal(say("“{text}” is not a whole number. Write one such as 30.", text=shortened(text, 40)))
    return int(number[1].replace(" ", ""))


def _scalar(kind: Any, text: str, currency: str) -> Any:
    kind = bare(kind)
    if kind is bool:
        return yes_or_no(text)
    if kind is int:
        return whole_number(text)
    if kind is Decimal:
        return 0 if re.fullmatch(r"\$?0+([.,]0+)?", text) else Decimal(read_money(text, currency)).scaleb(-2)
    return next((choice for choice in get_args(kind) if fold(str(choice)) == fold(text)), text)


def _items(text: str) -> list[tuple[str | None, str]]:
    """Of each, the part in quotes and the part after it."""
    found = (
        (item[2] if item[1] is None else item[1].replace('""', '"'), item[3].strip()) for item in _ITEM.finditer(text)
    )
    return [(quoted, rest) for quoted, rest in found if quoted or rest]


def _pairs(kind: Any, text: str, currency: str) -> dict[Any, Any]:
    keys, values = get_args(bare(kind))
    pairs: dict[Any, Any] = {}
    for quoted, rest in _items(text):
        pair = _PAIR.fullmatch(f" {rest}")
        name = pair["name"].strip() if pair else ""
        # A number in a bare name is most likely a comma left out.
        if pair is None or bool(quoted) == bool(name) or re.search("[0-9]", name):
            raise Refusal(
                say(
                    "I cannot read “{text}”. Put commas between names with values, like: `riding: 10, lasso: 5`.",
                    text=shortened(rest or quoted or "", 40),
                )
            )
        if (key := _scalar(keys, fold(quoted or name), currency)) in pairs:
            raise Refusal(say("{name} is given twice. Give it once.", name=quoted or name))
        pairs[key] = _scalar(values, pair["any"] or pair["number"], currency)
    return pairs


def _parsed(kind: Any, text: str, currency: str) -> Any:
    match _form(kind):
        case "one":
            return _scalar(kind, text, currency)
        case "list":
            texts = (f"{quoted or ''} {rest}".strip() for quoted, rest in _items(text))
            return [_scalar(get_args(bare(kind))[0], one, currency) for one in texts]
        case "pairs":
            return _pairs(kind, text, currency)
    try:
        # A spreadsheet curls quotes as they are typed.
        return json.loads(re.sub("[“”]", '"', text))
    except (ValueError, RecursionError):
        raise Refusal(say("this setting is written in JSON. Start from what the export had there.")) from None


@cache
def _adapter(model: type[BaseModel], setting: str) -> TypeAdapter[Any]:
    return TypeAdapter(model.model_fields[setting].rebuild_annotation())


def validated(adapter: TypeAdapter[Any], value: Any, cell: Cell) -> Any:
    try:
        return stored(adapter.validate_python(value))
    except ValidationError as error:
        raise cell.fault(
            say(
                "“{text}” cannot be used: {fault}. Correct it.", text=shortened(cell.text, 40), fault=first_fault(error)
            )
        ) from None


def read(model: type[BaseModel], setting: str, cell: Cell, currency: str, if_empty: Any = None) -> Any:
    """An empty list is empty. Any other empty cell is the setting's own default, or else `if_empty`."""
    field = model.model_fields[setting]
    if not cell.text and _form(field.annotation) in ("one", "json"):
        if field.is_required() and if_empty is None:
            raise cell.fault(say("it is empty. Fill it in."))
        return if_empty if field.is_required() else stored(field.get_default(call_default_factory=True))
    try:
        value = _parsed(field.annotation, cell.text, currency)
    except Refusal as refusal:
        raise cell.fault(refusal.text) from None
    return validated(_adapter(model, setting), value, cell)
