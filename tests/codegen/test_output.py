"""What happens to the output folder."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from project import REPOSITORY, Project
from troupe_codegen.cli import main

SCHEMAS = {f"{kind}.schema.json" for kind in ("definition", "level", "manifest", "script")}
GAME_FILES = {"classes.cpp", "classes.md", *SCHEMAS}


def names(folder: Path) -> set[str]:
    return {path.name for path in folder.iterdir()}


def written_by_a_run(project: Project) -> set[str]:
    for path in project.output.iterdir():
        os.utime(path, (0, 0))
    project.faults()
    return {path.name for path in project.output.iterdir() if path.stat().st_mtime != 0}


def test_an_empty_folder_is_a_game(project: Project) -> None:
    assert 'return Game("demo", {}, premade::classes(), premade::game::definition(), nullptr, {});' in project.code(
        "classes.cpp"
    )
    assert names(project.output) == GAME_FILES


def test_only_what_changes_is_written(project: Project) -> None:
    project.define("ball")
    project.define("crate")
    project.faults()
    assert written_by_a_run(project) == set()
    project.define("crate", "health: 1")
    assert written_by_a_run(project) == {"crate.gen.cpp", "classes.md"}


def test_a_fault_touches_no_file(project: Project) -> None:
    project.define("ball")
    project.faults()
    (project.defs / "ball.yaml").unlink()
    project.define("crate", "helth: 1")
    assert written_by_a_run(project) == set()
    assert "ball.gen.hpp" in names(project.output)


def test_orphans_are_removed_but_not_the_users_files(project: Project) -> None:
    project.define("crate")
    project.faults()
    shutil.copy(project.output / "crate.gen.hpp", project.output / "backup.gen.hpp")
    (project.output / "classes.hpp").write_text("// Mine.")
    (project.defs / "crate.yaml").unlink()
    project.faults()
    assert names(project.output) == GAME_FILES | {"backup.gen.hpp", "classes.hpp"}


def test_a_users_file_is_not_replaced(project: Project) -> None:
    project.output.mkdir()
    (project.output / "classes.md").write_text("Mine.")
    assert "classes.md: error: " in project.fault()
    assert (project.output / "classes.md").read_text() == "Mine."


def test_premade_classes_have_their_own_folder_and_namespace(project: Project) -> None:
    project.define("door", premade=True)
    assert main(["premade", str(project.premade), str(project.output)]) == 0
    folder = project.output / "troupe" / "premade"
    assert names(folder) == {"classes.cpp", "classes.hpp", "door.gen.cpp", "door.gen.hpp"}
    assert "namespace troupe::premade {\n\nclass Door" in (folder / "door.gen.hpp").read_text()


def test_output_depends_on_neither_the_folder_nor_the_process(tmp_path: Path) -> None:
    outputs = []
    for seed in ("1", "2"):
        definitions = shutil.copytree(Path(__file__).parent / "awkward", tmp_path / seed)
        output = tmp_path / f"output{seed}"
        arguments = ["game", definitions, output, "--name=awkward", f"--premade={REPOSITORY / 'premade'}"]
        environment = os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": str(REPOSITORY / "codegen")}
        subprocess.run([sys.executable, "-B", "-m", "troupe_codegen", *arguments], env=environment, check=True)
        outputs.append({path.name: path.read_bytes() for path in output.iterdir()})
    assert outputs[0] == outputs[1]
