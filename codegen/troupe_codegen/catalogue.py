"""The components and hooks that exist, with their settings, defaults and signatures."""

from dataclasses import dataclass
from decimal import Decimal

from . import float32
from .field_types import Type, Value


def _float(text: str) -> float:
    return float32.nearest(Decimal(text))


MAX_COORDINATE = 1_000_000.0
MAX_SEATS = 64
MIN_SIZE = _float("0.001")
GRAVITY: tuple[Value, ...] = (0.0, _float("-9.81"), 0.0)
STANDARD_INPUTS = ("move", "jump", "sprint", "interact", "fire")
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
    spatial: bool = True
    moves: str = ""  # What a movement component sets: position or rotation.
    events: tuple[str, ...] = ()  # It adds these to its class's.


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
    "angularDamping": Setting(_FRACTION, _float("0.05")),
    "reportHits": Setting(Type("bool"), True),
}

_ON = Setting(Type("bool"), True)
_WHITE = Setting(Type("color"), [1.0, 1.0, 1.0, 1.0])
_ASSET = Setting(Type("name"), "")
_FILTER_SETTINGS = {
    "layer": Setting(_WORD, "default", choices=LAYERS),
    "mask": Setting(Type("list", element=_WORD), choices=LAYERS),
}
_COLLISION_SETTINGS = {
    "enabled": _ON,
    "collision": Setting(_WORD, "none", choices=("none", "overlap", "block")),
    **_FILTER_SETTINGS,
}


def _shape(**size: Setting) -> ComponentType:
    inset = {"inset": Setting(_NOT_NEGATIVE)}
    return ComponentType(SPATIAL_SETTINGS | size | _COLLISION_SETTINGS | inset | BODY_SETTINGS, shape=True)


def _spatial(**settings: Setting) -> ComponentType:
    return ComponentType(SPATIAL_SETTINGS | settings)


def _movement(moves: str, events: tuple[str, ...] = (), /, **settings: Setting) -> ComponentType:
    return ComponentType(settings | {"enabled": _ON}, spatial=False, moves=moves, events=events)


def _amount(default: str) -> Setting:
    return Setting(_NOT_NEGATIVE, _float(default))


def _degrees(default: float, most: float) -> Setting:
    return Setting(Type("float", minimum=0.0, maximum=most), default)


