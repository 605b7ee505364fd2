"""The pieces of a class's header, for `class.hpp.j2` to put in order."""

import re

from .. import cpp_names
from ..catalogue import HOOKS
from ..field_types import Field, Named, Type
from ..model import ActorClass, Column, DataTable, Definitions, Rules
from . import parts
from .cpp_types import headers_for, literal, nested_types, parameter_type, qualified, type_name
from .declarations import member
from .escape import doc_comment
from .layout import WIDTH, braces, function, lay_out, surround
from .local import LocalMember, local_members, scope_of

IN_CLASS = 2
IN_STRUCT = 4


def include_of(definition: ActorClass | Rules | DataTable) -> str:
    name = f"{definition.file.stem}.gen.hpp"
    premade = definition.id.premade if isinstance(definition, ActorClass) else getattr(definition, "premade", False)
    return f"<troupe/premade/{name}>" if premade else f'"{name}"'


class Header:
    def __init__(self, cls: ActorClass) -> None:
        self.cls = cls
        self.own_columns = {index: column for index, column in enumerate(cls.columns) if column.owner == cls.id}
        self.own_fields = {index: c.field for index, c in self.own_columns.items() if c.is_local}
        self.own_parts = {index: c.field for index, c in self.own_columns.items() if c.field.type.part}

    def base(self) -> str:
        parent = self.cls.parent
        if not parent:
            return "troupe::Actor"
        return parent.name if parent.id.premade == self.cls.id.premade else qualified(parent.id)

    def nested_types(self) -> list[Type]:
        return [nested for column in self.own_columns.values() for nested in nested_types(column.field.type)]

    def includes(self, definitions: Definitions) -> list[str]:
        """Of its parent, and of the data that its fields and methods use."""
        declared = {cpp_names.capitalized(table.name): table.file for table in definitions.tables}
        declared |= {shared.type.cpp_name: shared.file for shared in definitions.types}
        mentioned = {f'"{declared[name].stem}.gen.hpp"' for name in self._mentioned() if name in declared}
        used = headers_for(column.field.type for column in self.own_columns.values())
        return [*([include_of(self.cls.parent)] if self.cls.parent else []), *sorted({*used, *mentioned})]

    def forward_declarations(self, definitions: Definitions, premade: Definitions) -> list[str]:
        """Of the classes that its methods name."""
        names = self._mentioned()
        others = [cls.name for cls in definitions.classes if cls.name in names and cls is not self.cls]
        outer = [cls.name for cls in premade.classes if f"troupe::premade::{cls.name}" in names]
        return [f"class {name};" for name in others] + [f"namespace troupe::premade {{ class {n}; }}" for n in outer]

    def _mentioned(self) -> set[str]:
        text = " ".join(self.cls.methods)
        return {*re.findall(r"\w+", text), *re.findall(r"troupe::premade::\w+", text)}

    def part_includes(self) -> list[str]:
        return parts.includes(list(self.own_parts.values()))

    def part_names(self) -> list[list[str]]:
        """The struct of names of each part that it declares, or adds to."""
        inherited = [column.field for column in self.cls.parent.columns] if self.cls.parent else []
        changed = [c.field for c in self.cls.section("state") if c.field.type.part and c.field not in inherited]
        return [lines for lines in map(parts.names_struct, changed) if lines]

    def part_accessor(self, index: int, field: Field) -> list[str]:
        assert field.type.part
        handle = f"troupe::Stepped<{parts.class_of(field.type.part)}>"
        body = f"return {handle}(Actor::partSite(troupe::detail::fieldColumn({index})));"
        return [*doc_comment(field.doc, IN_CLASS), function(f"{handle} {field.name}() const", [body], IN_CLASS)]

    def defaults(self) -> list[tuple[str, Field]]:
        """The props to which it gives a default of its own, each with its type."""
        return [
            (type_name(column.field.type, scope_of(column, self.cls)), column.field)
            for index, column in self._props().items()
            if _giver_of_default(self.cls, index) is self.cls
        ]

    def default_values(self) -> list[str]:
        lines = []
        for index, column in self._props().items():
            if _giver_of_default(self.cls, index) is self.cls:
                field, scope = column.field, qualified(column.owner) + "::"
                start = f"constinit const {type_name(field.type, scope)} {self.cls.name}::Defaults_::{field.name} = "
                lines.append(lay_out(surround(start, literal(field.default, field.type, scope), ";"), 0))
        return lines

    def props(self) -> list[str]:
        required = [column.name for column in self.cls.section("props") if column.field.required]
        lines = ["troupe::detail::Omitted omitted_{};"] if required else []
        for index, column in self._props().items():
            giver = _giver_of_default(self.cls, index)
            initial = f"{'' if giver is self.cls else qualified(giver.id) + '::'}Defaults_::{column.name}"
            if column.field.required:  # Its default notes that it was used.
                initial = f"omitted_.note({required.index(column.name)}, {initial})"
            lines += member(column.field, scope_of(column, self.cls), initial)
        return lines

    def _props(self) -> dict[int, Column]:
        return {i: c for i, c in enumerate(self.cls.columns) if c.section == "props" and not c.shadowed}

    def column(self, index: int, field: Field) -> str:
        declaration = f"static constexpr troupe::Column<{type_name(field.type)}> {field.name} ="
        value = f"troupe::detail::fieldColumn({index});"
        fits = IN_STRUCT + len(f"{declaration} {value}") <= WIDTH
        return declaration + (" " if fits else "\n" + " " * (IN_STRUCT + 4)) + value

    def added_names(self) -> dict[str, list[str]]:
        """The timers, signals and events that the class adds, by the name of the struct that holds them."""
        inherited = _names(self.cls.parent) if self.cls.parent else {}
        added = {
            struct: [named.name for named in names if named not in inherited.get(struct, [])]
            for struct, names in _names(self.cls).items()
        }
        return {struct: names for struct, names in added.items() if names}

    def local(self) -> list[LocalMember]:
        return local_members(self.cls) if "tickLocal" in self.cls.own_hooks else []

    def local_conversion(self) -> str | None:
        ancestor = self.cls.parent.implementer("tickLocal") if self.cls.parent else None
        if not ancestor:
            return None
        shared = [member.name for member in self.local()[: len(local_members(ancestor))]]
        return function("operator Super::Local() const", [braces(shared, "return ", ";")], IN_STRUCT)

    def accessors(self, field: Field) -> list[str]:
        column = f"Columns::{field.name}"
        setter = f"void {cpp_names.setter(field.name)}({parameter_type(field.type)} value)"
        return [
            *doc_comment(field.doc, IN_CLASS),
            function(f"{type_name(field.type)} {field.name}() const", [f"return Actor::get({column});"], IN_CLASS),
            function(setter, [f"Actor::set({column}, value);"], IN_CLASS),
        ]

    def set_props(self) -> str:
        names = [column.name for column in self.cls.section("props")]
        head = f"void setProps(const Props&{' props' if names else ''})"
        return function(head, [f"{cpp_names.setter(name)}(props.{name});" for name in names], IN_CLASS)

    def hook(self, name: str) -> str:
        if name not in HOOKS:
            return parts.hook_declaration(name, self.cls.part_hooks()[name])
        hook = HOOKS[name]
        return f"{'static ' if hook.static else ''}{hook.result} {name}({', '.join(hook.parameters)});"


def _giver_of_default(cls: ActorClass, index: int) -> ActorClass:
    """The farthest ancestor from which on a column's default has stayed the same. Its text tells 0.0 from -0.0."""
    default = repr(cls.columns[index].field.default)
    while cls.parent and index < len(cls.parent.columns) and repr(cls.parent.columns[index].field.default) == default:
        cls = cls.parent
    return cls


def _names(cls: ActorClass) -> dict[str, list[Named]]:
    return {"Timers": cls.timers, "Signals": cls.signals, "Events": cls.events}
