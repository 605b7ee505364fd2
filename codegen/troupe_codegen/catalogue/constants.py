"""Limits, and what every game and every actor has."""

from decimal import Decimal

from .. import float32
from ..field_types import Value

MAX_COORDINATE = 1_000_000.0
MAX_SEATS = 64
ONLINE_MODES = ("rollback", "frames")
GRAVITY: tuple[Value, ...] = (0.0, float32.nearest(Decimal("-9.81")), 0.0)
STANDARD_INPUTS = ("move", "jump", "sprint", "interact", "fire")
LAYERS = ("default", "pawn", "projectile")

#: What `tickLocal` sees of every actor, with its C++ type, and the part of that which it may write.
LOCAL_BUILT_INS = {
    "id": "troupe::ActorId",
    "position": "troupe::Vec3",
    "rotation": "troupe::Quat",
    "scale": "troupe::Vec3",
    "velocity": "troupe::Vec3",
}
WRITABLE_BUILT_INS = ("position", "rotation", "velocity")