COMPONENTS = {
    "scene": ComponentType(SPATIAL_SETTINGS),
    "box": _shape(halfExtents=Setting(Type("vec3", minimum=MIN_SIZE), [0.5, 0.5, 0.5])),
    "sphere": _shape(radius=Setting(_SIZE, 0.5)),
    "capsule": _shape(radius=Setting(_SIZE, 0.5), halfHeight=Setting(_NOT_NEGATIVE, 0.5)),
    "mesh": _spatial(
        asset=_ASSET,
        color=_WHITE,
        visible=_ON,
        collision=Setting(_WORD, "none", choices=("none", "block")),
        **_FILTER_SETTINGS,
        **{name: BODY_SETTINGS[name] for name in ("friction", "restitution", "reportHits")},
    ),
    "characterBody": ComponentType(
        {
            "radius": Setting(_SIZE, _float("0.35")),
            "height": Setting(_SIZE, _float("1.8")),
            "walkSpeed": _amount("3.2"),
            "sprintSpeed": _amount("6"),
            "jumpSpeed": _amount("6"),
            "acceleration": _amount("10"),
            "deceleration": _amount("14"),
            "maxSlopeDegrees": _degrees(45.0, 89.0),
            "stepHeight": _amount("0.4"),
            "snapDistance": _amount("0.5"),
            "gravityScale": BODY_SETTINGS["gravityScale"],
            "enabled": _ON,
            **_FILTER_SETTINGS,
            "layer": Setting(_WORD, "pawn", choices=LAYERS),
        },
        shape=True,
    ),
    "light": _spatial(
        kind=Setting(_WORD, "point", choices=("point", "spot", "directional"), bindable=False),
        color=_WHITE,
        intensity=_amount("1"),
        range=_amount("10"),
        innerDegrees=_degrees(30.0, 180.0),
        outerDegrees=_degrees(45.0, 180.0),
        enabled=_ON,
    ),
    "audio": _spatial(asset=_ASSET, volume=_amount("1"), range=_amount("20"), loop=_ON, enabled=_ON),
    "camera": _spatial(fovDegrees=Setting(Type("float", minimum=1.0, maximum=179.0), 60.0)),
    "text": _spatial(text=Setting(Type("text", max_length=1024), ""), color=_WHITE, size=_amount("0.25"), visible=_ON),
    "interactable": ComponentType(
        {
            "prompt": Setting(Type("text", max_length=256), "Use"),
            "range": Setting(Type("float", minimum=0.0, maximum=MAX_COORDINATE), 2.0),
            "facingDegrees": _degrees(150.0, 360.0),
            "action": Setting(_WORD, "interact"),
            "once": Setting(Type("bool"), False),
            "enabled": _ON,
            "reachOffset": SPATIAL_SETTINGS["offset"],
        },
        spatial=False,
    ),
    "rotatingMovement": _movement(
        "rotation", degreesPerSecond=Setting(Type("float"), 90.0), axis=Setting(Type("vec3"), [0.0, 1.0, 0.0])
    ),
    "waypointMovement": _movement(
        "position",
        ("arrived",),
        points=Setting(Type("list", element=SPATIAL_SETTINGS["offset"].type, max_length=256), []),
        speed=_amount("2"),
        waitSeconds=_amount("0"),
        mode=Setting(_WORD, "pingPong", choices=("pingPong", "loop", "once")),
    ),
    "projectileMovement": _movement(
        "position",
        speed=_amount("20"),
        gravityScale=Setting(Type("float"), 0.0),
        bounces=Setting(Type("int", minimum=0), 0),
        bounciness=Setting(_FRACTION, _float("0.6")),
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
    "clientTick": Hook(("Client self", "troupe::ClientContext& ctx"), static=True),
    "endPlay": Hook((_CONTEXT, "troupe::Name reason")),
    "onBeginOverlap": Hook((_CONTEXT, "troupe::Actor other")),
    "onEndOverlap": Hook((_CONTEXT, "troupe::Actor other")),
    "onHit": Hook((_CONTEXT, "const troupe::HitInfo& hit")),
    "modifyDamage": Hook((_CONTEXT, _DAMAGE), result="float"),
    "onDamage": Hook((_CONTEXT, _DAMAGE)),
    "onDeath": Hook((_CONTEXT, _DAMAGE)),
    "onInteract": Hook((_CONTEXT, "troupe::Actor pawn")),
    "onTimer": Hook((_CONTEXT, "troupe::Name timer")),
    "onSignal": Hook((_CONTEXT, "troupe::Name signal")),
}

_SEAT = "troupe::Seat seat"

#: Those of a game file, likewise.
GAME_HOOKS = {
    "init": Hook((_CONTEXT,)),
    "placePawn": Hook((_CONTEXT, _SEAT), result="troupe::Transform"),
    "onJoin": Hook((_CONTEXT, _SEAT)),
    "onLeave": Hook((_CONTEXT, _SEAT)),
    "onMessage": Hook((_CONTEXT, _SEAT, "troupe::Message& message")),
    "onDeath": Hook((_CONTEXT, "troupe::Actor actor", _DAMAGE)),
    "onUnloadLevel": Hook((_CONTEXT,)),
}

#: The phases after or before which a system can run.
SYSTEM_PHASES = (
    *("commands", "beginPlay", "timers", "tickLocal", "tick", "movement"),
    *("bodies", "attachments", "hits", "overlaps", "lifeSpans"),
)

#: What `tickLocal` sees of every actor, with its C++ type, and the part of that which it may write.
LOCAL_BUILT_INS = {
    "id": "troupe::ActorId",
    "position": "troupe::Vec3",
    "rotation": "troupe::Quat",
    "scale": "troupe::Vec3",
    "velocity": "troupe::Vec3",
}
WRITABLE_BUILT_INS = ("position", "rotation", "velocity")
