"""Finds a quote or a bracket that was left open, which the parser notices only lines later, as something else."""

from typing import Any

from ruamel.yaml import YAML, tokens
from ruamel.yaml.error import MarkedYAMLError, YAMLError

_CLOSERS = {"[": "]", "{": "}"}


def find_unclosed(text: str) -> tuple[int, str] | None:
    """Its index in the text, and what to say of it."""
    index = _first_unclosed(text)
    if index is None:
        return None
    if closer := _CLOSERS.get(text[index]):
        return index, f'this "{text[index]}" is never closed; add a "{closer}" where it ends'
    return index, "this quote is never closed; add a closing one where the text ends"


def _first_unclosed(text: str) -> int | None:
    brackets: list[int] = []
    try:
        for token in YAML(typ="safe", pure=True).scan(text):
            index: int = token.start_mark.index
            if isinstance(token, (tokens.FlowSequenceStartToken, tokens.FlowMappingStartToken)):
                brackets.append(index)
            elif isinstance(token, (tokens.FlowSequenceEndToken, tokens.FlowMappingEndToken)) and brackets:
                if _CLOSERS[text[opened := brackets.pop()]] != text[index]:
                    return opened
            elif isinstance(token, tokens.ScalarToken) and _runs_into_later_text(token, text):
                return index
    except MarkedYAMLError as error:
        start: int | None = error.context_mark.index if error.context_mark else None
        if start is not None and error.problem_mark.index >= len(text) and text[start : start + 1] in ("'", '"'):
            return start
        return None
    except (YAMLError, ValueError, OverflowError):
        return None
    return brackets[-1] if brackets else None


def _runs_into_later_text(token: Any, text: str) -> bool:
    """A quote that is left open ends at the next one, which opens text on a later line, so text follows it."""
    after = text[token.end_mark.index : token.end_mark.index + 1]
    return token.style in ("'", '"') and token.end_mark.line > token.start_mark.line and after not in " \t\n,]}"
