"""Definitions are read as levels are. The runtime's tests give the same cases to its own reader."""

import json
from decimal import Decimal
from pathlib import Path
from typing import Any

import pytest

from project import REPOSITORY
from troupe_codegen.faults import Faults
from troupe_codegen.read.document import read_document
from troupe_codegen.read.node import Node

CASES = json.loads((REPOSITORY / "tests/io/yaml_cases.json").read_bytes())


def plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: plain(member) for key, member in node.value.items()}
    if isinstance(node.value, list):
        return [plain(item) for item in node.value]
    return float(node.value) if isinstance(node.value, Decimal) else node.value


def as_json(value: Any) -> str:
    """Unlike Python's own comparison, this tells `true` from `1`."""
    return json.dumps(value, sort_keys=True)


def read(folder: Path, yaml: str) -> str:
    """The value as JSON, or the faults."""
    (folder / "a.yaml").write_bytes(yaml.encode())
    faults = Faults()
    root = read_document(folder / "a.yaml", faults)
    return as_json(plain(root)) if root and not faults else "\n".join(faults.lines())


@pytest.mark.parametrize(("scalar", "value"), CASES["scalars"].items())
def test_a_scalar(tmp_path: Path, scalar: str, value: Any) -> None:
    yaml = f"a: {scalar}\nb: [{scalar}, {{c: {scalar}}}]"
    assert read(tmp_path, yaml) == as_json({"a": value, "b": [value, {"c": value}]})


@pytest.mark.parametrize("case", CASES["documents"], ids=lambda case: case["yaml"])
def test_a_document(tmp_path: Path, case: dict[str, Any]) -> None:
    if "generator says" in case:
        assert case["generator says"] in read(tmp_path, case["yaml"])
    else:
        assert read(tmp_path, case["yaml"]) == as_json(case["value"])
