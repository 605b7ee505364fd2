"""Finds hooks that a `.cpp` file defines with the wrong signature, of which a compiler says little that helps.

It reads no more C++ than a plain definition, and passes over whatever it cannot be sure of.
"""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

from .. import reserved
from ..catalogue import GAME_HOOKS, HOOKS, Hook
from ..faults import Faults, Place
from ..model import Definitions
from ..read.text import place_after

_NOT_CODE = re.compile(r"//[^\n]*|/\*.*?\*/|\"(?:\\.|[^\"\\\n])*\"", re.DOTALL)
_UNSURE = re.compile(r'^\s*#\s*(if|define)|R"', re.MULTILINE)
_DEFINITION = re.compile(r"^([\w:]+)[ \t]+(\w+)::(\w+)\(([^(){};<>\[]*)\)\s*(const)?\s*\{", re.MULTILINE)
_KNOWN_TYPES = reserved.RUNTIME_TYPES | {"BotContext", "Queries", "bool", "double", "float", "int", "void"}


def check_signatures(definitions: Definitions, folder: Path, faults: Faults) -> None:
    for cls in definitions.classes:
        if cls.hook_file:
            code = _check_file(folder / cls.hook_file, cls.name, HOOKS, cls.own_hooks, faults)
            cls.mentions_pawns = ".pawns()" in code
    if (rules := definitions.rules) and rules.hook_file:
        systems = {system.name for system in rules.systems}
        hooks = {name: hook for name, hook in GAME_HOOKS.items() if name not in systems}
        _check_file(folder / rules.hook_file, "game", hooks, rules.hooks, faults)


def _check_file(path: Path, owner: str, hooks: Mapping[str, Hook], listed: Collection[str], faults: Faults) -> str:
    """Returns the file without its comments and strings."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    code = _NOT_CODE.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), text)
    for found in () if _UNSURE.search(text) else _DEFINITION.finditer(code):
        result, qualifier, name, parameters, const = found.groups()
        if qualifier != owner or not (hook := hooks.get(name)):
            continue
        place = place_after(code[: found.start(2)], Place(faults, str(path)))
        given = [result, *filter(str.strip, parameters.split(","))]
        if name not in listed:
            place.report(f'{name} is defined here, but its definition does not list it; add it to "hooks"')
        elif const or _differ(given, [hook.result, *hook.parameters]):
            wanted = f"{hook.result} {owner}::{name}({', '.join(hook.parameters)})"
            short = re.sub(r"troupe::(?!BotContext|Queries)", "", wanted.removeprefix(hook.result))
            place.report(f'the hook {name} must be "{hook.result}{short}"')
    return code


def _differ(given: list[str], wanted: list[str]) -> bool:
    if len(given) != len(wanted):
        return True
    pairs = zip(map(_type_of, given), map(_type_of, wanted), strict=True)
    return any(own[0] in _KNOWN_TYPES and own != right for own, right in pairs)


def _type_of(declaration: str) -> tuple[str, bool, bool]:
    """Its name without namespaces, whether it is a reference, and whether that is const."""
    words = re.findall(r"[\w:]+", declaration)
    name = next((word for word in words if word != "const"), "").rpartition("::")[2]
    return name, "&" in declaration, "&" in declaration and "const" in words
