"""The components and hooks that exist, with their settings, defaults and signatures."""

from dataclasses import dataclass
from decimal import Decimal

from . import float32
from .field_types import Type, Value

MAX_COORDINATE = 1_000_000.0
MIN_SIZE = float32.nearest(Decimal("0.001"))
LAYERS = ("default", "pawn", "projectile")


@dataclass(frozen=True)
class Setting:
    type: Type
    default: Value = None  # Without one, the runtime gets the setting only if it is given.
    choices: tuple[str, ...] = ()  # The words that it, or each of its items, may be. A bound prop is an enum of them.
    bindable: bool = True
    uniform: bool = False  # One number may stand for all three.


@dataclass(frozen=True)
class ComponentType:
    settings: dict[str, Setting]
    shape: bool = False


_WORD = Type("name")
_SIZE = Type("float", minimum=MIN_SIZE)
_NOT_NEGATIVE = Type("float", minimum=0.0)
_FRACTION = Type("float", minimum=0.0, maximum=1.0)

SPATIAL_SETTINGS = {
    "offset": Setting(Type("vec3", minimum=-MAX_COORDINATE, maximum=MAX_COORDINATE)),
    "yaw": Setting(Type("float")),
    "rotation": Setting(Type("quat")),
    "scale": Setting(Type("vec3", minimum=MIN_SIZE), uniform=True),
}

BODY_SETTINGS = {
    "body": Setting(_WORD, "fixed", choices=("fixed", "kinematic", "dynamic"), bindable=False),
    "mass": Setting(_SIZE, 1.0),
    "friction": Setting(_NOT_NEGATIVE, 0.5),
    "restitution": Setting(_FRACTION, 0.0),
    "gravityScale": Setting(Type("float"), 1.0),
    "linearDamping": Setting(_FRACTION, 0.0),
    "angularDamping": Setting(_FRACTION, float32.nearest(Decimal("0.05"))),
    "reportHits": Setting(Type("bool"), True),
}

_COLLISION_SETTINGS = {
    "enabled": Setting(Type("bool"), True),
    "collision": Setting(_WORD, "none", choices=("none", "overlap", "block")),
    "layer": Setting(_WORD, "default", choices=LAYERS),
    "mask": Setting(Type("list", element=_WORD), choices=LAYERS),
}


def _shape(**size: Setting) -> ComponentType:
    return ComponentType(SPATIAL_SETTINGS | size | _COLLISION_SETTINGS | BODY_SETTINGS, shape=True)


COMPONENTS = {
    "scene": ComponentType(SPATIAL_SETTINGS),
    "box": _shape(halfExtents=Setting(Type("vec3", minimum=MIN_SIZE), [0.5, 0.5, 0.5])),
    "sphere": _shape(radius=Setting(_SIZE, 0.5)),
    "capsule": _shape(radius=Setting(_SIZE, 0.5), halfHeight=Setting(_NOT_NEGATIVE, 0.5)),
    "mesh": ComponentType(
        SPATIAL_SETTINGS
        | {
            "asset": Setting(Type("name"), ""),
            "color": Setting(Type("color"), [1.0, 1.0, 1.0, 1.0]),
            "visible": Setting(Type("bool"), True),
        }
    ),
}


@dataclass(frozen=True)
class Hook:
    parameters: tuple[str, ...]
    result: str = "void"
    static: bool = False


_CONTEXT = "troupe::Context& ctx"
_DAMAGE = "const troupe::DamageInfo& damage"

#: In the order of the runtime's dispatch table.
HOOKS = {
    "construct": Hook((_CONTEXT,)),
    "beginPlay": Hook((_CONTEXT,)),
    "tick": Hook((_CONTEXT,)),
    "tickLocal": Hook(("Local self", "const troupe::LocalContext& ctx"), static=True),
    "endPlay": Hook((_CONTEXT, "troupe::Name reason")),
    "onBeginOverlap": Hook((_CONTEXT, "troupe::Actor other")),
    "onEndOverlap": Hook((_CONTEXT, "troupe::Actor other")),
    "onHit": Hook((_CONTEXT, "const troupe::HitInfo& hit")),
    "modifyDamage": Hook((_CONTEXT, _DAMAGE), result="float"),
    "onDamage": Hook((_CONTEXT, _DAMAGE)),
    "onDeath": Hook((_CONTEXT, _DAMAGE)),
    "onTimer": Hook((_CONTEXT, "troupe::Name timer")),
    "onSignal": Hook((_CONTEXT, "troupe::Name signal")),
}

#: What `tickLocal` sees of every actor, with its C++ type, and the part of that which it may write.
LOCAL_BUILT_INS = {
    "id": "troupe::ActorId",
    "position": "troupe::Vec3",
    "rotation": "troupe::Quat",
    "scale": "troupe::Vec3",
    "velocity": "troupe::Vec3",
}
WRITABLE_BUILT_INS = ("position", "rotation", "velocity")
