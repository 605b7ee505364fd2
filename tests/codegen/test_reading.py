"""From bytes to YAML 1.2."""

import pytest

from project import Project

CLEAN = "actor: Crate\ndoc: Größe\nprops:\n  a: {type: int, min: 1, default: 2}\n  b: {type: int, min: 1, default: 3}\n"
MERGED = "actor: Crate\ndoc: Größe\nprops:\n  a: &a {type: int, min: 1, default: 2}\n  b: {default: 3, <<: *a}\n"
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
DEEP_ALIASES = "a0: &a0 []\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 70))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        MERGED.encode(),
    ],
    ids=["bom", "utf-16", "big-endian utf-16", "utf-16 without a mark", "crlf", "cr", "merge key"],
)
def test_another_spelling_reads_like_the_clean_file(project: Project, content: bytes) -> None:
    (project.defs / "crate.yaml").write_bytes(CLEAN.encode())
    clean = project.source("crate")
    (project.defs / "crate.yaml").write_bytes(content)
    assert project.source("crate") == clean


@pytest.mark.parametrize(
    ("content", "start", "words"),
    [
        (b"", "1:1", '"actor"'),
        (b"actor: A\nactor: B\n", "2:1", "duplicate key"),
        (b"actor: A\n---\nactor: B\n", "2:1", "one document"),
        (b"actor: A\ntags: [a\n", "2:7", '"[" is never closed'),
        (b"actor: A\nprops:\n  a: {type: int\n  b: {type: int}\n", "3:6", '"{" is never closed'),
        (b"actor: A\nprops:\n  a: {default: [1, 2, 3}\n", "3:16", '"[" is never closed'),
        (b'actor: A\ndoc: "a\nprops: {}\n', "2:6", "quote is never closed"),
        (b'actor: A\ndoc: "a\nprops:\n  b: {doc: "c"}\n', "2:6", "quote is never closed"),
        (b'actor: A\nprops:\n  a: {doc: "b}\n  c: {doc: "d"}\n', "3:12", "quote is never closed"),
        (b"actor: A\ntags: [a,\n  b, , c]\n", "3:6", "invalid YAML"),
        (b"actor: A\ndoc: \xff\n", "2:6", "UTF-8"),
        (b"\xef\xbb\xbfactor: \xff\n", "1:8", "UTF-8"),
        ("actor: A\r\ndoc: \ud800x".encode("utf-16", "surrogatepass"), "2:6", "UTF-16"),
        (b"actor: A\ndoc: a\x07\n", "2:7", "U+0007"),
        (b'actor: A\ndoc: "\\ud800"\n', "2:6", "surrogate"),
        (b'actor: A\ndoc: "\\UFFFFFFFF"\n', "2:", "invalid YAML"),
        (b"actor: A\ndoc: !!python/name x\n", "2:6", "tag"),
        (b"actor: A\ntags: &loop [*loop]\n", "2:14", "anchor"),
        (b"actor: A\nprops:\n\ta: 1\n", "3:1", "use spaces"),
        ("actor: A\ndoc:\xa0b\n".encode(), "2:5", "no-break space"),
        ("actor: A\nprops:\n\xa0 a: 1\n".encode(), "3:1", "no-break space"),
        (b"actor: A\nprops: {a: #ff8000}\ntags: []\n", "2:12", "colour in quotes"),
        (b"actor: A\n[a]: 1\n", "2:1", "a key"),
        (b"actor: A\nhealth:\n\n\ntags: []\n", "2:1", "not empty"),
        (b"[" * 100_000, "1:65", "64"),
        (DEEP_ALIASES.encode(), "64:", "64"),
        (BOMB.encode(), "", "aliases"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_broken_file_is_a_located_fault(project: Project, content: bytes, start: str, words: str) -> None:
    (project.defs / "a.yaml").write_bytes(content)
    fault = project.fault()
    assert fault.startswith(f"a.yaml:{start}")
    assert words in fault


def test_the_first_twenty_faults_of_each_file_are_reported(project: Project) -> None:
    for stem in "ab":
        project.define(stem, "".join(f"odd{n}: 1\n" for n in range(30)))
    places = [fault.split(": ")[0] for fault in project.faults()]
    assert places == [f"{stem}.yaml:{line}:1" for stem in "ab" for line in range(2, 22)]


def test_scalars_follow_yaml_1_2(project: Project) -> None:
    project.define("crate", "props: {on: no, ten: 010, hex: 0x10, big: 1e3, word: '1', time: 1:30}")
    assert (
        'troupe::Name on = "no"; std::int32_t ten = 10; std::int32_t hex = 16; float big = 1000.0F; '
        'troupe::Name word = "1"; troupe::Name time = "1:30";'
    ) in project.header("crate")


def test_definitions_are_found_in_subfolders_but_not_hidden_ones(project: Project) -> None:
    project.define("deep/crate", "hooks: [tick]")
    project.define(".trash/old", "nonsense: 1")
    (project.defs / "ball.yml").write_text("actor: Ball")
    assert "{&::Ball::classInfo(), &::Crate::classInfo()}" in project.code("classes.cpp")
    assert '#include "deep/crate.cpp"' in project.source("crate")


def test_an_extension_in_capitals_is_not_passed_over(project: Project) -> None:
    (project.defs / "ball.YAML").write_text("actor: Ball")
    assert project.fault() == 'ball.YAML:1:1: error: the extension of a definition must be ".yaml"; rename it'


def test_two_files_cannot_share_a_stem(project: Project) -> None:
    project.define("crate")
    (project.defs / "crate.yml").write_text("actor: Other")
    assert "would both generate" in project.fault()
