"""The gameplay parts that exist, with their settings and hooks, each in the order of its C++ `Settings`."""

from dataclasses import dataclass, field

from .catalogue import Hook
from .field_types import Type, Value

MAX_CAPACITY = 1_000_000
MAX_NAMES = 250


@dataclass(frozen=True)
class Number:
    type: Type
    default: Value
    per_seat: bool = False  # In a game file its default is the number of seats.


@dataclass(frozen=True)
class Names:
    """Things that code names: a list of names, or a mapping from each name to its own settings."""

    what: str
    cpp: str  # The type of their generated names.
    settings: "Settings" = field(default_factory=dict)
    forbidden: tuple[str, ...] = ()


@dataclass(frozen=True)
class Records:
    """A list of mappings."""

    settings: "Settings"


Settings = dict[str, Number | Names | Records]


@dataclass(frozen=True)
class PartType:
    settings: Settings
    hooks: dict[str, Hook]  # Without the context, which comes first.
    cosmetic: bool = False  # It may run on the client.


def _count(default: int, least: int = 1, most: int = MAX_CAPACITY, *, per_seat: bool = False) -> Number:
    return Number(Type("int", minimum=least, maximum=most), default, per_seat)


def _seconds(default: float) -> Number:
    return Number(Type("float", minimum=0.0), default)


def _hook(*parameters: str, result: str = "void") -> Hook:
    return Hook(parameters, result)


_ANY = 2**31 - 1
_ACTOR = "troupe::ActorId actor"
_SEAT = "troupe::Seat seat"
_DAMAGE = _hook(_ACTOR, "const troupe::DamageInfo& damage")
_ABILITY = _hook("troupe::AbilityOwner owner", "troupe::AbilityName ability")
_QUEST = _hook("troupe::QuestName quest")
_OBJECTIVE = "troupe::ObjectiveName objective"
_OBJECTIVES = Names("objective", "ObjectiveName", {"target": _count(1, most=_ANY)})
_LANE: Settings = {"size": _count(1), "initial": Number(Type("float"), 0.0)}
_WAVE: Settings = {
    "count": _count(1, 0, _ANY),
    "batch": _count(1, most=_ANY),
    "interval": _seconds(1.0),
    "delay": _seconds(0.0),
}

PARTS = {
    "timers": PartType({"slots": Names("slot", "TimerName")}, {"onFire": _hook("troupe::TimerName slot")}, True),
    "tweens": PartType(
        {"capacity": _count(16), "lanes": Names("lane", "LaneName", _LANE, ("position", "rotation", "scale"))},
        {"onDone": _hook("const troupe::TweenTarget& target")},
        True,
    ),
    "triggers": PartType(
        {"volumes": _count(16, most=1000), "watched": _count(16, most=1000)},
        {"onEnter": _hook("int volume", _ACTOR), "onExit": _hook("int volume", _ACTOR)},
    ),
    "damage": PartType({}, {"onDamage": _DAMAGE, "onHeal": _hook(_ACTOR, "float restored"), "onDeath": _DAMAGE}),
    "inventory": PartType(
        {
            "owners": _count(1, most=64, per_seat=True),
            "slots": _count(32, most=256),
            "items": Names("item", "ItemName", {"stack": _count(_ANY, most=_ANY)}),
        },
        {"onChange": _hook("troupe::Seat owner", "troupe::ItemName item", "int change")},
    ),
    "abilities": PartType(
        {
            "owners": _count(1, most=100_000, per_seat=True),
            "abilities": Names("ability", "AbilityName", {"cooldown": _seconds(1.0), "charges": _count(1)}),
        },
        {"onUse": _ABILITY, "onCharge": _ABILITY},
    ),
    "quests": PartType(
        {"quests": Names("quest", "QuestName", {"objectives": _OBJECTIVES})},
        {
            "onStart": _QUEST,
            "onProgress": _hook(_OBJECTIVE, "int value"),
            "onObjective": _hook(_OBJECTIVE),
            "onComplete": _QUEST,
            "onFail": _QUEST,
        },
    ),
    "waves": PartType(
        {"waves": Records(_WAVE), "maxAlive": _count(64), "maxWaves": _count(16, 0)},
        {
            "onWaveStart": _hook("int wave"),
            "onSpawn": _hook("int wave", "int index", result="troupe::ActorId"),
            "onWaveClear": _hook("int wave"),
            "onAllClear": _hook(),
        },
    ),
    "turns": PartType(
        {
            "seats": _count(2, most=64, per_seat=True),
            "phases": Names("phase", "PhaseName"),
            "turnSeconds": _seconds(0.0),
        },
        {
            "onRound": _hook("int round"),
            "onTurn": _hook(_SEAT),
            "onPhase": _hook(_SEAT, "troupe::PhaseName phase"),
            "onTimeout": _hook(_SEAT),
        },
    ),
}

#: Every world has these two. A game file's part of such a name is that one.
BUILT_IN_PARTS = ("inventory", "damage")


def part_hooks(name: str, kind: str) -> dict[str, Hook]:
    """The hooks of a part, as `hooks` lists them."""
    return {f"{name}.{event}": hook for event, hook in PARTS[kind].hooks.items()}
