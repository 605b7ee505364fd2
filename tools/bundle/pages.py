"""Text from the README and the manual."""

import re
from collections.abc import Collection

from . import REPOSITORY


def _read(path: str) -> str:
    return (REPOSITORY / path).read_text(encoding="utf-8")


def summary() -> str:
    """The README's first paragraph."""
    return " ".join(_read("README.md").split("\n\n")[1].split())


def index() -> str:
    """The README's table of pages, in the form of llmstxt.org."""
    rows = re.findall(r"^\| (\[.+?\)) \| (.+) \|$", _read("README.md").split("## Manual")[1], re.MULTILINE)
    pages = "".join(f"- {link}: {subject}\n" for link, subject in rows)
    return f"# Troupe\n\n> {summary()}\n\n## Manual\n\n{pages}"


def excerpt(page: str, left_out: Collection[str]) -> str:
    """A page without some of its sections, the targets of its links, and the markers of its generated tables."""
    introduction, *sections = re.split("^(?=## )", _read(f"docs/{page}.md"), flags=re.MULTILINE)
    by_title = {section.partition("\n")[0].removeprefix("## "): section for section in sections}
    for title in left_out:
        del by_title[title]
    text = re.sub(r"^<!--.*-->\n", "", introduction + "".join(by_title.values()), flags=re.MULTILINE)
    return re.sub(r"\[([^][]+)\]\([^) ]+\)", r"\1", text).strip()
