"""The manual's tables that come from the runtime's descriptions."""

import json
import re
from collections.abc import Iterable, Sequence

from troupe_codegen.catalogue import COMMANDS, COMPONENTS, GAME_HOOKS, GROUPS, HOOKS, PHASES, Setting
from troupe_codegen.emit.schemas.values import readable
from troupe_codegen.field_types import Value

from . import REPOSITORY

_MARKED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["| " + " | ".join(cells) + " |\n" for cells in (head, *rows)]
    return lines[0] + "|---" * len(head) + "|\n" + "".join(lines[1:])


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _value(value: Value) -> str:
    text = value if isinstance(value, str) else re.sub(r"\.0\b", "", json.dumps(readable(value)))
    return "" if value in (None, "") else f"`{text}`"


def _type(setting: Setting) -> str:
    if setting.form == "enum":
        return _names(setting.choices)
    if setting.type.max_length:
        return f"{setting.form}, at most {setting.type.max_length} long"
    return f"{setting.form}, {setting.type.range_text()}" if setting.type.minimum is not None else setting.form


def _settings(owner: str, settings: dict[str, Setting]) -> list[list[str]]:
    return [
        [owner, f"`{name}`", _type(each), _value(each.implied if each.default is None else each.default), each.doc]
        for name, each in settings.items()
    ]


def _components() -> str:
    types = [[f"`{name}`", ", ".join(group.name for group in each.uses), each.doc] for name, each in COMPONENTS.items()]
    settings = [row for name, group in GROUPS.items() for row in _settings(name, group.own)]
    for name, each in COMPONENTS.items():
        settings += _settings(f"`{name}`", each.own | {key: each.settings[key] for key in each.defaults})
    return "\n".join(
        [
            _table(("Component", "Groups of settings", "What it is"), types),
            _table(("Group or component", "Setting", "Type", "Default", "Meaning"), settings),
        ]
    )


def _hooks() -> str:
    rows = [
        [f"`{name}`", owner, f"`{'static ' * hook.static}{hook.result} ({', '.join(hook.parameters)})`", hook.doc]
        for owner, hooks in (("actor", HOOKS), ("game", GAME_HOOKS))
        for name, hook in hooks.items()
    ]
    return _table(("Hook", "Of", "Signature", "When it runs"), rows).replace("troupe::", "")


def _commands() -> str:
    rows = [
        [
            f"`{verb}`",
            _names(each.required),
            _names(each.optional).replace("`rotation`", "`yaw` or `rotation`"),
            each.doc,
        ]
        for verb, each in COMMANDS.items()
    ]
    return _table(("`do`", "Keys", "Optional keys", "What it does"), rows)


def _phases() -> str:
    return _table(("Phase", "What happens"), [[f"`{name}`", doc] for name, doc in PHASES.items()])


_TABLES = {"commands": _commands, "components": _components, "hooks": _hooks, "phases": _phases}


def pages_with_tables() -> dict[str, str]:
    """The text that each page with such a table should have, by its path."""
    pages = {f"docs/{page.name}": page.read_text(encoding="utf-8") for page in (REPOSITORY / "docs").glob("*.md")}
    return {
        path: _MARKED.sub(lambda found: found[1] + _TABLES[found[2]]() + found[3], text)
        for path, text in pages.items()
        if _MARKED.search(text)
    }
