"""Reads the definitions that hold only data: shared enums and structs, and data tables."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from .. import cpp_names
from ..faults import quoted
from ..field_types import UNKNOWN, Named, Type, Value
from ..model import DataTable, SharedType
from ..read.folder import Source
from ..read.node import Node
from .declarations import read_doc, read_members, read_type
from .names import check_class_name, check_constants, check_identifier, read_renamed_from
from .scope import Scope
from .values import read_value

#: The keys of each kind of definition, besides its own and "doc".
DATA_KEYS = {"enum": ("values",), "struct": ("fields",), "table": ("fields", "rows")}


def data_kind(source: Source) -> str | None:
    """Its key in DATA_KEYS, if it is such a definition."""
    keys = source.root.value if isinstance(source.root.value, dict) else {}
    return None if "actor" in keys or "game" in keys else next((kind for kind in DATA_KEYS if kind in keys), None)


def read_data(
    sources: list[Source], classes: Mapping[str, tuple[str, ...]], own_classes: set[str]
) -> tuple[Scope, list[SharedType], list[DataTable]]:
    """With what the classes and the game file can then name."""
    taken = set(own_classes)  # The names of the global namespace.
    drafts = [_Draft(source, taken) for source in sources]
    tables = [draft for draft in drafts if draft.kind == "table" and draft.name]
    types = _SharedTypes({draft.name: draft for draft in drafts if draft.kind != "table" and draft.name}, taken)
    scope = types.scope = Scope(classes, types, {draft.name: _row_type(draft) for draft in tables})
    shared = [SharedType(types[name], draft.source.file, draft.doc) for name, draft in types.drafts.items()]
    return scope, shared, [_read_table(draft, scope) for draft in tables]


class _Draft:
    """A definition of which only the name has been read. That is empty if it is faulty."""

    def __init__(self, source: Source, taken: set[str]) -> None:
        self.source = source
        self.kind = data_kind(source) or ""
        self.entries = source.root.called(f"this {self.kind}").entries((self.kind, "doc", *DATA_KEYS[self.kind]))
        self.doc = read_doc(self.entries)
        node = self.entries[self.kind]
        self.place = node.place
        self.name = node.string("a name") or ""
        if not isinstance(node.value, str):
            return
        cpp_name = cpp_names.capitalized(self.name)
        if self.kind == "table":
            check_identifier(self.name, node.place, "table", cpp_names.reserved_table_names())
        else:
            check_class_name(self.name, node.place, self.kind)
        if cpp_name in taken:
            node.place.report(f"another definition is called {quoted(cpp_name)} in C++; rename one")
            self.name = ""
        taken.add(cpp_name)


class _SharedTypes(Mapping[str, Type]):
    """Reads each when it is first asked for, since a struct can hold others."""

    def __init__(self, drafts: dict[str, _Draft], taken: set[str]) -> None:
        self.drafts = drafts
        self.scope = Scope()
        self._taken = taken
        self._read: dict[str, Type | None] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self.drafts)

    def __len__(self) -> int:
        return len(self.drafts)

    def __contains__(self, name: object) -> bool:
        return name in self.drafts

    def __getitem__(self, name: str) -> Type:
        draft = self.drafts[name]
        if name not in self._read:
            self._read[name] = None
            keys = {key: node for key, node in draft.entries.items() if key in DATA_KEYS[draft.kind]}
            whole = draft.source.root.called(name)
            type_ = read_type(whole, {"type": Node(draft.kind, draft.place)} | keys, self.scope)
            self._taken.discard(name)
            self._read[name] = _declared_in(cpp_names.name_types(type_, name, self._taken), draft.source.file.stem)
        if (read := self._read[name]) is None:
            draft.place.report(f"{name} holds itself")
        return read or Type(UNKNOWN)


def _declared_in(type_: Type, stem: str) -> Type:
    """With all the enums and structs in it that no other definition declares."""
    if type_.stem:
        return type_
    return replace(
        type_,
        stem=stem if type_.cpp_name else "",
        element=type_.element and _declared_in(type_.element, stem),
        fields=tuple(replace(member, type=_declared_in(member.type, stem)) for member in type_.fields),
    )


def _rows(draft: _Draft) -> dict[str, Node]:
    return draft.entries["rows"].entries() if "rows" in draft.entries else {}


def _row_type(draft: _Draft) -> Type:
    rows = tuple(Named(name, node.key_place, read_renamed_from(node.entries())) for name, node in _rows(draft).items())
    for row in rows:
        check_identifier(row.name, row.place, "row")
    check_constants(rows, "row")
    if not rows:
        draft.place.report('a table needs "rows", with at least one')
    return Type("row", base=draft.name, values=rows, stem=draft.source.file.stem)


def _read_table(draft: _Draft, scope: Scope) -> DataTable:
    taken = {"Row", "Rows", cpp_names.capitalized(draft.name)}
    fields = tuple(
        replace(field, type=cpp_names.name_types(field.type, cpp_names.capitalized(field.name), taken))
        for field in (read_members(draft.entries["fields"], scope) if "fields" in draft.entries else ())
    )
    by_name = {field.name: field for field in fields}
    if clash := by_name.get("renamedFrom"):
        clash.place.report('the field name "renamedFrom" is reserved; choose another')
    rows: dict[Named, dict[str, Value]] = {}
    for row, node in zip(scope.tables[draft.name].values, _rows(draft).values(), strict=True):
        given = {key: entry for key, entry in node.entries([*by_name, "renamedFrom"]).items() if key in by_name}
        rows[row] = {key: read_value(n, by_name[key].type, scope, by_name[key].default) for key, n in given.items()}
    return DataTable(draft.name, draft.source.file, draft.doc, fields, rows)
