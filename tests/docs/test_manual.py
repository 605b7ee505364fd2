"""The manual's examples run, its links lead somewhere, and what is generated from it is up to date."""

import json
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from driver import Game
from extract import EXAMPLE
from links import broken_links
from outsider import BUILD, REPOSITORY

PAGES = [*sorted(REPOSITORY.glob("*.md")), *sorted(REPOSITORY.glob("docs/*.md"))]
BUILT = BUILD / "tests/docs"
GAMES = ["manual", "players", "parts"]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def game_of(name, tmp_path):
    folder = shutil.copytree(BUILT / name, tmp_path / name)
    if name == "manual":
        shutil.copy(REPOSITORY / "levels/walk/arch.gltf", folder / "levels")
        (folder / "levels/showcase").symlink_to(REPOSITORY / "levels/showcase")
    return Game(BUILT / f"docs_{name}_tool", folder)


def commands_in(page):
    """The words of each shell line that calls a game and ends by itself, or makes a folder."""
    blocks = [code for language, code in BLOCK.findall(page.read_text(encoding="utf-8")) if language == "sh"]
    lines = [shlex.split(line, comments=True) for code in blocks for line in code.replace("\\\n", "").splitlines()]
    return [
        words
        for words in lines
        if words
        and re.fullmatch("build/(my_game|troupe)|mkdir", words[0])
        and words[1] not in ("play", "serve", "join")
    ]


@each_page
def test_every_example_names_its_file_and_so_is_built(page):
    blocks = [match for match in BLOCK.finditer(page.read_text(encoding="utf-8")) if match[1] in ("yaml", "cpp")]
    unbuilt = [block[2] for block in blocks if not EXAMPLE.fullmatch(block[0])]
    if page.name == "architecture.md":  # It quotes the runtime instead.
        sources = [path.read_text(encoding="utf-8") for path in REPOSITORY.glob("runtime/src/**/*.*")]
        unbuilt = [code for code in unbuilt if not any(code in source for source in sources)]
    assert unbuilt == []


@pytest.mark.parametrize("page", [page for page in PAGES if commands_in(page)], ids=lambda page: page.name)
def test_the_commands_of_a_page_succeed_in_their_order(page, tmp_path):
    game = game_of("manual", tmp_path)
    for program, *arguments in commands_in(page):
        if program == "mkdir":
            (game.folder / arguments[-1]).mkdir()
        elif program == "build/troupe" and page.name != "README.md":  # That one adds a class to the sample game.
            Game(BUILD / "troupe", game.folder).call(*arguments)
        else:
            game.call(*arguments)


def test_every_level_runs_and_meets_the_expectations_of_its_script(tmp_path):
    game = game_of("manual", tmp_path)
    files = [path for path in game.folder.rglob("*.yaml") if path.parent.name != "defs"]
    levels = [path for path in files if re.search("^actors:", path.read_text(encoding="utf-8"), re.MULTILINE)]
    scripts = {path for path in files if path.stem.endswith("_script")}
    assert {level.with_stem(f"{level.stem}_script") for level in levels} >= scripts != set()
    for level in levels:
        script = level.with_stem(f"{level.stem}_script")
        assert (
            json.loads(game.call("run", level, *(["--script", script] if script in scripts else []), "--json"))[
                "warnings"
            ]
            == []
        )


@pytest.mark.parametrize("name", GAMES)
def test_every_class_plays_beside_a_pawn_and_keeps_no_state_of_its_own(name, tmp_path):
    game = game_of(name, tmp_path)
    definitions = "".join(path.read_text(encoding="utf-8") for path in sorted(game.folder.glob("defs/*.yaml")))
    classes = re.findall(r"^actor: (\w+)", definitions, re.MULTILINE)
    assert classes
    actors = [{"class": each, "position": [2 * i, 1, 3]} for i, each in enumerate(classes)]
    floor = {"class": "BlockingVolume", "position": [0, -1, 0], "props": {"halfExtents": [99, 1, 99]}}
    game.write("level.json", {"format": 1, "actors": [floor, *actors]})
    game.write("script.json", {"format": 1, "commands": [{"step": 1, "do": "join", "seat": 0}]})
    game.call("synctest", "level.json", "--script", "script.json", "--steps", 300)


def test_the_bot_of_the_manual_walks_to_the_flag(tmp_path):
    floor = {"class": "BlockingVolume", "position": [0, -1, 0], "props": {"halfExtents": [9, 1, 9]}}
    flag = {"class": "TargetPoint", "position": [3, 0, 4], "tags": ["flag"]}
    run = game_of("bots", tmp_path).run([floor, flag], steps=200, args=["--bots", 1])
    assert run.actor("player0")["position"] == pytest.approx([3, 0, 4], abs=0.4)


def test_the_game_with_hidden_information_plays_online_without_a_rollback(tmp_path):
    game = game_of("online", tmp_path)
    game.write("level.json", {"format": 1, "actors": [{"class": "TargetPoint"}]})
    result = json.loads(game.call("nettest", "level.json", "--loss", 5, "--steps", 300, "--json"))
    assert (result["steps"], result["rollbacks"]) == (300, 0)


@pytest.mark.parametrize("name", ["manual", "online", "parts"])
def test_every_program_succeeds(name, tmp_path):
    folder = game_of(name, tmp_path).folder
    programs = sorted(folder.glob("*.cpp"))
    assert programs
    for source in programs:
        Game(BUILT / f"docs_{source.stem}", folder).call()


@pytest.mark.parametrize(
    "page",
    [*PAGES, *sorted(REPOSITORY.glob("examples/*/README.md")), REPOSITORY / "llms.txt"],
    ids=lambda page: str(page.relative_to(REPOSITORY)),
)
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert broken_links(page, REPOSITORY) == []


def test_a_link_to_a_missing_file_or_heading_or_out_of_the_tree_is_broken(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A `b`, c\n[1](#a-b-c) [2](page.md#a-b-c) [3](gone.md) [4](page.md#gone) [5](..)\n")
    assert broken_links(page, tmp_path) == ["gone.md", "page.md#gone", ".."]


def test_the_bundle_its_index_and_the_generated_tables_are_up_to_date(tmp_path):
    subprocess.run([sys.executable, "-B", "-m", "tools.bundle", tmp_path], cwd=REPOSITORY, check=True)
    for name in ("llms.txt", "llms-full.txt", "docs/definitions.md", "docs/runtime.md", "docs/tool.md"):
        assert (tmp_path / name).read_bytes() == (REPOSITORY / name).read_bytes(), "run ./dev bundle"


def test_the_bundle_is_under_150_kb_and_has_every_premade_class_with_its_props(tmp_path):
    bundle = (REPOSITORY / "llms-full.txt").read_text(encoding="utf-8")
    assert len(bundle.encode()) < 150_000
    entries = dict(re.findall(r"^### (\w+)\n(.*?)(?=^#)", bundle, re.MULTILINE | re.DOTALL))

    def entry_of(name):
        parent = re.search(r"Extends: (\w+)", entries[name])
        return entries[name] + (entry_of(parent[1]) if parent else "")

    game = game_of("players", tmp_path)
    premade = "".join(path.read_text(encoding="utf-8") for path in REPOSITORY.glob("premade/**/*.yaml"))
    for name in re.findall(r"^actor: (\w+)", premade, re.MULTILINE):
        props = json.loads(game.call("describe", name, "--json"))["class"].get("props", {})
        assert [prop for prop in props if f"- {prop}: " not in entry_of(name)] == [], name
