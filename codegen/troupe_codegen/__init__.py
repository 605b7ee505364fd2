"""Troupe's code generator: `read` the YAML, `check` it into a `model`, and `emit` C++, a schema and a reference."""
