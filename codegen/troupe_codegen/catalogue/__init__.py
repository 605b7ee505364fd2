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

__all__ = [
    "COMMANDS",
    "COMPONENTS",
    "GAME_HOOKS",
    "GRAVITY",
    "GROUPS",
    "HOOKS",
    "LAYERS",
    "LOCAL_BUILT_INS",
    "MAX_COORDINATE",
    "MAX_SEATS",
    "ONLINE_MODES",
    "PHASES",
    "STANDARD_INPUTS",
    "SYSTEM_PHASES",
    "WRITABLE_BUILT_INS",
    "Command",
    "ComponentType",
    "Hook",
    "Setting",
]
