"""The schema of a definition. What depends on other files, such as what a class inherits, is left to the generator."""

from collections.abc import Iterable

from ...catalogue import (
    AXIS_WAYS,
    COMPONENTS,
    GAME_HOOKS,
    HOOKS,
    KEYS,
    LAYERS,
    MAX_SEATS,
    ONLINE_MODES,
    PLANE_WAYS,
    SYSTEM_PHASES,
    Setting,
)
from ...field_types import AUDIENCES, KINDS, Type
from ...model import MAX_CAPACITY
from ...part_catalogue import PARTS, Names, Number, Settings
from .forms import (
    Schema,
    array,
    cases,
    described,
    either,
    having,
    integer,
    not_both,
    or_null,
    record,
    ref,
    table,
    words,
)
from .values import common_values, readable, value_of

_FLAG = {"type": "boolean"}
_TEXT = {"type": "string"}
_ROLE = words(("authority", "client", "both"))
_TYPE = described("A kind, or a shared enum or struct.", either(words(KINDS), ref("className")))
_REPLICATE = {"replicate": described("Whose frames have it.", words(AUDIENCES))}
_RENAMED = {"renamedFrom": described("Earlier names, for old files.", either(ref("word"), array(ref("word"))))}


def definition_schema() -> Schema:
    shared = {
        "class": _class(),
        "game": _game(),
        **_data(),
        **_control(),
        "component": _component(),
        "field": _field(),
        "part": _part(),
        "identifier": {"type": "string", "pattern": "^[a-z][A-Za-z0-9_]*$"},
        "className": {"type": "string", "pattern": "^[A-Z][A-Za-z0-9]*$"},
        "binding": described("Reads a prop.", {"type": "string", "pattern": r"^\$"}),
        "renamable": either(ref("identifier"), record({"name": ref("identifier")}, _RENAMED)),
    }
    schema = ref("class")
    for kind in ("game", "enum", "struct", "table"):
        schema = {"if": having(kind), "then": ref(kind), "else": schema}
    return schema | {"$defs": shared | common_values()}


def _list(item: Schema) -> Schema:
    """In a definition, a list or a mapping that is left empty is null."""
    return array(item) | {"type": ["array", "null"]}


def _named(value: Schema) -> Schema:
    return table(ref("identifier"), value) | {"type": ["object", "null"]}


def _hooks(own: Iterable[str]) -> Schema:
    events = "|".join(sorted({event for part in PARTS.values() for event in part.hooks}))
    of_part = {"type": "string", "pattern": rf"^\w+\.({events})$"}
    return described("Those that the .cpp beside this file defines.", _list(either(words(own), of_part)))


def _class() -> Schema:
    # In a subclass, a mapping without a known type may be the new default of an inherited struct or part.
    any_field = {"if": having("type", _TYPE), "then": ref("field")}
    fields = {"props": _named(ref("field")), "state": _named(_part_or(ref("field"))), "cosmetic": _named(ref("field"))}
    keys = {
        "doc": _TEXT,
        "extends": described("One parent, premade or not.", ref("word")),
        "capacity": described("Room beyond the actors that levels place.", integer(0, MAX_CAPACITY)),
        "unique": described("A world can have only one.", _FLAG),
        "components": described('Exactly one spatial component has no "attach": the root.', _named(ref("component"))),
        "props": described("Fields that a level or a spawn may set.", _named(any_field)),
        "state": described("Fields that only hooks set, and parts.", _named(_part_or(any_field))),
        "cosmetic": described("Fields of clientTick, neither hashed nor saved.", _named(any_field)),
        "timers": described("Delivered to onTimer.", _list(ref("renamable"))),
        "signals": described("Taken by onSignal.", _list(ref("identifier"))),
        "events": described("What it emits.", _list(ref("identifier"))),
        "tags": _list(ref("word")),
        "health": described(
            "Initial and maximum.", either(ref("positive"), record({}, {"default": ref("positive")} | _REPLICATE))
        ),
        "destroyOnDeath": _FLAG,
        "overlaps": described("Volumes notice its root shape, or only its position.", {"enum": [True, False, "point"]}),
        "lifeSpan": described("Seconds; 0 is forever.", ref("amount")),
        "hooks": _hooks(HOOKS),
        "methods": described("The C++ declaration of each.", _list(_TEXT)),
        "localWrites": described("What tickLocal may write: fields, position, rotation, velocity.", _list(ref("word"))),
    }
    return record({"actor": ref("className")}, keys | _RENAMED) | {
        "if": having("extends"),
        "else": {"properties": fields},
    }


def _data() -> Schema:
    fields = {"fields": _named(ref("field"))}
    rows = described("Each gives some of the fields.", _named({"type": ["object", "null"]}) | {"minProperties": 1})
    return {
        "enum": record({"enum": ref("className"), "values": array(ref("renamable"), 1)}, {"doc": _TEXT}),
        "struct": record({"struct": ref("className")} | fields, {"doc": _TEXT}),
        "table": record({"table": ref("identifier"), "rows": rows}, {"doc": _TEXT} | fields),
    }


