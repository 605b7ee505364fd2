"""The text of every generated file, by its name."""

from pathlib import Path, PurePath

import jinja2

from .. import cpp_names
from ..catalogue import COMMANDS, COMPONENTS, GAME_HOOKS, GROUPS, HOOKS, PHASES
from ..model import Definitions, visible_classes
from . import data, declarations, parts, reference, rules, runtime
from .client import client_accessors, has_client
from .cpp_types import qualified
from .description import class_definition, table_definition
from .escape import cpp_string, doc_comment, markdown
from .header import Header, include_of
from .output import FOLDER_BANNER, class_banner
from .schemas import schema_files

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent.parent / "templates"),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.globals.update(
    folder_banner=FOLDER_BANNER,
    reference=reference,
    declarations=declarations,
    emit=rules,
    parts=parts,
    runtime=runtime,
)
_TEMPLATES.tests.update(with_client=has_client)
_TEMPLATES.filters.update(
    banner=class_banner,
    capitalized=cpp_names.capitalized,
    client_accessors=client_accessors,
    constant=cpp_names.constant,
    cpp_string=cpp_string,
    definition=class_definition,
    doc_comment=doc_comment,
    include=include_of,
    markdown=markdown,
    qualified=qualified,
    table_definition=table_definition,
)


def game_files(target: str, own: Definitions, premade: Definitions) -> dict[str, str]:
    visible = visible_classes(own.classes, premade.classes)
    game = own.rules.name if own.rules else target
    return _definition_files(own, premade) | {
        "classes.cpp": _render("game_classes.cpp", game=game, classes=own.classes, tables=own.tables, rules=own.rules),
        "classes.md": _render("classes.md", game=game, classes=visible),
        **schema_files(game, visible, own.rules),
    }


def premade_files(premade: Definitions) -> dict[str, str]:
    return _definition_files(premade, Definitions()) | {
        "classes.hpp": _render("premade_classes.hpp", rules=premade.rules),
        "classes.cpp": _render("premade_classes.cpp", classes=premade.classes),
    }


def runtime_files() -> dict[str, str]:
    """The runtime's own headers that come from its descriptions."""
    lists = {"commands": COMMANDS, "hooks": HOOKS, "game_hooks": GAME_HOOKS, "phases": PHASES}
    files = {
        f"{name}.gen.hpp": _render(f"runtime/{name}.hpp", file=PurePath(f"{name}.yaml"), **lists)
        for name in ("commands", "hooks", "phases")
    }
    for described in (*GROUPS.values(), *COMPONENTS.values()):
        files[runtime.header_of(described)] = _render(
            "runtime/settings.hpp",
            file=PurePath(described.file),
            described=described,
            is_component=described in COMPONENTS.values(),
        )
    return files


def _definition_files(definitions: Definitions, premade: Definitions) -> dict[str, str]:
    files = {}
    for suffix in ("hpp", "cpp"):
        for cls in definitions.classes:
            files[f"{cls.file.stem}.gen.{suffix}"] = _render(
                f"class.{suffix}", cls=cls, header=Header(cls), definitions=definitions, premade=premade
            )
        for each in (*map(data.of_type, definitions.types), *map(data.of_table, definitions.tables)):
            files[f"{each.file.stem}.gen.{suffix}"] = _render(f"data.{suffix}", data=each)
        if game_file := definitions.rules:
            files[f"{game_file.file.stem}.gen.{suffix}"] = _render(f"rules.{suffix}", rules=game_file)
    return files


def _render(template: str, **variables: object) -> str:
    return _TEMPLATES.get_template(f"{template}.j2").render(variables)
