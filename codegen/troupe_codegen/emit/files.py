"""The text of every generated file, by its name."""

from pathlib import Path

import jinja2

from .. import cpp_names
from ..model import ActorClass, visible_classes
from . import reference
from .cpp_types import qualified
from .description import class_definition
from .escape import cpp_string, doc_comment, markdown
from .header import Header, include_of
from .output import FOLDER_BANNER, class_banner
from .schema import level_schema

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent.parent / "templates"),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.globals.update(folder_banner=FOLDER_BANNER, reference=reference)
_TEMPLATES.filters.update(
    banner=class_banner,
    constant=cpp_names.constant,
    cpp_string=cpp_string,
    definition=class_definition,
    doc_comment=doc_comment,
    include=include_of,
    markdown=markdown,
    qualified=qualified,
)


def game_files(game: str, classes: list[ActorClass], premade: list[ActorClass]) -> dict[str, str]:
    visible = visible_classes(classes, premade)
    return _class_files(classes) | {
        "classes.cpp": _render("game_classes.cpp", game=game, classes=classes),
        "classes.md": _render("classes.md", game=game, classes=visible),
        "level.schema.json": level_schema(game, visible, FOLDER_BANNER),
    }


def premade_files(classes: list[ActorClass]) -> dict[str, str]:
    return _class_files(classes) | {
        "classes.hpp": _render("premade_classes.hpp"),
        "classes.cpp": _render("premade_classes.cpp", classes=classes),
    }


def _class_files(classes: list[ActorClass]) -> dict[str, str]:
    return {
        f"{cls.file.stem}.gen.{suffix}": _render(f"class.{suffix}", cls=cls, header=Header(cls))
        for cls in classes
        for suffix in ("hpp", "cpp")
    }


def _render(template: str, **variables: object) -> str:
    return _TEMPLATES.get_template(f"{template}.j2").render(variables)
