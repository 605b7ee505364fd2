"""The pieces of which schemas are made."""

from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]


def ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def described(doc: str, schema: Schema) -> Schema:
    return {"description": doc} | schema if doc else schema


def words(choices: Iterable[str]) -> Schema:
    unique = list(dict.fromkeys(choices))
    return {"enum": unique} if unique else {"not": {}}


def integer(lowest: int, highest: int) -> Schema:
    return {"type": "integer", "minimum": lowest, "maximum": highest}


def either(*schemas: Schema) -> Schema:
    return {"anyOf": [form for each in schemas for form in (each["anyOf"] if each.keys() == {"anyOf"} else [each])]}


def or_null(schema: Schema) -> Schema:
    return either(schema, {"type": "null"})


def array(item: Schema, shortest: int = 0, longest: int | None = None) -> Schema:
    schema: Schema = {"type": "array", "items": item}
    return schema | ({"minItems": shortest} if shortest else {}) | ({} if longest is None else {"maxItems": longest})


def record(required: Schema, optional: Schema | None = None) -> Schema:
    """A mapping with these keys and no others."""
    schema = {"type": "object", "properties": required | (optional or {}), "additionalProperties": False}
    return schema | {"required": list(required)} if required else schema


def table(key: Schema, value: Schema) -> Schema:
    """A mapping whose keys are its author's."""
    return {"type": "object", "propertyNames": key, "additionalProperties": value}


def having(key: str, value: Schema | None = None) -> Schema:
    return {"type": "object", "required": [key]} | ({"properties": {key: value}} if value else {})


def not_both(first: str, second: str) -> Schema:
    return {"not": {"type": "object", "required": [first, second]}}


def cases(key: str, schemas: dict[str, Schema]) -> list[Schema]:
    """For an `allOf`: the value of one key selects the schema."""
    return [{"if": having(key, {"const": word}), "then": schema} for word, schema in schemas.items()]


def file_of(required: Schema, optional: Schema | None = None) -> Schema:
    return record({"format": {"const": 1}} | required, {"$schema": ref("name")} | (optional or {}))
