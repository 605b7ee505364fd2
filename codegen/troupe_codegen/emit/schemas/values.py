"""The schemas of fields' values, and of the values that several kinds of file have."""

from collections.abc import Iterable

from ... import float32
from ...catalogue import MAX_COORDINATE, STANDARD_INPUTS
from ...field_types import Field, Type, Value
from ...model import ActorClass, Rules
from .forms import Schema, array, described, either, integer, not_both, or_null, record, ref, words

_CONTROL_CHARACTERS = r"\u0000-\u001f\u007f"
_SMALLEST_FLOAT = 1e-45


def common_values() -> Schema:
    """For `$defs`. Their keys begin in lower case, so that no class can have the same."""
    lowest, highest = Type("float").limits()
    number = {"type": "number", "minimum": readable(lowest), "maximum": readable(highest)}
    hexadecimal = {"type": "string", "pattern": "^#([0-9a-fA-F]{2}){3,4}$"}
    return {
        "name": {"type": "string", "not": {"type": "string", "pattern": f"[{_CONTROL_CHARACTERS}]"}},
        "word": ref("name") | {"minLength": 1},
        "number": number,
        "amount": number | {"minimum": 0},
        "positive": number | {"minimum": _SMALLEST_FLOAT},
        "vec2": _vector("xy"),
        "vec3": _vector("xyz"),
        "place": ref("vec3") | _each({"minimum": -MAX_COORDINATE, "maximum": MAX_COORDINATE}),
        "size": ref("vec3") | _each(ref("positive")),
        "scale": either(ref("positive"), ref("size")),
        "quat": _vector("xyzw"),
        "rotation": ref("quat") | {"not": _each({"const": 0})},
        "color": either(array(number | {"minimum": 0, "maximum": 1}, 3, 4), hexadecimal),
    }


def game_values(classes: list[ActorClass]) -> Schema:
    """For `$defs`: all that the values of a game's fields refer to."""
    actor = described("An actor's name. In a script, also Class#id.", ref("word"))
    return common_values() | {"className": class_names(classes), "actor": actor}


def class_names(classes: Iterable[ActorClass]) -> Schema:
    return words(name for cls in classes for name in (cls.name, *cls.renamed_from))


def by_every_name(fields: list[Field]) -> dict[str, Field]:
    return {name: field for field in fields for name in (field.name, *field.renamed_from)}


def input_types(rules: Rules | None) -> dict[str, Type]:
    standard = {name: Type("vec2" if name == "move" else "button") for name in STANDARD_INPUTS}
    return standard | {name: field.type for name, field in by_every_name(rules.input if rules else []).items()}


def button_names(rules: Rules | None) -> Schema:
    return words(name for name, type_ in input_types(rules).items() if type_.kind == "button")


def some_of(fields: Iterable[Field], classes: list[ActorClass]) -> Schema:
    """A mapping with any of the fields, each under its name or an earlier one."""
    current: Schema = {}
    earlier: Schema = {}
    rules: list[Schema] = []
    for field in fields:
        schema = _kind(field.type, classes) if field.required else value_of(field.type, classes)
        doc = f"{field.doc} In {field.unit}.".lstrip() if field.unit else field.doc
        current[field.name] = described(doc, schema | ({} if field.required else {"default": readable(field.default)}))
        if field.required:
            rules.append(either(*({"required": [name]} for name in (field.name, *field.renamed_from))))
        rules += [not_both(field.name, name) for name in field.renamed_from]
        earlier |= dict.fromkeys(field.renamed_from, schema | {"deprecated": True})
    keys = current | {name: schema for name, schema in earlier.items() if name not in current}
    return record({}, keys) | ({"allOf": rules} if rules else {})


def value_of(type_: Type, classes: list[ActorClass]) -> Schema:
    schema = _kind(type_, classes)
    return or_null(schema) if type_.nullable else schema


def _kind(type_: Type, classes: list[ActorClass]) -> Schema:
    if type_.element:
        return array(value_of(type_.element, classes), 0, type_.max_length or None)
    match type_.kind:
        case "bool" | "button":
            return {"type": "boolean"}
        case "int" | "int64":
            lowest, highest = type_.limits()
            return integer(int(lowest), int(highest))
        case "float":
            return ref("number") | _own_limits(type_)
        case "vec2" | "vec3":
            return ref(type_.kind) | _each(_own_limits(type_))
        case "text":  # The limit is in bytes, and a schema can only count characters.
            return {"type": "string", "maxLength": type_.max_length}
        case "enum" | "row":
            return words(name for value in type_.values for name in (value.name, *value.renamed_from))
        case "actor":
            return either(ref("actor"), {"const": ""})
        case "class" if type_.base:
            return class_names(c for c in classes if any(a.name == type_.base for a in c.lineage()))
        case "class":
            return ref("className")
        case "struct":
            return some_of(type_.fields, classes)
    return ref(type_.kind)


def _own_limits(type_: Type) -> Schema:
    """Those that are narrower than any float's."""
    limits = zip(("minimum", "maximum"), type_.limits(), Type("float").limits(), strict=True)
    return {key: readable(limit) for key, limit, widest in limits if limit != widest}


def _vector(axes: str) -> Schema:
    return either(array(ref("number"), len(axes), len(axes)), record(dict.fromkeys(axes, ref("number"))))


def _each(component: Schema) -> Schema:
    """A further rule for the components of a vector, in either of its forms."""
    return {"items": component, "additionalProperties": component} if component else {}


def readable(value: Value) -> Value:
    """The value with each float in the fewest digits that read back the same."""
    if isinstance(value, list):
        return [readable(item) for item in value]
    if isinstance(value, dict):
        return {key: readable(member) for key, member in value.items()}
    return float32.shortest(value) if isinstance(value, float) else value
