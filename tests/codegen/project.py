"""A game in a temporary folder, and ways to look at what the generator makes of it."""

import contextlib
import io
import re
import textwrap
from pathlib import Path

from troupe_codegen.cli import main

REPOSITORY = Path(__file__).parents[2]


def squeezed(code: str) -> str:
    """C++ as it would be on one line."""
    return " ".join(code.split()).replace(", }", "}").replace("{ ", "{").replace(" }", "}").replace("< ", "<")


class Project:
    def __init__(self, folder: Path) -> None:
        self.defs = folder / "defs"
        self.premade = folder / "premade"
        self.output = folder / "output"
        self.defs.mkdir()
        self.premade.mkdir()

    def define(self, stem: str, yaml: str = "", *, premade: bool = False) -> None:
        """Writes `stem.yaml`, whose first line names the class, and a hook file if it lists hooks."""
        path = (self.premade if premade else self.defs) / f"{stem}.yaml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"actor: {path.stem.capitalize()}\n" + textwrap.dedent(yaml).lstrip("\n"), encoding="utf-8")
        if "hooks:" in yaml:
            path.with_suffix(".cpp").touch()

    def faults(self) -> list[str]:
        """Runs the generator, and returns its messages without the folder."""
        errors = io.StringIO()
        with contextlib.redirect_stderr(errors):
            status = main(["game", str(self.defs), str(self.output), "--name=demo", f"--premade={self.premade}"])
        assert status == (2 if errors.getvalue() else 0)
        return errors.getvalue().replace(f"{self.defs}/", "").splitlines()

    def fault(self) -> str:
        (only,) = self.faults()
        return only

    def generated(self, name: str) -> str:
        assert self.faults() == []
        return (self.output / name).read_text(encoding="utf-8")

    def code(self, name: str) -> str:
        return squeezed(self.generated(name))

    def header(self, stem: str) -> str:
        """With the value of each default, which is in a source, in place of its name."""

        def value(found: re.Match) -> str:
            giver = found[2] or stem.capitalize()
            folder = self.output
            if found[1] and "premade" in found[1]:
                assert main(["premade", str(self.premade), str(self.output / "outer")]) == 0
                folder /= "outer/troupe/premade"
            source = squeezed((folder / f"{giver.lower()}.gen.cpp").read_text(encoding="utf-8"))
            return re.search(rf" {giver}::Defaults_::{found[3]} = (.*?);", source)[1].replace(
                f"::{stem.capitalize()}::", ""
            )

        return re.sub(r"(?<== )(?:(::|troupe::premade::)(\w+)::)?Defaults_::(\w+)", value, self.code(f"{stem}.gen.hpp"))

    def source(self, stem: str) -> str:
        return self.code(f"{stem}.gen.cpp")
