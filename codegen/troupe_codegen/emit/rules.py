"""The pieces of a game file's header and source, for `rules.hpp.j2` and `rules.cpp.j2` to put in order."""

from .. import cpp_names
from ..catalogue import GAME_HOOKS, LAYERS
from ..field_types import Field, Type
from ..model import Rules, System, sides
from ..part_catalogue import part_hooks
from . import parts
from .cpp_types import headers_for, literal, nested_types, qualified, scalar_literal, type_name
from .description import field_description, rows, strings, value_code
from .escape import cpp_string
from .layout import Code, braces, designated, lay_out

CONTEXTS = {"authority": "Context", "client": "ClientContext"}


def namespace_of(rules: Rules) -> str:
    return "troupe::premade::game" if rules.premade else "game"


def _declared_fields(rules: Rules) -> list[Field]:
    return [*rules.messages, *rules.input, *rules.globals, *rules.seat_state, *rules.cues]


def includes(rules: Rules) -> list[str]:
    return headers_for(field.type for field in _declared_fields(rules))


def declared_types(rules: Rules) -> list[Type]:
    return [nested for field in _declared_fields(rules) for nested in nested_types(field.type)]


def names_of(type_: Type, rules: Rules) -> dict[str, str]:
    """If it is the struct of a message or a cue: the function that gives its name, and that name."""
    kinds = {"messageNameOf": rules.messages, "cueNameOf": rules.cues}
    return {kind: f.name for kind, fields in kinds.items() for f in fields if f.type.cpp_name == type_.cpp_name}


def keys(rules: Rules) -> dict[str, list[tuple[str, str]]]:
    """For each namespace of keys, the doc and the declaration of each."""
    module = f"troupe::detail::Module::{'premade' if rules.premade else 'game'}"

    def declare(template: str, fields: list[Field], place: str) -> list[tuple[str, str]]:
        return [
            (field.doc, f"inline constexpr troupe::{template}<{_key_type(field)}> {field.name}{{{place % index}}};")
            for index, field in enumerate(fields)
        ]

    column = module + ", troupe::detail::ColumnIndex{%d}"
    return {
        "input": declare("Input", rules.input, "troupe::detail::inputColumn(%d)"),
        "globals": declare("Global", rules.globals, column),
        "seatState": declare("SeatField", rules.seat_state, column),
        "parts": [(part.doc, _part_key(part, rules)) for part in rules.parts],
    }


def _sides(part: Field) -> tuple[str, ...]:
    assert part.type.part
    return sides(part.type.part.on)


def _part_columns(rules: Rules) -> list[tuple[Field, str]]:
    """A part has a column for each side that it is on."""
    return [(part, side) for part in rules.parts for side in _sides(part)]


def _part_key(part: Field, rules: Rules) -> str:
    assert part.type.part
    template = {"authority": "PartKey", "client": "ClientPartKey", "both": "TwinPartKey"}[part.type.part.on]
    columns = [f"troupe::detail::ColumnIndex{{{i}}}" for i, (of, _) in enumerate(_part_columns(rules)) if of is part]
    value = columns[0] if len(columns) == 1 else ", ".join(f"{{{column}}}" for column in columns)
    return f"inline constexpr troupe::{template}<{parts.class_of(part.type.part)}> {part.name}{{{value}}};"


def layer_bits(rules: Rules) -> dict[str, int]:
    return {name: bit for bit, name in enumerate(rules.layers, len(LAYERS))}


def _key_type(field: Field) -> str:
    return "troupe::Button" if field.type.kind == "button" else type_name(field.type)


def functions(rules: Rules) -> list[str]:
    """The declarations of its hooks and systems."""
    own = [
        f"{hook.result} {name}({', '.join(hook.parameters)});"
        for name, hook in GAME_HOOKS.items()
        if name in rules.hooks
    ]
    of_parts = [
        parts.hook_declaration(name, hook, CONTEXTS[side])
        for part, side in _part_columns(rules)
        for name, hook in part_hooks(part.name, part.type.kind).items()
        if name in rules.hooks
    ]
    return (
        own
        + of_parts
        + [f"void {s.name}(troupe::{CONTEXTS[side]}& ctx);" for s in rules.systems for side in sides(s.on)]
    )


def rules_definition(rules: Rules) -> str:
    player = {
        "pawn": f"&{qualified(rules.pawn.id)}::classInfo()" if rules.pawn else None,
        "options": braces(f"{{{cpp_string(key)}, {cpp_string(word)}}}" for key, word in rules.player_options.items()),
    }
    members = {
        "name": cpp_string(rules.name),
        "version": scalar_literal(rules.version),
        "level": f"TROUPE_DEFINITIONS {cpp_string('/' + rules.level)}" if rules.level else None,
        "stepRate": scalar_literal(rules.step_rate),
        "gravity": literal(rules.gravity, Type("vec3")),
        "seats": scalar_literal(rules.seats),
        "sendsFrames": "true" if rules.online == "frames" else None,
        "player": braces(designated(player), "rt::PlayerDefinition"),  # With bare braces, g++ 12 warns falsely.
        "layers": strings(rules.layers),
        "input": _fields(rules.input),
        "controls": value_code(rules.controls),
        "messages": _fields(rules.messages),
        "cues": _fields(rules.cues),
        "globals": _fields(rules.globals),
        "seatState": _fields(rules.seat_state),
        "parts": rows([_part(part, side, rules) for part, side in _part_columns(rules)]),
        "systems": rows([_system(system) for system in rules.systems]),
        "hooks": rows(designated({hook: hook for hook in rules.hooks if hook in GAME_HOOKS})),
    }
    return lay_out(braces(designated(members), "static const rt::RulesDefinition rules", ";", always_broken=True), 2)


def _fields(fields: list[Field]) -> Code | None:
    return rows([field_description(field, field.name, None, field.renamed_from) for field in fields])


def _part(part: Field, side: str, rules: Rules) -> Code:
    def callback(event: str) -> Code | None:
        hook = f"{part.name}.{event}"
        arguments = f"{cpp_string(hook)}, {cpp_names.hook_function(hook)}"
        return f"rt::partHook<troupe::{CONTEXTS[side]}>({arguments})" if hook in rules.hooks else None

    if side == "client":
        return field_description(part, f"{part.name}.client", "cosmetic", (), callback)
    return field_description(part, part.name, None, part.renamed_from, callback)


def _system(system: System) -> Code:
    members: dict[str, Code | None] = {
        "name": cpp_string(system.name),
        "phase": f"troupe::Phase::{system.phase}",
        "before": "true" if system.before else None,
    }
    return braces(designated(members | dict.fromkeys(sides(system.on), f"game::{system.name}")))
