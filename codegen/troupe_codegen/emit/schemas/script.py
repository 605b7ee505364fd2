"""The schema of a game's scripts."""

from ... import reserved
from ...catalogue import COMMANDS, MAX_SEATS
from ...model import ActorClass, Rules
from .forms import (
    Schema,
    array,
    cases,
    described,
    either,
    file_of,
    having,
    integer,
    not_both,
    or_null,
    record,
    ref,
    table,
    words,
)
from .level import own_events, signal_names
from .values import button_names, by_every_name, game_values, input_types, some_of, value_of

_ACTOR = {"actor": ref("actor")}
_SEAT = {"seat": integer(0, MAX_SEATS - 1)}
_MAPPING = {"type": "object"} | ref("finite")


def script_schema(classes: list[ActorClass], rules: Rules | None) -> Schema:
    verbs = _commands(classes, rules) | {"expect": _expectation(classes, rules)}
    command = {
        "type": "object",
        "properties": {
            "step": described("A command runs as this step starts; an expect, after it.", integer(1, 2**53)),
            "do": words(verbs),
        },
        "required": ["do"],
        "oneOf": [having("step"), having("by")],
        "allOf": [not_both("yaw", "rotation"), *cases("do", verbs)],
    }
    within = {"items": ref("finite"), "additionalProperties": ref("finite")}
    finite = {"if": {"type": "number"}, "then": ref("number"), "else": within}
    return file_of({"commands": array(command)}) | {"$defs": game_values(classes) | {"finite": finite}}


def _command(required: Schema, optional: Schema | None = None) -> Schema:
    return record(required, {"step": True, "do": True} | (optional or {}))


def _commands(classes: list[ActorClass], rules: Rules | None) -> dict[str, Schema]:
    messages = by_every_name(rules.messages if rules else [])
    special = {
        "button": button_names(rules),
        "inputs": record({}, {name: value_of(type_, classes) for name, type_ in input_types(rules).items()}),
        "level": described("A path, from this file's folder.", ref("word")),
        "mapping": _MAPPING,
        "message": words(messages),
        "placedActor": {"$ref": "level.schema.json#/$defs/placedActor"},
        "seat": _SEAT["seat"],
        "signal": signal_names(classes),
    }

    def keys(kinds: dict[str, str]) -> Schema:
        yaw = {"yaw": ref("number")} if "rotation" in kinds.values() else {}
        return yaw | {key: special[kind] if kind in special else ref(kind) for key, kind in kinds.items()}

    schemas = {
        verb: described(each.doc, _command(keys(each.required), keys(each.optional))) for verb, each in COMMANDS.items()
    }
    data = {name: {"properties": {"data": some_of(field.type.fields, classes)}} for name, field in messages.items()}
    schemas["message"] |= {"allOf": cases("name", data)} if data else {}
    return schemas


def _or_range(number: Schema) -> Schema:
    return either(number, record({}, dict.fromkeys(("min", "max"), ref("number"))) | {"minProperties": 1})


def _expectation(classes: list[ActorClass], rules: Rules | None) -> Schema:
    """The first of `event`, `actor` and `seat` that it has says what it is about."""
    within = {"within": described("How far numbers may be off.", ref("amount"))}
    event = words([*sorted(reserved.EVENTS - {"watch"}), *own_events(classes)])
    by = {"by": described("In place of `step`: it has happened by then, at least once.", integer(1, 2**53))}
    of_event = _command({"event": event}, _ACTOR | by | {"count": _or_range(integer(0, 2**63 - 1))})
    of_event |= either(having("count"), having("by"))
    axes = dict.fromkeys("xyz", _or_range(ref("number")))
    vector = either(array(_or_range(ref("number")), 3, 3), record({}, axes) | {"minProperties": 1})
    traits = {
        "position": vector,
        "velocity": vector,
        "yaw": _or_range(ref("number")),
        "health": _or_range(ref("amount")),
        "fields": _MAPPING,
    }
    of_actor = _command(_ACTOR, {"exists": {"type": "boolean"}} | traits | within)
    of_actor |= {"if": having("exists", {"const": False}), "then": {"not": either(*map(having, traits))}}
    text = or_null({"type": "string"})
    inventory = table({}, _or_range(integer(0, 2**31 - 1)))
    bars = table({}, or_null(_or_range(ref("amount"))))
    texts = dict.fromkeys(("pawn", "prompt", "message", "text"), text)
    of_seat = _command(_SEAT, texts | {"inventory": inventory, "bars": bars, "fields": _MAPPING} | within)
    globals_ = record({}, dict.fromkeys(by_every_name(rules.globals if rules else []), ref("finite")))
    schema = _command({}, {"globals": globals_, "parts": _MAPPING} | within) | either(
        *map(having, ("globals", "parts"))
    )
    for key, about in (("seat", of_seat), ("actor", of_actor), ("event", of_event)):
        schema = {"if": having(key), "then": about, "else": schema}
    return schema
