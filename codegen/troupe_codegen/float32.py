"""Single-precision numbers, held exactly in Python's floats."""

import math
from decimal import Decimal
from fractions import Fraction

LARGEST = (2 - 2.0**-23) * 2.0**127
SIGNIFICAND_BITS = 24
SMALLEST_EXPONENT = -149


def nearest(number: Decimal) -> float:
    """The nearest float32, or an infinity. It rounds once: going through a double is sometimes off by one."""
    rough = float(number)
    if rough == 0 or not math.isfinite(rough):
        return rough
    spacing = Fraction(2) ** max(math.frexp(rough)[1] - SIGNIFICAND_BITS, SMALLEST_EXPONENT)
    rounded = round(abs(Fraction(number)) / spacing) * spacing
    return math.copysign(rounded if rounded <= LARGEST else math.inf, rough)


def shortest(value: float) -> float:
    """The double with the fewest digits whose text reads back as this float32."""
    candidates = (f"{value:.{digits}g}" for digits in range(1, 10))
    return float(next(text for text in candidates if nearest(Decimal(text)) == value))
