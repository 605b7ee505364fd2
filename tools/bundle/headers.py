"""What the public headers declare, without bodies, comments and internals. It relies on their being formatted."""

import re

from . import REPOSITORY

LEFT_OUT = re.compile(
    r"detail::|= (default|delete)|operator(?! bool)|^(friend|using|struct|explicit Rng)|Vec2| type = "
)
NOISE = re.compile(r"template <[^>]*> |constexpr |inline |const |(?<=\)) const|&(?= )|std::|explicit ")


def declarations(header: str, name: str) -> str:
    """The public members of a type or, for the name `functions`, the header's free functions."""
    text = (REPOSITORY / f"runtime/include/troupe/{header}.hpp").read_text(encoding="utf-8")
    if name == "functions":
        outside = re.sub(r"^(#.*|namespace .*|struct (?s:.*?)^\};)$", "", text, flags=re.MULTILINE)
        return f"- Functions of `{header}.hpp`: `{_signatures(outside, '')}`"
    opening = rf"^(?:class|struct) {name}\b[^;\n]*\{{\n(?: public:\n)?"
    found = re.search(opening + r"(.*?)^(\};| p\w+:)", text, re.MULTILINE | re.DOTALL)
    if found is None:
        raise LookupError(f"{name} is no longer in {header}.hpp")
    return f"- {name}: `{_signatures(found[1], '  ')}`"


def _signatures(code: str, indent: str) -> str:
    code = re.sub(" *//.*|<detail::NoProps>", "", code)
    code = re.sub(rf" ?\{{\n(?:{indent}  .*\n|\n)*?{indent}\}};?", ";", code)  # Bodies of several lines.
    code = re.sub(r"(?<=[)t]) \{( .* )?\}$", ";", code, flags=re.MULTILINE)  # Bodies of one.
    code = re.sub(r"\)\s+: \w+\(.*", ");", code)  # A constructor's initialisers.
    members = [" ".join(member.split()) for member in code.split(";")[:-1]]
    return "; ".join(dict.fromkeys(NOISE.sub("", member) for member in members if not LEFT_OUT.search(member)))
