"""Which games have `view` and `play`. What these do is tested in tests/viewer."""

import pytest

from outsider import BUILD, REPOSITORY, cmake
from scenes import actor


@pytest.mark.skipif(not (BUILD / "viewer/page.cpp").exists(), reason="Troupe was built without the viewer")
def test_a_game_built_against_an_installed_troupe_has_both_commands(game):
    game.run([actor("MeshActor", "block")], args=["--record", "run.replay"])
    game.call("view", "run.replay")
    assert "<canvas" in game.read("run.html")
    assert "missing.yaml: error" in game.call("play", "missing.yaml", "--port", 0, status=2)


def test_without_npm_the_rest_is_built_and_the_commands_say_so(tmp_path):
    lacking = ["-DTROUPE_NPM=OFF"]
    output = cmake("-S", REPOSITORY, "-B", tmp_path, "-G", "Ninja", "-DTROUPE_BUILD_TESTS=OFF", *lacking)
    assert "There will be no `view` and `play`" in output
    build = (tmp_path / "build.ninja").read_text(encoding="utf-8")
    assert "without npm" in build
    assert "tasks.cmake" not in build
