"""Checked definitions. Each class is flat: it holds what it inherits as well as what it declares."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from .catalogue import COMPONENTS, GRAVITY, ComponentType, Hook
from .faults import Place
from .field_types import ClassId, Field, Named, Type, Value
from .part_catalogue import part_hooks

DEFAULT_CAPACITY = 256
MAX_CAPACITY = 2_000_000


@dataclass(frozen=True)
class Column:
    """A field of a class."""

    field: Field
    section: str  # props, state or cosmetic
    owner: ClassId  # The class that first declared it.
    shadowed: bool = False  # A premade field whose name a game's class has taken for one of its own.

    @property
    def name(self) -> str:
        return f"{self.owner.name}.{self.field.name}" if self.shadowed else self.field.name

    @property
    def is_local(self) -> bool:
        """Whether tickLocal sees it."""
        return self.section != "cosmetic" and not self.field.type.part


@dataclass(frozen=True)
class Binding:
    """A setting that reads a prop. It holds the column's index, which no subclass changes, rather than its name."""

    column: int


@dataclass(frozen=True)
class Component:
    name: str
    type: str
    place: Place | None = None  # The implicit root has none.
    attach: str = ""
    renamed_from: tuple[str, ...] = ()
    given: dict[str, Value | Binding] = field(default_factory=dict)

    @property
    def spec(self) -> ComponentType:
        return COMPONENTS.get(self.type, ComponentType())

    @property
    def may_block(self) -> bool:
        collision = self.given.get("collision")
        return collision == "block" or isinstance(collision, Binding)

    @property
    def body(self) -> str | None:
        """fixed, kinematic, dynamic or character, if it can be a body."""
        if self.spec.body:
            return self.spec.body
        return str(self.given.get("body") or "fixed") if self.may_block else None

    def applies(self, setting: str) -> bool:
        return self.may_block or not self.spec.settings[setting].only_if_blocking

    def settings(self) -> dict[str, Value | Binding]:
        """The settings that apply, with defaults filled in."""
        return {
            name: self.given.get(name, setting.default)
            for name, setting in self.spec.settings.items()
            if name in self.given or setting.default is not None
            if self.applies(name)
        }

    def bindings(self) -> dict[str, int]:
        """The column that each bound setting reads."""
        return {name: value.column for name, value in self.settings().items() if isinstance(value, Binding)}


@dataclass
class ActorClass:
    id: ClassId
    place: Place
    file: PurePosixPath  # Relative to the definitions folder, as is `hook_file`.
    hook_file: PurePosixPath | None
    parent: "ActorClass | None"
    layers: tuple[str, ...] = ()  # Those that the game adds.
    doc: str = ""
    renamed_from: tuple[str, ...] = ()
    capacity: int = DEFAULT_CAPACITY
    unique: bool = False
    components: list[Component] = field(default_factory=list)  # Parents first, and the spatial before the rest.
    columns: list[Column] = field(default_factory=list)  # The parent's come first.
    timers: list[Named] = field(default_factory=list)
    signals: list[Named] = field(default_factory=list)
    events: list[Named] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    health: float | None = None
    replicates_health: str = ""  # To all, or to the owner.
    destroy_on_death: bool = False
    overlaps: str = "none"  # none, shape or point
    life_span: float = 0.0
    own_hooks: list[str] = field(default_factory=list)
    methods: list[str] = field(default_factory=list)  # Its own, as C++ declares them.
    local_writes: list[str | int] = field(default_factory=list)  # Built-in names, and indices of columns.
    mentions_pawns: bool = False  # In its hook file. It decides only how tickLocal is compiled.

    @property
    def name(self) -> str:
        return self.id.name

    @property
    def unattachable_as(self) -> str:
        """What its actors are, if that keeps them from being attached."""
        body = self.components[0].body
        return "a dynamic body" if body == "dynamic" else f"a {body}" if self.components[0].spec.body else ""

    def lineage(self) -> Iterator["ActorClass"]:
        """This class, then its ancestors."""
        current: ActorClass | None = self
        while current:
            yield current
            current = current.parent

    def implementer(self, hook: str) -> "ActorClass | None":
        """The nearest class of the lineage that lists the hook."""
        return next((cls for cls in self.lineage() if hook in cls.own_hooks), None)

    def visible_columns(self) -> dict[str, int]:
        """The index of each column that a definition or a level can name."""
        return {column.name: index for index, column in enumerate(self.columns) if not column.shadowed}

    def part_hooks(self) -> dict[str, Hook]:
        """The hooks that its parts can have."""
        parts = [column.field for column in self.section("state") if column.field.type.part]
        return {name: hook for part in parts for name, hook in part_hooks(part.name, part.type.kind).items()}

    def section(self, name: str) -> list[Column]:
        return [column for column in self.columns if column.section == name and not column.shadowed]


@dataclass(frozen=True)
class System:
    name: str
    on: str  # authority, client or both
    phase: str
    before: bool = False


def sides(on: str) -> tuple[str, ...]:
    """Where a system or a part runs."""
    return ("authority", "client") if on == "both" else (on,)


@dataclass
class Rules:
    """A game file."""

    name: str
    premade: bool
    file: PurePosixPath  # Relative to the definitions folder, as are `hook_file` and `level`.
    hook_file: PurePosixPath | None
    layers: tuple[str, ...]
    version: int = 1
    level: str = ""
    step_rate: int = 60
    gravity: Value = field(default_factory=lambda: list(GRAVITY))
    seats: int = 8
    online: str = "rollback"
    pawn: ActorClass | None = None
    player_options: dict[str, str] = field(default_factory=lambda: {"spawn": "playerStart", "startTag": ""})
    input: list[Field] = field(default_factory=list)
    controls: list[Value] = field(default_factory=list)
    messages: list[Field] = field(default_factory=list)
    cues: list[Field] = field(default_factory=list)
    globals: list[Field] = field(default_factory=list)
    seat_state: list[Field] = field(default_factory=list)
    parts: list[Field] = field(default_factory=list)
    systems: list[System] = field(default_factory=list)
    hooks: list[str] = field(default_factory=list)

    def part_hooks(self) -> dict[str, Hook]:
        """The hooks that its parts can have."""
        parts = [part for part in self.parts if part.type.part]
        return {name: hook for part in parts for name, hook in part_hooks(part.name, part.type.kind).items()}


@dataclass(frozen=True)
class SharedType:
    """An enum or a struct with a definition of its own."""

    type: Type
    file: PurePosixPath
    doc: str


@dataclass(frozen=True)
class DataTable:
    name: str
    file: PurePosixPath
    doc: str
    fields: tuple[Field, ...]
    rows: dict[Named, dict[str, Value]]  # Each with the fields that it gives.


@dataclass(frozen=True)
class Definitions:
    """What one folder holds."""

    classes: list[ActorClass] = field(default_factory=list)
    rules: Rules | None = None
    types: list[SharedType] = field(default_factory=list)
    tables: list[DataTable] = field(default_factory=list)


def visible_classes(own: list[ActorClass], premade: list[ActorClass]) -> list[ActorClass]:
    """The classes that a game's levels can name, in order of name."""
    by_name = {cls.name: cls for cls in premade + own}
    return [by_name[name] for name in sorted(by_name)]
