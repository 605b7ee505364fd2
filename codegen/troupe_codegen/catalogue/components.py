"""The types of component, and the groups of settings that several of them share."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Any

from .. import SOURCES, float32
from ..field_types import Type, Value
from .constants import LAYERS
from .descriptions import Description, load, take_all


@dataclass(frozen=True)
class Setting:
    type: Type
    form: str  # The type as its description names it.
    doc: str
    default: Value = None
    implied: Value = None  # A default that a class's description leaves out.
    choices: tuple[str, ...] = ()  # The words that it, or each of its items, may be. A bound prop is an enum of them.
    cpp: str = ""  # The C++ enumeration of its choices, if there is one already.
    refers_to: str = ""  # What a name must be: a button, a model or audio.
    bindable: bool = True
    uniform: bool = False  # One number may stand for all three.
    only_if_blocking: bool = False

    @property
    def optional(self) -> bool:
        """Whether it can be without a value, so that its prop may be optional."""
        return self.default is None and self.implied is None and not self.choices


@dataclass(frozen=True)
class ComponentType:
    name: str = ""
    file: str = ""
    doc: str = ""
    own: dict[str, Setting] = field(default_factory=dict)
    uses: tuple["ComponentType", ...] = ()
    defaults: dict[str, Value] = field(default_factory=dict)  # Where they differ from a group's.
    includes: tuple[str, ...] = ()
    shape: bool = False
    spatial: bool = True
    single: bool = False  # A class can have only one.
    body: str = ""  # The kind of body that it always is.
    moves: str = ""  # What a movement component sets: position or rotation.
    moves_fixed_bodies: bool = False
    events: tuple[str, ...] = ()  # It adds these to its class's.
    rolls: bool = False  # It carries a dynamic body, and what is attached to it is only seen.
    steers: bool = False  # It needs a character.

    @cached_property
    def settings(self) -> dict[str, Setting]:
        every = self.own | {name: setting for group in self.uses for name, setting in group.own.items()}
        return every | {name: replace(every[name], default=value) for name, value in self.defaults.items()}


def _in_floats(value: Any) -> Any:
    """The same value, with each number as the nearest float."""
    if isinstance(value, list):
        return [_in_floats(item) for item in value]
    return float32.nearest(Decimal(str(value))) if type(value) in (int, float) else value


def _setting(name: str, keys: Description, *, only_if_blocking: bool) -> Setting:
    form = keys.pop("type")
    if form != "int":
        keys |= {key: _in_floats(keys[key]) for key in ("min", "max", "default", "implied") if key in keys}
    length = keys.pop("maxLength", 0)
    plain = Type(form, minimum=keys.pop("min", None), maximum=keys.pop("max", None))
    special = {
        "enum": Type("name"),
        "layer": Type("name"),
        "layers": Type("list", element=Type("name")),
        "points": Type("list", element=replace(plain, kind="vec3"), max_length=length),
        "text": Type("text", max_length=length),
    }
    setting = Setting(
        type=special.get(form, plain),
        form=form,
        doc=keys.pop("doc"),
        default=keys.pop("default", None),
        implied=keys.pop("implied", None),
        choices=LAYERS if form in ("layer", "layers") else tuple(keys.pop("values", ())),
        cpp=keys.pop("cpp", ""),
        refers_to=keys.pop("of", ""),
        bindable=not keys.pop("constant", False),
        uniform=keys.pop("uniform", False),
        only_if_blocking=only_if_blocking,
    )
    take_all(keys, name)
    return setting


def _load_all(what: str, groups: dict[str, ComponentType]) -> dict[str, ComponentType]:
    found = {}
    for path in SOURCES.rglob(f"*.{what}.yaml"):
        keys = load(path)
        blocking = keys.pop("onlyIfBlocking", False)
        settings = keys.pop("settings", {})
        described = ComponentType(
            name=keys.pop(what),
            file=path.name,
            doc=keys.pop("doc"),
            own={name: _setting(name, each, only_if_blocking=blocking) for name, each in settings.items()},
            uses=tuple(groups[name] for name in keys.pop("uses", ())),
            defaults=keys.pop("defaults", {}),
            includes=tuple(keys.pop("includes", ())),
            shape=keys.pop("shape", False),
            spatial=keys.pop("spatial", True),
            single=keys.pop("single", False),
            body=keys.pop("body", ""),
            moves=keys.pop("moves", ""),
            moves_fixed_bodies=keys.pop("movesFixedBodies", False),
            events=tuple(keys.pop("events", ())),
            rolls=keys.pop("rolls", False),
            steers=keys.pop("steers", False),
        )
        take_all(keys, path.name)
        found[described.name] = described
    return dict(sorted(found.items()))


GROUPS = _load_all("group", {})
COMPONENTS = _load_all("component", GROUPS)
