"""The members of `Client`, the view that client-side code gets."""

from .. import cpp_names
from ..model import ActorClass, Column
from .cpp_types import parameter_type, type_name
from .layout import function
from .local import scope_of

IN_CLIENT = 4


def has_client(cls: ActorClass) -> bool:
    seen = (column for column in cls.columns if column.section == "cosmetic" or column.field.replicate)
    return "clientTick" in cls.own_hooks or any(column.owner == cls.id for column in seen)


def client_accessors(cls: ActorClass) -> list[str]:
    """For the fields that no ancestor's Client has. Only a cosmetic one has a setter."""
    ancestor = next((other for other in cls.lineage() if other is not cls and has_client(other)), None)
    covered = len(ancestor.columns) if ancestor else 0
    return [
        line
        for index, column in enumerate(cls.columns)
        if index >= covered and not column.shadowed and not column.field.type.part
        for line in _accessors(column, index, cls)
    ]


def _accessors(column: Column, index: int, cls: ActorClass) -> list[str]:
    name, type_ = column.field.name, type_name(column.field.type, scope_of(column, cls))
    if column.section != "cosmetic":
        return [function(f"{type_} {name}() const", [f"return ClientActor::get(Columns::{name});"], IN_CLIENT)]
    # Its key is not in Columns, where hooks could reach it.
    key = f"troupe::detail::fieldColumn({index})"
    setter = f"void {cpp_names.setter(name)}({parameter_type(column.field.type)} value)"
    return [
        function(f"{type_} {name}() const", [f"return ClientActor::get<{type_}>({key});"], IN_CLIENT),
        function(setter, [f"ClientActor::setCosmetic<{type_}>({key}, value);"], IN_CLIENT),
    ]
