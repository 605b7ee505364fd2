"""Writes the examples of some pages of the manual to a folder: `extract.py FOLDER PAGE...`.

An example is a fenced block whose first line is a comment that names its file. Blocks that name the same C++ file are
concatenated. Those of one YAML file are joined key by key, so that each can show its own `parts` and `hooks`.
"""

import io
import re
import sys
from functools import reduce
from pathlib import Path

from ruamel.yaml import YAML

EXAMPLE = re.compile(r"^```\w+\n(?:#|//) ((?:\w+/)*\w+\.(?:yaml|cpp))\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def joined(earlier, later):
    if isinstance(earlier, dict) and isinstance(later, dict):
        return earlier | {key: joined(earlier[key], value) if key in earlier else value for key, value in later.items()}
    if isinstance(earlier, list) and isinstance(later, list):
        return earlier + later
    raise ValueError(f"two examples give one key the values {earlier} and {later}")


def joined_yaml(blocks):
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.dump(reduce(joined, map(yaml.load, blocks)), text)
    return text.getvalue()


def examples(pages):
    """The text of each file."""
    files = {}
    for page in pages:
        text = page.read_text(encoding="utf-8")
        for match in EXAMPLE.finditer(text):
            name, code = match.groups()
            line = text.count("\n", 0, match.start(2)) + 1
            files.setdefault(name, []).append(f'#line {line} "{page.name}"\n{code}' if name.endswith(".cpp") else code)
    return {
        name: joined_yaml(blocks) if name.endswith(".yaml") and len(blocks) > 1 else "".join(blocks)
        for name, blocks in files.items()
    }


def extract(folder, *pages):
    """Leaves unchanged files alone, so that nothing is compiled needlessly."""
    files = {folder / name: code for name, code in examples(pages).items()}
    if not files:
        sys.exit(f"no example for {folder.name} names its file")
    for stale in {*folder.rglob("*.yaml"), *folder.rglob("*.cpp")} - files.keys():
        stale.unlink()
    for path, code in files.items():
        if not path.exists() or path.read_text(encoding="utf-8") != code:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(code, encoding="utf-8")


if __name__ == "__main__":
    extract(*map(Path, sys.argv[1:]))
