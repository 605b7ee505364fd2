import math
import random
import struct
from decimal import Decimal

import pytest

from troupe_codegen import float32


def from_bits(bits: int) -> float:
    return float(struct.unpack("f", struct.pack("I", bits))[0])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("16777217", 2.0**24),  # A tie goes to the even neighbour...
        ("16777219", 2.0**24 + 4),
        ("16777217.0000000000000001", 2.0**24 + 2),  # ...and a double would take this for a tie.
        ("1e-45", 2.0**-149),
        ("1e-50", 0.0),
        ("3.4028235e38", float32.LARGEST),
        ("3.4028236e38", math.inf),
        ("-1e308", -math.inf),
    ],
)
def test_text_is_rounded_once(text: str, expected: float) -> None:
    assert float32.nearest(Decimal(text)) == expected


def test_the_shortest_text_reads_back_to_the_same_float() -> None:
    generator = random.Random(0)
    for _ in range(1000):
        value = from_bits(generator.randrange(0x7F800000))
        assert float32.nearest(Decimal(repr(float32.shortest(value)))) == value


def test_zero_keeps_its_sign() -> None:
    assert repr(float32.shortest(float32.nearest(Decimal("-1e-50")))) == "-0.0"
