"""The JSON Schemas with which an editor completes and checks a game's files."""

import json

from ...model import ActorClass, Rules
from ..output import FOLDER_BANNER
from .definition import definition_schema
from .level import level_schema
from .manifest import manifest_schema
from .script import script_schema

_SHORT = 200


def schema_files(game: str, classes: list[ActorClass], rules: Rules | None) -> dict[str, str]:
    schemas = {
        "level": {"title": f"A level of {game}"} | level_schema(classes, rules),
        "script": {"title": f"A script of {game}"} | script_schema(classes, rules),
        "manifest": {"title": "A manifest of assets"} | manifest_schema(),
        "definition": {"title": "A definition"} | definition_schema(),
    }
    top = {"$comment": FOLDER_BANNER, "$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {f"{kind}.schema.json": _text(top | schema) + "\n" for kind, schema in schemas.items()}


def _text(value: object, indent: str = "") -> str:
    """JSON in which whatever is short stays on one line."""
    line = json.dumps(value)
    if len(line) <= _SHORT or not isinstance(value, (dict, list)):
        return line
    inner = indent + "  "
    if isinstance(value, dict):
        items = [f"{inner}{json.dumps(key)}: {_text(member, inner)}" for key, member in value.items()]
    else:
        items = [inner + _text(item, inner) for item in value]
    return f"{line[0]}\n" + ",\n".join(items) + f"\n{indent}{line[-1]}"
