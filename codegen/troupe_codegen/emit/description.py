"""The `ClassDefinition` by which the runtime knows a class."""

from collections.abc import Callable, Iterable, Sequence

from .. import cpp_names
from ..catalogue import HOOKS
from ..field_types import KINDS, Field, Named, Type, Value
from ..model import ActorClass, Binding, Component, DataTable
from .cpp_types import qualified, scalar_literal, table_struct
from .escape import cpp_string
from .layout import Code, Group, braces, designated, lay_out, surround
from .local import local_members
from .parts import part_type


def class_definition(cls: ActorClass) -> str:
    members = designated(
        {
            "name": cpp_string(cls.name),
            "doc": text(cls.doc),
            "parent": "&Super::classInfo()" if cls.parent else None,
            "renamedFrom": strings(cls.renamed_from),
            "capacity": str(cls.capacity),
            "unique": "true" if cls.unique else None,
            "unattachableAs": text(cls.unattachable_as),
            "components": rows(_inheriting(cls, "components", _components)),
            "fields": rows(_inheriting(cls, "fields", _columns)),
            "timers": braces(map(_named, cls.timers)) if cls.timers else None,
            "signals": strings(signal.name for signal in cls.signals),
            "events": strings(event.name for event in cls.events),
            "tags": strings(cls.tags),
            "health": scalar_literal(cls.health) if cls.health else None,
            "replicatesHealth": _audience(cls.replicates_health),
            "destroyOnDeath": "true" if cls.destroy_on_death else None,
            "overlaps": f"rt::Presence::{cls.overlaps}" if cls.overlaps != "none" else None,
            "lifeSpan": scalar_literal(cls.life_span) if cls.life_span else None,
            "localWrites": _local_writes(cls),
            "hooks": rows(designated({hook: _dispatcher(hook, cls) for hook in cls.own_hooks if hook in HOOKS})),
        }
    )
    start = "static const troupe::ClassInfo info(rt::ClassDefinition"
    return lay_out(braces(members, start, ");", always_broken=True), indent=2)


def _inheriting(cls: ActorClass, member: str, describe: Callable[[ActorClass], list[Code]]) -> list[Code]:
    """What the class leaves as it is comes from its parent's source, so that a change there compiles no other."""
    inherited = {code: index for index, code in enumerate(describe(cls.parent))} if cls.parent else {}
    return [
        f"Super::classInfo().definition().{member}[{inherited[code]}]" if code in inherited else code
        for code in describe(cls)
    ]


def _components(cls: ActorClass) -> list[Code]:
    return [_component(component, cls) for component in cls.components]


def _columns(cls: ActorClass) -> list[Code]:
    return [_column(cls, index) for index in range(len(cls.columns))]


def _audience(word: str) -> Code | None:
    return f"rt::Audience::{word}" if word else None


def table_definition(table: DataTable) -> str:
    members = {
        "name": cpp_string(table.name),
        "doc": text(table.doc),
        "fields": rows([field_description(field, field.name, None, field.renamed_from) for field in table.fields]),
        "rows": braces(map(_named, table.rows)),
        "values": rows([value_code(dict(given)) for given in table.rows.values()]),
    }
    return lay_out(braces(designated(members), "static const rt::TableDefinition table", ";", always_broken=True), 2)


def text(words: str) -> Code | None:
    return cpp_string(words) if words else None


def strings(texts: Iterable[str]) -> Code | None:
    literals = [cpp_string(words) for words in texts]
    return braces(literals) if literals else None


def rows(items: Sequence[Code]) -> Code | None:
    return braces(items, always_broken=True) if items else None


def _named(named: Named) -> Code:
    return braces(designated({"name": cpp_string(named.name), "renamedFrom": strings(named.renamed_from)}))


def _pairs(pairs: dict[str, Code]) -> list[Code]:
    return [surround(f"{{{cpp_string(key)}, ", code, "}") for key, code in pairs.items()]


def _component(component: Component, cls: ActorClass) -> Code:
    settings = _pairs({key: value_code(v) for key, v in component.settings().items() if not isinstance(v, Binding)})
    bindings = _pairs({key: cpp_string(cls.columns[index].name) for key, index in component.bindings().items()})
    named = {key: setting.refers_to for key, setting in component.spec.settings.items() if setting.refers_to}
    references = _pairs({key: f"rt::Referent::{kind}" for key, kind in named.items()})
    members = {
        "name": cpp_string(component.name),
        "type": cpp_string(component.type),
        "attach": text(component.attach),
        "renamedFrom": strings(component.renamed_from),
        "settings": braces(settings) if settings else None,
        "bindings": braces(bindings) if bindings else None,
        "references": braces(references) if references else None,
    }
    return braces(designated(members))


