"""The members of `Local`, the row that tickLocal gets."""

from dataclasses import dataclass

from ..catalogue import LOCAL_BUILT_INS
from ..model import ActorClass, Column
from .cpp_types import qualified, type_name


@dataclass(frozen=True)
class LocalMember:
    name: str
    type: str
    column: str
    writable: bool


def scope_of(column: Column, cls: ActorClass) -> str:
    """What qualifies, inside a class, the names that come with one of its columns."""
    return "" if column.owner == cls.id else qualified(column.owner) + "::"


def local_members(cls: ActorClass) -> list[LocalMember]:
    members = [
        LocalMember(name, type_, f"Columns::{name}", name in cls.local_writes)
        for name, type_ in LOCAL_BUILT_INS.items()
    ]
    for index, column in enumerate(cls.columns):
        if not column.is_local:
            continue
        scope = scope_of(column, cls)
        members.append(
            LocalMember(
                name=column.name.replace(".", "_"),
                type=type_name(column.field.type, scope),
                column=f"{scope if column.shadowed else ''}Columns::{column.field.name}",
                writable=index in cls.local_writes,
            )
        )
    return members
