"""Troupe's code generator: `read` the YAML, `check` it into a `model`, and `emit` C++, a schema and a reference."""

from pathlib import Path

#: Where the runtime's descriptions are. An installation has them at the same place.
SOURCES = Path(__file__).parents[2] / "runtime" / "src"
