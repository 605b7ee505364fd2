"""The JSON Schema of a game's levels."""

import json
from collections.abc import Iterable
from typing import Any

from .. import float32
from ..catalogue import MAX_COORDINATE
from ..field_types import AXES, INTEGER_LIMITS, Field, Type, Value
from ..model import MAX_CAPACITY, ActorClass

Schema = dict[str, Any]

_CONTROL_CHARACTERS = r"\u0000-\u001f\u007f-\u009f"


def level_schema(game: str, classes: list[ActorClass], globals_: list[Field], banner: str) -> str:
    level = _object(
        {
            "$schema": {"type": "string"},
            "format": {"const": 1},
            "actors": {"type": "array", "items": _ref("actor")},
            "capacities": {
                "type": "object",
                "propertyNames": _ref("className"),
                "additionalProperties": {"type": "integer", "minimum": 0, "maximum": MAX_CAPACITY},
            },
            "connections": {"type": "array", "items": _ref("connection")},
            "globals": _fields(globals_, classes),
            "assets": {"type": "string", "minLength": 1},
        },
        required=["format"],
    )
    schema = {
        "$comment": banner,
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A level of {game}",
        **level,
        "$defs": _shared(classes) | {cls.name: _props(cls, classes) for cls in classes},
    }
    return json.dumps(schema, indent=2) + "\n"


def _shared(classes: list[ActorClass]) -> Schema:
    """Their keys begin in lower case, so that no class can have the same."""
    channel = {"type": "number", "minimum": 0, "maximum": 1}
    ends = {"from": _ref("actorName"), "event": _ref("name"), "to": _ref("actorName"), "signal": _ref("name")}
    return {
        "actor": _actor(classes),
        "connection": _object(ends, required=ends),
        "className": {"enum": _class_names(classes)},
        "actorName": {"type": "string", "minLength": 1, "not": {"pattern": f"[#{_CONTROL_CHARACTERS}]"}},
        "name": {"type": "string", "not": {"pattern": f"[{_CONTROL_CHARACTERS}]"}},
        "quat": _array(_number(Type("float")), 4, 4),
        "color": {"anyOf": [_array(channel, 3, 4), {"type": "string", "pattern": "^#([0-9a-fA-F]{2}){3,4}$"}]},
    }


def _actor(classes: list[ActorClass]) -> Schema:
    number = _number(Type("float"))
    positive = {"type": "number", "exclusiveMinimum": 0, "maximum": number["maximum"]}
    keys = {
        "class": _ref("className"),
        "name": _ref("actorName"),
        "position": _vector(_number(Type("float", minimum=-MAX_COORDINATE, maximum=MAX_COORDINATE))),
        "yaw": number,
        "rotation": _ref("quat"),
        "scale": {"anyOf": [positive, _vector(positive)]},
        "velocity": _vector(number),
        "props": {"type": "object"},
        "tags": {"type": "array", "items": _ref("name")},
        "health": positive,
        "lifeSpan": number | {"minimum": 0},
        "owner": _ref("actorName"),
        "instigator": _ref("actorName"),
        "attach": _ref("actorName"),
    }
    props_by_class = [
        {
            "if": {"properties": {"class": {"enum": _class_names([cls])}}, "required": ["class"]},
            "then": {"properties": {"props": _ref(cls.name)}}
            | ({"required": ["props"]} if any(column.field.required for column in cls.section("props")) else {}),
        }
        for cls in classes
    ]
    return _object(keys, required=["class"]) | {"allOf": [{"not": {"required": ["yaw", "rotation"]}}, *props_by_class]}


def _props(cls: ActorClass, classes: list[ActorClass]) -> Schema:
    return _described(cls.doc) | _fields([column.field for column in cls.section("props")], classes)


def _fields(fields: Iterable[Field], classes: list[ActorClass]) -> Schema:
    current: Schema = {}
    earlier: Schema = {}
    needed: list[Schema] = []
    for field in fields:
        schema = _kind(field.type, classes) if field.required else _type(field.type, classes)
        doc = f"{field.doc} In {field.unit}.".lstrip() if field.unit else field.doc
        current[field.name] = (
            _described(doc) | schema | ({} if field.required else {"default": _readable(field.default)})
        )
        if field.required:
            needed.append({"anyOf": [{"required": [name]} for name in (field.name, *field.renamed_from)]})
        earlier |= dict.fromkeys(field.renamed_from, schema | {"deprecated": True})
    return _object(current | {name: schema for name, schema in earlier.items() if name not in current}) | (
        {"allOf": needed} if needed else {}
    )


def _type(type_: Type, classes: list[ActorClass]) -> Schema:
    schema = _kind(type_, classes)
    return {"anyOf": [schema, {"type": "null"}]} if type_.nullable else schema


def _kind(type_: Type, classes: list[ActorClass]) -> Schema:
    if type_.element:
        return _array(_type(type_.element, classes), 0, type_.max_length)
    match type_.kind:
        case "bool":
            return {"type": "boolean"}
        case "int" | "int64" | "float":
            return _number(type_)
        case "vec2" | "vec3":
            return _vector(_number(type_), AXES[type_.kind])
        case "text":  # The limit is in bytes, and a schema can only count characters.
            return {"type": "string", "maxLength": type_.max_length}
        case "enum":
            return {"enum": [name for value in type_.values for name in (value.name, *value.renamed_from)]}
        case "actor":
            return _ref("actorName")
        case "class" if type_.base:
            return {"enum": _class_names(c for c in classes if any(a.name == type_.base for a in c.lineage()))}
        case "class":
            return _ref("className")
        case "struct":
            return _fields(type_.fields, classes)
    return _ref(type_.kind)


def _number(type_: Type) -> Schema:
    lowest, highest = type_.limits()
    kind = "integer" if type_.kind in INTEGER_LIMITS else "number"
    return {"type": kind, "minimum": _readable(lowest), "maximum": _readable(highest)}


def _vector(component: Schema, axes: str = "xyz") -> Schema:
    return {"anyOf": [_array(component, len(axes), len(axes)), _object(dict.fromkeys(axes, component), required=axes)]}


def _array(item: Schema, shortest: int, longest: int) -> Schema:
    return {"type": "array", "items": item, "minItems": shortest, "maxItems": longest}


def _object(properties: Schema, required: Iterable[str] = ()) -> Schema:
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return schema | {"required": list(required)} if required else schema


def _class_names(classes: Iterable[ActorClass]) -> list[str]:
    return list(dict.fromkeys(name for cls in classes for name in (cls.name, *cls.renamed_from)))


def _readable(value: Value) -> Value:
    """The value with each float in the fewest digits that read back the same."""
    if isinstance(value, list):
        return [_readable(item) for item in value]
    if isinstance(value, dict):
        return {key: _readable(member) for key, member in value.items()}
    return float32.shortest(value) if isinstance(value, float) else value


def _described(doc: str) -> Schema:
    return {"description": doc} if doc else {}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}
