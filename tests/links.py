"""Finds the links of Markdown pages that lead nowhere."""

import re
from pathlib import Path

BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
RELATIVE_LINK = re.compile(r"\]\((?!https?:)([^)]*)\)")


def prose_of(page: Path) -> str:
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> set[str]:
    headings = re.findall("^#+ (.+)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page: Path, root: Path) -> list[str]:
    """The relative links that lead to no file under `root`, or to no heading of that file."""

    def leads_somewhere(link: str) -> bool:
        path, _, anchor = link.partition("#")
        target = (page.parent / path if path else page).resolve()
        return (
            target.is_relative_to(root.resolve()) and target.exists() and (not anchor or anchor in anchors_of(target))
        )

    return [link for link in RELATIVE_LINK.findall(prose_of(page)) if not leads_somewhere(link)]
