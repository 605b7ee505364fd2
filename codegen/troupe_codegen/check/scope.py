"""What the declaration of a field can name."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..field_types import Type


@dataclass(frozen=True)
class Scope:
    #: For each class: its name, then those of its ancestors.
    classes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: The shared enums and structs.
    types: Mapping[str, Type] = field(default_factory=dict)
    #: For each data table, the type of a field that names one of its rows.
    tables: Mapping[str, Type] = field(default_factory=dict)
