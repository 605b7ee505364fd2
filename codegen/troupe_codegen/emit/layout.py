"""Breaks nested C++ braces into lines, as a person would: on one line if that fits, or else one item a line."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

WIDTH = 120
INDENT = 4


@dataclass(frozen=True)
class Group:
    opening: str
    items: tuple["Code", ...]
    closing: str
    always_broken: bool = False


Code = str | Group


def braces(items: Iterable[Code], prefix: str = "", suffix: str = "", *, always_broken: bool = False) -> Group:
    return Group(prefix + "{", tuple(items), "}" + suffix, always_broken)


def surround(prefix: str, code: Code, suffix: str = "") -> Code:
    if isinstance(code, str):
        return prefix + code + suffix
    return replace(code, opening=prefix + code.opening, closing=code.closing + suffix)


def designated(members: dict[str, Code | None]) -> list[Code]:
    """Designated initializers, without the members that are None."""
    return [surround(f".{name} = ", code) for name, code in members.items() if code is not None]


def flat(code: Code) -> str:
    return code if isinstance(code, str) else code.opening + ", ".join(map(flat, code.items)) + code.closing


def lay_out(code: Code, indent: int) -> str:
    """The code's lines, to stand at this indentation. The first line comes without it."""
    line = flat(code)
    if isinstance(code, str) or not code.items or (indent + len(line) <= WIDTH and not code.always_broken):
        return line
    inner = indent + INDENT
    in_braces = code.opening.endswith("{")  # Only these allow a comma after the last item.
    endings = [","] * (len(code.items) - 1) + ["," if in_braces else code.closing]
    lines = [lay_out(surround("", item, ending), inner) for item, ending in zip(code.items, endings, strict=True)]
    body = "".join(f"\n{' ' * inner}{line}" for line in lines)
    return code.opening + body + (f"\n{' ' * indent}{code.closing}" if in_braces else "")


def function(head: str, statements: list[Code], indent: int) -> str:
    """A function with its body."""
    line = f"{head} {{ {' '.join(map(flat, statements))} }}" if statements else f"{head} {{}}"
    if indent + len(line) <= WIDTH:
        return line
    body = "".join(f"\n{' ' * (indent + 2)}{lay_out(statement, indent + 2)}" for statement in statements)
    return f"{head} {{{body}\n{' ' * indent}}}"
