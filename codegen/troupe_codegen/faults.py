"""What is wrong with the definitions, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import groupby, islice

MAX_QUOTED = 60
MAX_LISTED = 24
MAX_FAULTS_IN_A_FILE = 20


class Faults:
    """Every fault of a run. One that is found twice, as through an alias or a subclass, counts once."""

    def __init__(self) -> None:
        self._found: set[tuple[Place, str]] = set()

    def __bool__(self) -> bool:
        return bool(self._found)

    def add(self, place: "Place", message: str) -> None:
        self._found.add((place, message))

    def lines(self) -> list[str]:
        files = groupby(sorted(self._found), key=lambda fault: fault[0].file)
        shown = (fault for _, faults in files for fault in islice(faults, MAX_FAULTS_IN_A_FILE))
        return [printable(f"{place}: error: {message}") for place, message in shown]


@dataclass(frozen=True, order=True)
class Place:
    """A position in a file, at which faults can be reported."""

    faults: Faults = field(compare=False, repr=False)
    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def report(self, message: str) -> None:
        self.faults.add(self, message)


def printable(text: str) -> str:
    """The text with escapes in place of whatever a terminal would act on."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= MAX_QUOTED else f'"{text[:MAX_QUOTED]}..."'


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest choice, or else all of them."""
    known = list(choices)
    by_folded = {choice.lower(): choice for choice in known}
    if nearest := get_close_matches(word.lower(), by_folded, n=1, cutoff=0.65):
        return f"; did you mean {quoted(by_folded[nearest[0]])}?"
    if not known:
        return "; there are none"
    return f"; expected one of {', '.join(known[:MAX_LISTED])}{', ...' if len(known) > MAX_LISTED else ''}"