def _part_or(field: Schema) -> Schema:
    return {"if": having("type", words(PARTS)), "then": ref("part"), "else": field}


def _control() -> Schema:
    key = either(words(KEYS), integer(0, 9))
    keys = either(key, _list(key))
    ways = record({}, dict.fromkeys((*AXIS_WAYS, *PLANE_WAYS), ref("keys")))
    sending = record({"keys": ref("keys")}, {"data": {"type": "object"}, "label": _TEXT})
    return {"keys": keys, "control": either({"const": "look"}, ref("keys"), ways, _list(sending))}


def _game() -> Schema:
    player = {"class": ref("className"), "spawn": words(("playerStart", "origin")), "startTag": ref("word")}
    when = {"on": _ROLE, "phase": words(SYSTEM_PHASES), "before": words(SYSTEM_PHASES)}
    system = record({"name": ref("identifier")}, when) | not_both("phase", "before")
    typed = {"if": _TEXT, "then": either(_TYPE, {"const": "button"}), "else": ref("field")}
    keys = {
        "version": described("Recorded in saves.", integer(0, 2**31 - 1)),
        "level": described("Run when no level is given; a path from this file's folder.", ref("word")),
        "stepRate": described("Steps in a second.", integer(1, 1000)),
        "gravity": value_of(Type("vec3", minimum=-1e4, maximum=1e4), []),
        "seats": integer(0, MAX_SEATS),
        "online": described("What a server sends to its clients.", words(ONLINE_MODES)),
        "player": either({"const": "none"}, record({}, player)),
        "layers": described(f"Added to {', '.join(LAYERS)}.", _list(ref("identifier"))),
        "input": described("Added to the standard input.", _named(typed)),
        "controls": described("The keys of each input or message.", _named(ref("control"))),
        "messages": described("The fields of each.", _named(_named(typed))),
        "cues": described("The fields of each.", _named(_named(typed))),
        "globals": _named(ref("field")),
        "seatState": described("Fields of each seat.", _named(ref("field"))),
        "parts": _named(ref("part")),
        "systems": described("Functions that run in each step.", _list(either(ref("identifier"), system))),
        "hooks": _hooks(GAME_HOOKS),
    }
    return record({"game": ref("word")}, keys)


def _field() -> Schema:
    keys = (
        {
            "type": _TYPE,
            "default": True,
            "optional": described("It may be null.", _FLAG),
            "required": described("A level must give this prop.", _FLAG),
            "min": ref("number"),
            "max": ref("number"),
            "maxLength": described("The items of a list, or the bytes of a text.", {"type": "integer", "minimum": 1}),
            "values": described("Of an enum.", _list(ref("renamable"))),
            "of": described(
                "A list's items, a row's table, an actor's or a class's base, or a name's item.",
                either(_TEXT, ref("field")),
            ),
            "fields": described("Of a struct.", _named(ref("field"))),
            "unit": ref("word"),
            "doc": _TEXT,
        }
        | _RENAMED
        | _REPLICATE
    )
    declaration = {"if": {"type": "object"}, "then": either(record({}, keys), ref("vec3"))}
    return described("A default, or a mapping with a type.", declaration)


def _component() -> Schema:
    common = {"type": words(COMPONENTS), "attach": described("Another component.", ref("word"))} | _RENAMED
    by_type = {
        name: record({}, dict.fromkeys(common, True) | {key: _setting(spec) for key, spec in kind.settings.items()})
        for name, kind in COMPONENTS.items()
    }
    rules = [not_both("yaw", "rotation"), *cases("type", by_type)]
    return {"type": ["object", "null"], "properties": common, "allOf": rules}


def _setting(setting: Setting) -> Schema:
    is_closed = setting.choices and setting.choices != LAYERS  # A game adds layers.
    if setting.type.kind == "actor":  # No actor exists yet that a constant could name.
        return described(setting.doc, ref("binding"))
    schema = words(setting.choices) if is_closed else value_of(setting.type, [])
    forms = [or_null(schema) if setting.type.element else schema]
    if setting.uniform:
        forms.append(value_of(Type("float", minimum=setting.type.minimum), []))
    if setting.bindable:
        forms.append(ref("binding"))
    return described(setting.doc, either(*forms)) | (
        {} if setting.default is None else {"default": readable(setting.default)}
    )


def _part() -> Schema:
    common = {"type": words(PARTS), "on": _ROLE, "doc": _TEXT} | _RENAMED
    by_type = {name: _part_settings(part.settings, dict.fromkeys(common, True)) for name, part in PARTS.items()}
    return having("type") | {"properties": common, "allOf": cases("type", by_type)}


def _part_settings(settings: Settings, others: Schema) -> Schema:
    keys: Schema = {}
    for key, spec in settings.items():
        if isinstance(spec, Number):
            keys[key] = value_of(spec.type, []) | ({} if spec.per_seat else {"default": spec.default})
        elif isinstance(spec, Names):
            keys[key] = either(_list(ref("renamable")), _named(_part_settings(spec.settings, _RENAMED)))
        else:
            keys[key] = _list(_part_settings(spec.settings, {}))
    return record({}, others | keys) | {"type": ["object", "null"]}
