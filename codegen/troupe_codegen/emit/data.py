"""The pieces of the files of shared types and data tables, for `data.hpp.j2` and `data.cpp.j2` to put in order."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from .. import cpp_names
from ..field_types import Type
from ..model import DataTable, SharedType
from .cpp_types import nested_types, types_in
from .layout import braces, lay_out


@dataclass(frozen=True)
class DataFile:
    file: PurePosixPath
    doc: str
    types: list[Type]  # Those that it declares.
    table: DataTable | None = None

    def includes(self) -> list[str]:
        """Of shared types. Tables are only declared, since they can name each other."""
        return _headers(each for each in self._used() if each.kind != "row" and each.stem != self.file.stem)

    def table_includes(self) -> list[str]:
        return _headers(self._other_rows())

    def other_tables(self) -> list[str]:
        return sorted({cpp_names.capitalized(row.base) for row in self._other_rows()})

    def all_rows(self) -> str:
        assert self.table
        names = [cpp_names.constant(row.name) for row in self.table.rows]
        kind = f"std::array<troupe::RowName<{cpp_names.capitalized(self.table.name)}>, {len(names)}>"
        return lay_out(braces(names, f"static constexpr {kind} Rows", ";"), 2)

    def _other_rows(self) -> list[Type]:
        return [each for each in self._used() if each.kind == "row" and each.stem != self.file.stem]

    def _used(self) -> list[Type]:
        return [each for type_ in self.types for each in types_in(type_) if each.stem]


def _headers(types: Iterable[Type]) -> list[str]:
    return sorted({f'"{type_.stem}.gen.hpp"' for type_ in types})


def of_type(shared: SharedType) -> DataFile:
    return DataFile(shared.file, shared.doc, nested_types(shared.type, shared.file.stem))


def of_table(table: DataTable) -> DataFile:
    """A row has no defaults in the header, so that a change to one compiles no other file."""
    members = tuple(replace(field, default=field.type.zero()) for field in table.fields)
    return DataFile(table.file, table.doc, nested_types(Type("struct", fields=members, cpp_name="Row")), table)
