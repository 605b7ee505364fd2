"""Keeps a user's text from meaning anything in C++ or Markdown."""

import re
import textwrap

from .layout import WIDTH

_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}


def cpp_string(text: str) -> str:
    escaped = "".join(_ESCAPES.get(c, c) if c in _ESCAPES or c.isprintable() else _octal(c) for c in text)
    return '"' + re.sub(r"(?<=\?)\?", r"\\?", escaped) + '"'  # Two question marks would begin a trigraph.


def _octal(character: str) -> str:
    """Unlike a hexadecimal escape, an octal one cannot swallow the characters after it."""
    return "".join(f"\\{byte:03o}" for byte in character.encode())


def one_line(text: str) -> str:
    """The text without line breaks, or invisible characters such as those that reorder a line."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def doc_comment(text: str, indent: int) -> list[str]:
    lines = textwrap.wrap(one_line(text), WIDTH - indent - len("/// ``"), break_on_hyphens=False)
    # A final backslash, or the trigraph for one, would make the next line part of the comment.
    return ["/// " + re.sub(r"(\\+|\?\?/)$", r"`\1`", line) for line in lines]


def markdown(text: str) -> str:
    """Text for a paragraph or a table cell."""
    escaped = re.sub(r"[\\`*_\[\]<>|&#~$]", r"\\\g<0>", one_line(text))
    return re.sub(r"^(\d*)([-+=]|(?<=\d)[.)](?= |$))", r"\1\\\2", escaped)  # These would begin a list or a rule.
