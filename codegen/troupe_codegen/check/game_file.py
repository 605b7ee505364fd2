"""Reads the game file: a game's settings, its inputs, messages and fields, and its hooks and systems."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from .. import cpp_names, reserved
from ..catalogue import GAME_HOOKS, LAYERS, MAX_SEATS, ONLINE_MODES, STANDARD_INPUTS, SYSTEM_PHASES
from ..faults import quoted
from ..field_types import KINDS, UNKNOWN, Field, Type
from ..model import ActorClass, Rules, System
from ..part_catalogue import BUILT_IN_PARTS
from ..read.folder import Source
from ..read.node import Node
from .behaviour import read_hooks
from .controls import read_controls
from .declarations import read_field
from .names import check_identifier, check_renames, read_constants, read_word
from .parts import read_part
from .scope import Scope
from .values import read_integer, read_value

GAME_KEYS = (
    *("game", "version", "level", "stepRate", "gravity", "seats", "online", "player", "layers"),
    *("input", "controls", "messages", "cues", "globals", "seatState", "parts", "systems", "hooks"),
)
INPUT_KINDS = ("bool", "int", "float", "vec2", "vec3", "quat", "enum")
MAX_LAYERS = 32
MAX_MESSAGE_BYTES = 2048


def split_sources(sources: list[Source]) -> tuple[Source | None, list[Source]]:
    """The game file, if there is one, and the files of the classes."""
    games = [source for source in sources if _is_game(source)]
    for second in games[1:]:
        second.root.place.report(f"there can be only one game file, and the first is {games[0].root.place}")
    return (games[0] if games else None), [source for source in sources if not _is_game(source)]


def _is_game(source: Source) -> bool:
    return isinstance(source.root.value, dict) and "game" in source.root.value and "actor" not in source.root.value


def read_layers(source: Source | None) -> tuple[str, ...]:
    """These are read first, since classes name them."""
    node = source.root.entries().get("layers") if source else None
    layers = tuple(named.name for named in read_constants(node, "layer", (*LAYERS, "all"))) if node else ()
    if node and len(LAYERS) + len(layers) > MAX_LAYERS:
        node.expected(f"a list of at most {MAX_LAYERS - len(LAYERS)}")
    return layers


def read_rules(
    source: Source,
    folder: Path,
    classes: list[ActorClass],
    scope: Scope,
    layers: tuple[str, ...],
    *,
    premade: bool = False,
) -> Rules:
    """`classes` are all that the game can name."""
    entries = source.root.called("a game file").entries(GAME_KEYS)
    by_name = {cls.name: cls for cls in classes}
    rules = Rules(read_word(entries["game"]) or "", premade, source.file, source.hook_file, layers)
    _read_settings(rules, entries, folder)
    _read_player(rules, entries.get("player"), by_name)
    _read_fields(rules, entries, scope)
    rules.controls = read_controls(entries.get("controls"), rules, scope)
    _read_code(rules, entries)
    if "canSee" in rules.hooks and rules.online != "frames":
        entries["hooks"].place.report('"canSee" needs "online: frames", since with rollback each client has all actors')
    return rules


def _read_settings(rules: Rules, entries: dict[str, Node], folder: Path) -> None:
    if node := entries.get("version"):
        rules.version = read_integer(node, 0, 2**31 - 1) or 0
    if node := entries.get("stepRate"):
        rules.step_rate = read_integer(node, 1, 1000) or 1
    if node := entries.get("seats"):
        rules.seats = read_integer(node, 0, MAX_SEATS) or 0
    if node := entries.get("online"):
        rules.online = node.choice(ONLINE_MODES, "online mode") or "frames"
    if node := entries.get("gravity"):
        rules.gravity = read_value(node, Type("vec3", minimum=-1e4, maximum=1e4), Scope())
    if (node := entries.get("level")) and (path := read_word(node)):
        rules.level = str(rules.file.parent / path)
        if Path(path).is_absolute() or not (folder / rules.level).is_file():
            node.expected("the path of a level, from this file's folder")


def _read_player(rules: Rules, node: Node | None, classes: dict[str, ActorClass]) -> None:
    if node and node.value == "none":
        return
    if node and not isinstance(node.value, dict):
        node.expected("none, or a mapping such as {class: Hero}")
        return
    entries = node.entries(("class", "spawn", "startTag")) if node else {}
    rules.pawn = classes.get((entries["class"].choice(classes, "class") or "") if "class" in entries else "Player")
    if "spawn" in entries:
        rules.player_options["spawn"] = entries["spawn"].choice(("playerStart", "origin"), "spawn value") or ""
    if "startTag" in entries:
        rules.player_options["startTag"] = read_word(entries["startTag"]) or ""


def _read_fields(rules: Rules, entries: dict[str, Node], scope: Scope) -> None:
    type_names = set(scope.classes)  # Types are declared where they would hide a class of the same name.

    def section(key: str, what: str, read: Callable[[str, Node, Scope], Field]) -> list[Field]:
        fields = []
        for name, node in (entries[key].entries() if key in entries else {}).items():
            check_identifier(name, node.key_place, what, reserved.CPP_NAMES)
            field = read(name, node, scope)
            fields.append(
                replace(field, type=cpp_names.name_types(field.type, cpp_names.capitalized(name), type_names))
            )
        check_renames(fields, what)
        return fields

    rules.messages = section("messages", "message", _read_message)
    rules.input = section("input", "input", _read_input)
    rules.globals = section("globals", "global", partial(read_field, audiences=("all",)))
    rules.seat_state = section("seatState", "field", partial(read_field, audiences=("owner",)))
    rules.cues = section("cues", "cue", _read_message)
    rules.parts = section("parts", "part", lambda name, node, _: _read_game_part(name, node, rules.seats))


def _read_game_part(name: str, node: Node, seats: int) -> Field:
    part = read_part(name, node, seats)
    if name in BUILT_IN_PARTS and part.type.kind not in (name, UNKNOWN):
        node.key_place.report(f"every world has the part {quoted(name)}, of that type; choose another name")
    elif name == "inventory" and isinstance(node.value, dict) and "owners" in node.value:
        node.value["owners"].key_place.report("the owners of the world's inventory are the game's seats")
    return part


def _read_typed(name: str, node: Node, scope: Scope) -> Field:
    """Here a bare word is a type rather than a default, as in `card: int`."""
    if isinstance(node.value, str):
        node = replace(node, value={"type": node})
    return read_field(name, node, scope)


def _read_input(name: str, node: Node, scope: Scope) -> Field:
    if name in STANDARD_INPUTS:
        node.key_place.report(f"every game has the input {quoted(name)} already")
    kind = node.choice(("button", *INPUT_KINDS, *scope.types), "input type") if isinstance(node.value, str) else ""
    if kind in ("button", None):
        return Field(name, Type(kind or UNKNOWN), None, node.key_place)
    field = _read_typed(name, node, scope)
    if field.type.optional or (field.type.kind in KINDS and field.type.kind not in INPUT_KINDS):
        node.place.report(f"an input must be a button, or of one of the types {', '.join(INPUT_KINDS)}; use a message")
    return field


def _read_message(name: str, node: Node, scope: Scope) -> Field:
    """Or a cue."""
    members = tuple(_read_typed(key, entry, scope) for key, entry in node.entries().items())
    for member in members:
        check_identifier(member.name, member.place, "field", reserved.CPP_NAMES)
    check_renames(members, "field")
    type_ = Type("struct", fields=members)
    if type_.packed_size() > MAX_MESSAGE_BYTES:
        node.key_place.report(f"{quoted(name)} takes {type_.packed_size()} bytes, more than {MAX_MESSAGE_BYTES}")
    return Field(name, type_, type_.zero(), node.key_place)


def _read_code(rules: Rules, entries: dict[str, Node]) -> None:
    for item in entries["systems"].items() if "systems" in entries else []:
        system = _read_system(item)
        if system and any(system.name == other.name for other in rules.systems):
            item.place.report(f"{quoted(system.name)} is listed twice")
        elif system:
            rules.systems.append(system)
    if node := entries.get("hooks"):
        rules.hooks = read_hooks(node, [*GAME_HOOKS, *rules.part_hooks()], [system.name for system in rules.systems])
    functions = [*rules.hooks, *(system.name for system in rules.systems)]
    if functions and not rules.hook_file and not rules.premade:
        entries["hooks" if rules.hooks else "systems"].key_place.report(
            f"there is no {quoted(rules.file.stem + '.cpp')} beside this file to define {', '.join(functions)}"
        )


def _read_system(node: Node) -> System | None:
    entries = node.entries(("name", "on", "phase", "before")) if isinstance(node.value, dict) else {"name": node}
    if "name" not in entries:
        node.place.report('a system needs a "name"')
        return None
    if not (name := read_word(entries["name"])):
        return None
    check_identifier(name, entries["name"].place, "system", reserved.SYSTEM_NAMES)
    on = entries["on"].choice(("authority", "client", "both"), "role") if "on" in entries else None
    key = "before" if "before" in entries else "phase"
    phase = entries[key].choice(SYSTEM_PHASES, "phase") if key in entries else None
    if phase and on == "client":
        entries[key].key_place.report(f"a system on the client runs after the step, and takes no {quoted(key)}")
    elif key == "before" and "phase" in entries:
        entries[key].key_place.report('give "phase" or "before", not both')
    return System(name, on or "authority", phase or "tick", key == "before")
