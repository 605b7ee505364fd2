"""The schema of a game's scripts."""

from ... import reserved
from ...catalogue import MAX_SEATS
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
_TURN = {"yaw": ref("number"), "rotation": ref("rotation")}
_MAPPING = {"type": "object"} | ref("finite")


def script_schema(classes: list[ActorClass], rules: Rules | None) -> Schema:
    verbs = _actor_commands(classes) | _seat_commands(classes, rules) | {"expect": _expectation(classes, rules)}
    command = {
        "type": "object",
        "properties": {
            "step": described("A command runs as this step starts; an expect, after it.", integer(1, 2**53)),
            "do": words(verbs),
        },
        "required": ["step", "do"],
        "allOf": [not_both("yaw", "rotation"), *cases("do", verbs)],
    }
    within = {"items": ref("finite"), "additionalProperties": ref("finite")}
    finite = {"if": {"type": "number"}, "then": ref("number"), "else": within}
    return file_of({"commands": array(command)}) | {"$defs": game_values(classes) | {"finite": finite}}


def _command(required: Schema, optional: Schema | None = None) -> Schema:
    return record(required, {"step": True, "do": True} | (optional or {}))


def _actor_commands(classes: list[ActorClass]) -> dict[str, Schema]:
    return {
        "spawn": _command({"actor": {"$ref": "level.schema.json#/$defs/placedActor"}}),
        "destroy": _command(_ACTOR),
        "teleport": _command(_ACTOR | {"position": ref("place")}, _TURN),
        "setVelocity": _command(_ACTOR | {"velocity": ref("vec3")}),
        "setProps": _command(_ACTOR | {"props": _MAPPING}),
        "damage": _command(_ACTOR | {"amount": ref("amount")}, {"type": ref("name")}),
        "signal": _command(_ACTOR | {"signal": signal_names(classes)}),
        "attach": _command(_ACTOR | {"parent": ref("actor")}, {"offset": ref("place"), "scale": ref("scale")} | _TURN),
        "detach": _command(_ACTOR),
        "loadLevel": _command({"level": described("A path, from this file's folder.", ref("word"))}),
        "unloadLevel": _command({}),
        "elapse": _command({"seconds": ref("amount")}),
    }


def _seat_commands(classes: list[ActorClass], rules: Rules | None) -> dict[str, Schema]:
    inputs = record({}, {name: value_of(type_, classes) for name, type_ in input_types(rules).items()})
    messages = by_every_name(rules.messages if rules else [])
    data = {name: {"properties": {"data": some_of(field.type.fields, classes)}} for name, field in messages.items()}
    return {
        "join": _command(_SEAT),
        "leave": _command(_SEAT),
        "input": _command(_SEAT | {"set": inputs}),
        "press": _command(_SEAT | {"button": button_names(rules)}),
        "message": _command(_SEAT | {"name": words(messages)}, {"data": _MAPPING})
        | ({"allOf": cases("name", data)} if data else {}),
    }


def _expectation(classes: list[ActorClass], rules: Rules | None) -> Schema:
    """The first of `event`, `actor` and `seat` that it has says what it is about."""
    within = {"within": described("How far numbers may be off.", ref("amount"))}
    event = words([*sorted(reserved.EVENTS - {"watch"}), *own_events(classes)])
    of_event = _command({"event": event, "count": integer(0, 2**63 - 1)}, _ACTOR)
    traits = {"position": ref("vec3"), "health": ref("amount"), "fields": _MAPPING}
    of_actor = _command(_ACTOR, {"exists": {"type": "boolean"}} | traits | within)
    of_actor |= {"if": having("exists", {"const": False}), "then": {"not": either(*map(having, traits))}}
    text = or_null({"type": "string"})
    inventory = table({}, integer(0, 2**31 - 1))
    texts = dict.fromkeys(("pawn", "prompt", "message", "text"), text)
    of_seat = _command(_SEAT, texts | {"inventory": inventory, "fields": _MAPPING} | within)
    globals_ = record({}, dict.fromkeys(by_every_name(rules.globals if rules else []), ref("finite")))
    schema = _command({}, {"globals": globals_, "parts": _MAPPING} | within) | either(
        *map(having, ("globals", "parts"))
    )
    for key, about in (("seat", of_seat), ("actor", of_actor), ("event", of_event)):
        schema = {"if": having(key), "then": about, "else": schema}
    return schema
