"""The hooks of actors and of games, and the phases of a step."""

from dataclasses import dataclass

from .. import SOURCES
from .descriptions import Description, load, take_all


@dataclass(frozen=True)
class Hook:
    parameters: tuple[str, ...]
    result: str = "void"
    static: bool = False
    doc: str = ""
    loop: tuple[str, ...] = ()  # The parameters of the loop that runs a static one.


def _hook(name: str, keys: Description) -> Hook:
    loop = tuple(keys.pop("loop", ()))
    context = () if loop or not keys.pop("context", True) else ("troupe::Context& ctx",)
    hook = Hook((*context, *keys.pop("takes", ())), keys.pop("returns", "void"), bool(loop), keys.pop("doc"), loop)
    take_all(keys, name)
    return hook


_HOOKS = load(SOURCES / "actors" / "hooks" / "hooks.yaml")
HOOKS = {name: _hook(name, keys) for name, keys in _HOOKS["actor"].items()}
GAME_HOOKS = {name: _hook(name, keys) for name, keys in _HOOKS["game"].items()}

_PHASES = load(SOURCES / "actors" / "phases.yaml")
#: Each with its doc.
PHASES: dict[str, str] = {name: keys["doc"] for name, keys in _PHASES.items()}
#: Those after or before which a system can run.
SYSTEM_PHASES = tuple(name for name, keys in _PHASES.items() if not keys.get("closed"))
