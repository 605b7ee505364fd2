"""A YAML value that knows where it was written, and reports there when it is not what its reader expects."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from decimal import Decimal

from ..faults import Place, quoted, suggestion


@dataclass(frozen=True)
class Node:
    #: A number is exact, and is an `int` only if it was written without a fraction or an exponent.
    value: "bool | int | Decimal | str | list[Node] | dict[str, Node] | None"
    place: Place
    text: str = ""  # A scalar as it was written.
    key: "Node | None" = None  # Its key, in a mapping.
    label: str = "a definition"  # What messages call it.

    @property
    def key_place(self) -> Place:
        return (self.key or self).place

    @property
    def number(self) -> Decimal | None:
        if isinstance(self.value, bool) or not isinstance(self.value, (int, Decimal)):
            return None
        return Decimal(self.value)

    def called(self, label: str) -> "Node":
        return replace(self, label=label)

    def expected(self, what: str) -> None:
        self.place.report(f"{self.label} must be {what}, not {self._shown()}")

    def entries(self, allowed: Collection[str] | None = None) -> dict[str, "Node"]:
        """The entries of a mapping, without those whose key is not allowed. Null is an empty mapping."""
        if not isinstance(self.value, dict):
            if self.value is not None:
                self.expected("a mapping")
            return {}
        known = {}
        for key, node in self.value.items():
            if allowed is None or key in allowed:
                known[key] = node.called(quoted(key))
            else:
                node.key_place.report(f"{self.label} has no key {quoted(key)}{suggestion(key, allowed)}")
        return known

    def items(self) -> list["Node"]:
        """The items of a list. Null is an empty list."""
        if not isinstance(self.value, list):
            if self.value is not None:
                self.expected("a list")
            return []
        return [item.called(f"an item of {self.label}") for item in self.value]

    def string(self, what: str = "text") -> str | None:
        if isinstance(self.value, str):
            return self.value
        self.expected(f"{what} (quotes would make it so)" if self.text and self.value is not None else what)
        return None

    def choice(self, choices: Collection[str], what: str) -> str | None:
        """One of some words. `what` is their name in a message, such as "hook"."""
        if isinstance(self.value, str) and self.value in choices:
            return self.value
        word = self.text if self.value is not None else ""
        found = f"unknown {what} {quoted(word)}" if word else f"{self.label} cannot be {self._shown()}"
        self.place.report(found + suggestion(word, choices))
        return None

    def _shown(self) -> str:
        if isinstance(self.value, dict):
            return "a mapping"
        if isinstance(self.value, list):
            return f"a list of {len(self.value)}"
        if isinstance(self.value, str):
            return quoted(self.value)
        return quoted(self.text)[1:-1] or "empty"
