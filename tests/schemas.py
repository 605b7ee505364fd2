"""Holds the schemas that a build writes against the readers that it compiles."""

import functools
import json
import re
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, RefResolver
from ruamel.yaml import YAML, YAMLError

#: Faults that depend on other values, on other files or on how a file is spelled, which a schema cannot see.
BEYOND_A_SCHEMA = re.compile(
    "there is no (actor|part)|two (actors|assets) are called|makes a cycle|must be of class|add up to|bytes long"
    "|has no (event|signal)|duplicate key|the manifest has no|the asset|no such file|is a folder|a corner must be"
    r"|\.(gltf|glb):|joint|must be \[min, max\]"
)


def validator(path: Path) -> Draft202012Validator:
    return _validator(path, path.read_text(encoding="utf-8"))


@functools.cache
def _validator(path: Path, text: str) -> Draft202012Validator:
    """By its text too, since a build may write it again."""
    schema = json.loads(text)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema, resolver=RefResolver(path.as_uri(), schema))


def schema_beside(executable: Path, kind: str) -> Draft202012Validator | None:
    """None for a game that is not where it was built."""
    program = Path(executable)
    path = program.parent / "generated" / program.name.removesuffix("_tool") / f"{kind}.schema.json"
    return validator(path) if path.exists() else None


def load(path: Path) -> Any:
    return json.loads(path.read_bytes()) if path.suffix == ".json" else YAML(typ="safe", pure=True).load(path)


def agree(schema: Draft202012Validator, content: object, faults: list[str]) -> bool:
    """Whether the schema accepts the content just if the reader found no fault that a schema could."""
    if schema.is_valid(content):
        return all(BEYOND_A_SCHEMA.search(fault) for fault in faults)
    return bool(faults)


def check_level(executable: Path, path: Path, status: int, errors: str) -> None:
    """Called for every file that a test runs or validates. It passes over those that are no well-formed level."""
    schema = schema_beside(executable, "level")
    faults = [line for line in errors.splitlines() if re.search(rf"{re.escape(path.name)}:\d+:\d+: error", line)]
    if schema is None or path.suffix not in (".json", ".yaml") or (status == 2 and not faults):
        return
    try:
        level = load(path)
    except (ValueError, YAMLError, RecursionError):
        return
    if isinstance(level, dict) and not level.keys() & {"commands", "step"}:
        assert agree(schema, level, faults), f"the schema and the loader disagree on {path.name}\n{errors}"