def _column(cls: ActorClass, index: int) -> Code:
    column = cls.columns[index]

    def callback(event: str) -> Code | None:
        """That of the nearest class which lists the hook, and means this part by its name."""
        hook = f"{column.field.name}.{event}"
        for owner in cls.lineage():
            if hook in owner.own_hooks and owner.visible_columns().get(column.field.name) == index:
                return f"rt::partHook({cpp_string(hook)}, &{qualified(owner.id)}::{cpp_names.hook_function(hook)})"
        return None

    if column.shadowed:
        section = "cosmetic" if column.section == "cosmetic" else "state"
        return field_description(column.field, column.name, section, (), callback)
    return field_description(column.field, column.name, column.section, column.field.renamed_from, callback)


def field_description(
    field: Field,
    name: str,
    section: str | None,
    renamed_from: tuple[str, ...],
    callback: Callable[[str], Code | None] = lambda _: None,
) -> Code:
    """`callback` is for a part, and gives the expression for one of its hooks."""
    members = {
        "name": cpp_string(name),
        "type": part_type(field, callback, value_code) if field.type.part else _type(field.type),
        "initial": None if field.type.part else value_code(field.default),
        "section": f"rt::Section::{section}" if section else None,
        "doc": text(field.doc),
        "renamedFrom": strings(renamed_from),
        "unit": text(field.unit),
        "required": "true" if field.required else None,
        "replicate": _audience(field.replicate),
    }
    return braces(designated(members))


def _type(type_: Type) -> Code:
    if type_.kind == "button":
        return "rt::buttonType()"
    bounds = {"atLeast": type_.minimum, "atMost": type_.maximum}
    limits = "".join(f".{call}({_scalar(bound)})" for call, bound in bounds.items() if bound is not None)
    return surround("rt::Type", _construction(type_), limits + (".orNull()" if type_.optional else ""))


def _construction(type_: Type) -> Code:
    if type_.element:
        return Group("::list(", (_type(type_.element), str(type_.max_length)), ")")
    match type_.kind:
        case "text":
            return f"::text({type_.max_length})"
        case "enum":
            return braces(map(_named, type_.values), "::enumeration(", ")")
        case "name" if type_.is_item:
            return "::itemName()"
        case "row":
            return f"::row({table_struct(type_.base)}::definition_)"
        case "actor":
            return f"::actor({text(type_.base) or ''})"
        case "class":
            return f"::actorClass({text(type_.base) or ''})"
        case "struct":
            return braces(
                [field_description(f, f.name, None, f.renamed_from) for f in type_.fields], "::structure(", ")"
            )
    return f"(rt::Kind::{KINDS[type_.kind].runtime})"


def value_code(value: Value) -> Code:
    if value is None:
        return "nullptr"
    if isinstance(value, list):
        return braces(map(value_code, value), "troupe::Value::list(", ")")
    if isinstance(value, dict):
        return braces(_pairs({key: value_code(member) for key, member in value.items()}), "troupe::Value::map(", ")")
    return _scalar(value)


def _scalar(value: bool | float | str) -> str:
    """Whether a large literal is a `long` or a `long long` depends on the platform, so it is given its type."""
    is_large = isinstance(value, int) and abs(value) >= 2**31
    return f"std::int64_t{{{scalar_literal(value)}}}" if is_large else scalar_literal(value)


def _local_writes(cls: ActorClass) -> Code | None:
    columns = [member.column for member in local_members(cls) if member.writable]
    return braces(columns) if columns and "tickLocal" in cls.own_hooks else None


def _dispatcher(hook: str, cls: ActorClass) -> Code:
    if hook == "tick":
        return f"rt::tickOne<{cls.name}>"
    if hook == "clientTick":
        return f"rt::clientTickLoop<{cls.name}>"
    if hook == "tickLocal":
        accesses = [f"rt::{'writes' if m.writable else 'reads'}({m.column})" for m in local_members(cls)]
        return Group(f"rt::tickLocalLoop{'ByPawns' if cls.mentions_pawns else ''}<", (cls.name, *accesses), ">")
    return f"rt::hook<&{cls.name}::{hook}>"
