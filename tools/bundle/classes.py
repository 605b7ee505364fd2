"""The premade classes, more briefly than the class reference has them."""

import re

from troupe_codegen.check.definitions import read_definitions
from troupe_codegen.emit import reference
from troupe_codegen.faults import Faults
from troupe_codegen.model import ActorClass

from . import REPOSITORY

FACTS = ["Extends", "Capacity", "Health", "Life span", "Signals", "Events"]
RANGE = re.compile(r" \(at (least|most) .*?\)")


def premade_classes() -> str:
    classes = read_definitions(REPOSITORY / "premade", Faults()).classes
    heading = "## Their props\n\nEach reads `name: type = default`. A class also has those of the one that it extends."
    return "\n\n".join([heading, *map(_entry, sorted(classes, key=lambda cls: cls.name))])


def _entry(cls: ActorClass) -> str:
    facts = reference.facts(cls) | {"Components": ", ".join(f"{each.name} ({each.type})" for each in cls.components)}
    inherited = reference.field_rows(cls.parent, "props") if cls.parent else []
    lines = [
        f"### {cls.name}",
        " ".join(cls.doc.split()),
        " ".join(f"{label}: {facts[label]}." for label in [*FACTS, "Components"] if label in facts),
        *(
            f"- {name}: {RANGE.sub('', type_)}{' = ' + default if default else ''}. {doc}".strip()
            for name, type_, default, doc in reference.field_rows(cls, "props")
            if [name, type_, default, doc] not in inherited
        ),
    ]
    return "\n".join(lines).replace(" (premade)", "")
