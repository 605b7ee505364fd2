"""A run in which nothing has changed is skipped."""

from pathlib import Path

import pytest

from project import Project
from troupe_codegen import commands
from troupe_codegen.cli import main


@pytest.fixture
def generates(project: Project, monkeypatch):
    """Runs the generator with a stamp, and returns whether it read the definitions."""
    runs = []
    real = commands.game
    monkeypatch.setattr(commands, "game", lambda *arguments: runs.append(1) or real(*arguments))
    project.define("ball", "hooks: [tick]")
    project.define("base", premade=True)
    (project.defs / "game.yaml").write_text("game: demo\nlevel: ../level.json\n")
    (project.defs.parent / "level.json").touch()

    def run(name="demo", status=0):
        runs.clear()
        folders = [str(project.defs), str(project.output), f"--premade={project.premade}"]
        assert main([f"--stamp={project.defs.parent / 'stamp'}", "game", *folders, f"--name={name}"]) == status
        return bool(runs)

    assert run()
    return run


def append(path: Path, text: str) -> None:
    path.write_text((path.read_text() if path.exists() else "") + text)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("defs/ball.yaml", "\nhealth: 1"),
        ("defs/ball.cpp", "// Its signatures are checked."),
        ("defs/crate.yaml", "actor: Crate"),
        ("premade/base.yaml", "health: 1"),
        ("output/ball.gen.cpp", "// An edit of the output."),
        ("stamp", "damaged"),
    ],
)
def test_it_runs_once_after_each_change(project: Project, generates, file, text):
    assert not generates()
    append(project.defs.parent / file, text)
    assert generates()
    assert not generates()


def test_it_runs_with_other_arguments_and_for_a_missing_output(project: Project, generates):
    assert generates(name="other")
    (project.output / "ball.gen.hpp").unlink()
    assert generates(name="other")
    assert (project.output / "ball.gen.hpp").exists()


def test_a_fault_is_reported_every_time_also_that_of_a_missing_level(project: Project, generates):
    (project.defs.parent / "level.json").unlink()
    assert generates(status=2)
    assert generates(status=2)
