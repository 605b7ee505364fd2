"""The mistakes in YAML that the parser passes over, or reports in a way that does not help.

Each function gives an index in the text, and what to say there.
"""

import re

from ruamel.yaml.error import MarkedYAMLError

from .unclosed import find_unclosed

#: Text that is copied from a web page has these where a blank is meant, and YAML takes them for part of a word.
_NO_BREAK_SPACE = re.compile(r"(?:^|:)[ -]*\xa0", re.MULTILINE)
#: Within brackets it hides the comma or the bracket after it, and the fault shows lines later.
_BARE_COLOUR = re.compile(r"(?<=: )#[0-9a-fA-F]{6,8} *[,}]")


def check_unquoted(text: str, start: int, end: int) -> tuple[int, str] | None:
    """What is wrong with the unquoted scalar between two indexes."""
    if text.endswith(":", start, end):  # The parser takes the colon of `{a:, b: 1}` for part of the word.
        return end - 1, 'put a space after this ":", or put the text in quotes'
    return _find_no_break_space(text, start, end)


def explain(text: str, error: MarkedYAMLError) -> tuple[int, str]:
    """An earlier mistake that has led to the error, or else the error itself."""
    index: int = error.problem_mark.index
    if text.startswith("\t", index):
        return index, "a tab cannot stand here; use spaces"
    if stray := _find_no_break_space(text, 0, index):
        return stray
    if colour := _BARE_COLOUR.search(text, 0, index):
        return colour.start(), 'a "#" starts a comment; put the colour in quotes'
    if (unclosed := find_unclosed(text)) and unclosed[0] < index:
        return unclosed
    context = f" ({error.context} on line {error.context_mark.line + 1})" if error.context_mark else ""
    is_escape = "\\" in text[:index][-2:]
    advice = (
        r"write a backslash as \\, or use single quotes" if is_escape else "check the indentation and the punctuation"
    )
    return index, f"invalid YAML: {error.problem}{context}; {advice}"


def _find_no_break_space(text: str, start: int, end: int) -> tuple[int, str] | None:
    if stray := _NO_BREAK_SPACE.search(text[start:end]):
        return start + stray.end() - 1, "this is a no-break space (U+00A0); type an ordinary space"
    return None
