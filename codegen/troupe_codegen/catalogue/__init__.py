"""What the runtime offers to definitions. Most of it is read from the descriptions beside the runtime's sources."""

from .commands import COMMANDS, Command
from .components import COMPONENTS, GROUPS, ComponentType, Setting
from .constants import (
    GRAVITY,
    LAYERS,
    LOCAL_BUILT_INS,
    MAX_COORDINATE,
    MAX_SEATS,
    ONLINE_MODES,
    STANDARD_INPUTS,
    WRITABLE_BUILT_INS,
)
from .hooks import GAME_HOOKS, HOOKS, PHASES, SYSTEM_PHASES, Hook
from .keys import AXIS_WAYS, KEYS, PLANE_WAYS, USUAL_KEYS

__all__ = [
    "AXIS_WAYS",
    "COMMANDS",
    "COMPONENTS",
    "GAME_HOOKS",
    "GRAVITY",
    "GROUPS",
    "HOOKS",
    "KEYS",
    "LAYERS",
    "LOCAL_BUILT_INS",
    "MAX_COORDINATE",
    "MAX_SEATS",
    "ONLINE_MODES",
    "PHASES",
    "PLANE_WAYS",
    "STANDARD_INPUTS",
    "SYSTEM_PHASES",
    "USUAL_KEYS",
    "WRITABLE_BUILT_INS",
    "Command",
    "ComponentType",
    "Hook",
    "Setting",
]
