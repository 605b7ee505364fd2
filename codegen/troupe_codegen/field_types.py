"""Fields, their types and their values."""

from dataclasses import dataclass, field, replace
from typing import TypeAlias

from . import float32
from .faults import Place

#: Vectors, quaternions and colors are lists, a struct is a dict, an enum value is its name, and a float is a float32.
Value: TypeAlias = bool | int | float | str | list["Value"] | dict[str, "Value"] | None

#: The kind of a field whose declaration is faulty. It accepts anything, so that one fault gives one message.
UNKNOWN = "unknown"


@dataclass(frozen=True)
class Kind:
    """What all types of one kind have in common."""

    cpp: str = ""  # Its C++ type, unless that depends on the declaration.
    runtime: str = ""  # Its name in `troupe::detail::Kind`, if that is all that the runtime needs.
    size: int = 0  # In bytes, apart from its items, members or characters.
    zero: Value = None
    keys: tuple[str, ...] = ()  # The keys that its declaration takes besides the common ones.


RANGE = ("min", "max")
KINDS = {
    "bool": Kind("bool", "boolean", 1, False),
    "int": Kind("std::int32_t", "int32", 4, 0, RANGE),
    "int64": Kind("std::int64_t", "int64", 8, 0, RANGE),
    "float": Kind("float", "float32", 4, 0.0, RANGE),
    "vec2": Kind("troupe::Vec2", "vec2", 8, [0.0, 0.0], RANGE),
    "vec3": Kind("troupe::Vec3", "vec3", 12, [0.0, 0.0, 0.0], RANGE),
    "quat": Kind("troupe::Quat", "quat", 16, [0.0, 0.0, 0.0, 1.0]),
    "color": Kind("troupe::Color", "color", 16, [0.0, 0.0, 0.0, 1.0]),
    "name": Kind("troupe::Name", "name", 8, "", ("of",)),
    "text": Kind(size=4, zero="", keys=("maxLength",)),
    "enum": Kind(size=1, keys=("values",)),
    "row": Kind(size=8, keys=("of",)),
    "actor": Kind("troupe::ActorId", size=8, keys=("of",)),
    "class": Kind("troupe::Name", size=8, keys=("of",)),
    "list": Kind(size=4, zero=[], keys=("of", "maxLength")),
    "struct": Kind(keys=("fields",)),
}
INTEGER_LIMITS = {"int": (-(2**31), 2**31 - 1), "int64": (-(2**63), 2**63 - 1)}
#: To whom a field can be replicated.
AUDIENCES = ("all", "owner")
AXES = {"vec2": "xy", "vec3": "xyz"}


def number_text(number: float) -> str:
    return str(number if isinstance(number, int) else float32.shortest(number)).removesuffix(".0")


@dataclass(frozen=True)
class ClassId:
    """A game's class and a premade one may share a name."""

    name: str
    premade: bool


@dataclass(frozen=True)
class Named:
    """An enum value, a timer, or anything else that is only a name."""

    name: str
    place: Place = field(compare=False)
    renamed_from: tuple[str, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class PartEntry(Named):
    """One of a part's items, quests or the like. A wave has no name."""

    settings: "PartSettings" = field(default_factory=dict)


PartSettings: TypeAlias = dict[str, Value | tuple[PartEntry, ...]]


@dataclass(frozen=True)
class Part:
    """A gameplay part, with all its settings."""

    kind: str
    settings: PartSettings
    on: str = "authority"  # or client, or both


@dataclass(frozen=True)
class Type:
    kind: str
    optional: bool = False
    minimum: float | None = None
    maximum: float | None = None
    max_length: int = 0  # text, list
    base: str = ""  # actor, class; for a row, its table
    is_item: bool = field(default=False, compare=False)  # name
    values: tuple[Named, ...] = ()  # enum, row
    element: "Type | None" = None  # list
    fields: tuple["Field", ...] = ()  # struct
    part: Part | None = None  # Then the kind is the part's.
    cpp_name: str = field(default="", compare=False)  # enum, struct; for a part, the struct of its names
    stem: str = ""  # Of the definition that declares it: a shared enum or struct, or a row's table.

    @property
    def nullable(self) -> bool:
        return self.optional or self.kind in ("actor", "class")

    @property
    def value_names(self) -> list[str]:
        return [value.name for value in self.values]

    def zero(self) -> Value:
        """The value of a field that has no default."""
        return None if self.optional else self.blank()

    def blank(self) -> Value:
        """The zero of the same type without `optional`."""
        if self.kind == "struct":
            return {member.name: member.default for member in self.fields}
        if self.kind in ("enum", "row"):
            return self.values[0].name
        return KINDS.get(self.kind, Kind()).zero

    def packed_size(self) -> int:
        content = self.max_length * (self.element.packed_size() if self.element else 1)
        members = sum(member.type.packed_size() for member in self.fields)
        return self.optional + KINDS.get(self.kind, Kind()).size + content + members

    def limits(self) -> tuple[float, float]:
        """The lowest and highest number of a numeric type."""
        lowest, highest = INTEGER_LIMITS.get(self.kind, (-float32.LARGEST, float32.LARGEST))
        return lowest if self.minimum is None else self.minimum, highest if self.maximum is None else self.maximum

    def range_text(self) -> str:
        bounds = (("at least", self.minimum), ("at most", self.maximum))
        return " and ".join(f"{words} {number_text(bound)}" for words, bound in bounds if bound is not None)

    def narrowed_to(self, other: "Type") -> "Type":
        """This type, with the range that both allow."""
        minimum = max((bound for bound in (self.minimum, other.minimum) if bound is not None), default=None)
        maximum = min((bound for bound in (self.maximum, other.maximum) if bound is not None), default=None)
        return replace(self, minimum=minimum, maximum=maximum)

    def unbounded(self) -> "Type":
        return replace(self, minimum=None, maximum=None)


@dataclass(frozen=True)
class Field:
    """A prop, a state field, or a member of a struct."""

    name: str
    type: Type
    default: Value
    place: Place = field(compare=False)
    doc: str = field(default="", compare=False)
    unit: str = field(default="", compare=False)
    required: bool = field(default=False, compare=False)
    renamed_from: tuple[str, ...] = field(default=(), compare=False)
    replicate: str = field(default="", compare=False)  # all or owner
