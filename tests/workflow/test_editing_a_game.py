"""What a user does all day: edit a definition, build, and verify."""

import json
import re
import shutil
import subprocess

import pytest

from driver import Game
from outsider import OutsideGame
from scenes import actor, command

PROJECT = """cmake_minimum_required(VERSION 3.25)
project(orchard CXX)
find_package(troupe REQUIRED)
troupe_add_game(orchard DEFS defs)
enable_testing()
troupe_add_replay_tests(orchard replays)
"""
FILES = {
    "tree.yaml": "actor: Tree\nprops: {height: 2.0}\n",
    "apple.yaml": "actor: Apple\nprops: {ripening: 1.0}\nstate: {sugar: 0.0}\nhooks: [tick]\n",
    "apple.cpp": '#include "apple.gen.hpp"\nvoid Apple::tick(Context&) { setSugar(sugar() + ripening()); }\n',
}


class Orchard(OutsideGame):
    def __init__(self, folder, prefix):
        self.defs = folder / "defs"
        self.defs.mkdir(parents=True)
        (folder / "replays").mkdir()
        (folder / "CMakeLists.txt").write_text(PROJECT)
        super().__init__(folder, prefix)
        self.game = Game(self.binaries / "orchard", folder)

    def edit(self, succeeds=True, **files):
        """Makes the definitions the usual ones but for `files`, in which `_` stands for a dot, and builds."""
        wanted = {**FILES, **{name.replace("_", "."): text for name, text in files.items()}}
        for file in self.defs.iterdir():
            if file.name not in wanted:
                file.unlink()
        for name, text in wanted.items():
            if not (self.defs / name).exists() or (self.defs / name).read_text() != text:
                (self.defs / name).write_text(text)
        return self.build(succeeds)

    def verify(self, status):
        return json.loads(self.game.call("verify", "golden.replay", "--json", status=status))["replays"][0]


@pytest.fixture(scope="module")
def orchard(prefix, tmp_path_factory):
    """It has a golden replay in which a tree stands from the start, and an apple appears in step 25."""
    made = Orchard(tmp_path_factory.mktemp("outside") / "my orchard", prefix)
    made.edit()
    spawn = command(25, "spawn", actor=actor("Apple", "apple"))
    made.game.run([actor("Tree", "tree")], [spawn], steps=70, args=["--record", "golden.replay", "--detail"])
    shutil.copy(made.folder / "save.json", made.folder / "golden.json")
    return made


def test_a_new_file_is_a_new_class_until_it_is_deleted_and_old_replays_still_verify(orchard):
    orchard.edit(ant_yaml="actor: Ant\nprops: {legs: 6}\n")
    assert orchard.game.run([actor("Ant", "a")]).actor("a")["props"] == {"legs": 6}
    assert orchard.verify(status=0)["step"] == 70

    orchard.edit()
    assert 'there is no class "Ant"' in orchard.game.call("run", "level.json", status=2)
    assert list(orchard.binaries.rglob("ant.gen.?pp")) == []


def test_a_changed_default_fails_the_replay_in_the_step_that_first_uses_it(orchard):
    orchard.edit()
    output = orchard.edit(apple_yaml=FILES["apple.yaml"].replace("1.0", "1.5"))
    assert "tree.gen.cpp" not in output
    verdict = orchard.verify(status=1)
    assert (verdict["step"], verdict["fields"]) == (25, ["Apple.ripening", "Apple.sugar"])
    assert verdict["changes"] == ["Apple.ripening: 1 -> 1.5"]
    assert verdict["differences"][1] == {"actor": "apple", "field": "Apple.sugar", "before": 1, "after": 1.5}


def test_with_a_new_field_verify_compares_the_old_ones_to_the_end(orchard):
    with_pips = FILES["apple.yaml"].replace("sugar: 0.0", "sugar: 0.0, pips: 5")
    orchard.edit(apple_yaml=with_pips)
    verdict = orchard.verify(status=1)
    assert (verdict["step"], verdict["fields"]) == (25, ["Apple.pips"])
    assert verdict["shared"] == {"agree": True, "step": 70, "fields": []}


def test_a_replay_that_is_dropped_into_the_folder_is_a_test(orchard):
    shutil.copy(orchard.folder / "golden.replay", orchard.folder / "replays/my walk.replay")
    (orchard.folder / "replays/broken.replay").write_text("rubbish")
    orchard.edit()
    done = subprocess.run(["ctest", "--test-dir", orchard.binaries], capture_output=True, text=True, check=False)
    outcomes = dict(re.findall(r"Test +#\d+: orchard\.replays/(.+)\.replay \.*\W*(\w+)", done.stdout))
    assert outcomes == {"broken": "Failed", "my walk": "Passed"}


def test_a_changed_hook_fails_the_replay_in_the_step_in_which_it_first_matters(orchard):
    orchard.edit(apple_cpp=FILES["apple.cpp"].replace("sugar() + ripening()", "std::min(sugar() + 1, 10.0F)"))
    verdict = orchard.verify(status=1)
    assert (verdict["step"], verdict["fields"], verdict["changes"]) == (25 + 10, ["Apple.sugar"], [])


def test_a_save_outlives_renamed_and_new_fields(orchard):
    renamed = "actor: Oak\nrenamedFrom: Tree\nprops: {age: 7, size: {type: float, default: 9, renamedFrom: height}}\n"
    orchard.edit(tree_yaml=renamed)
    tree = orchard.game.run_with("--load", "golden.json", "--steps", 1).actor("tree")
    assert (tree["class"], tree["props"]) == ("Oak", {"age": 7, "size": 2})


def test_a_failing_hook_ends_the_run_with_status_3_and_a_replay_that_leads_to_it(orchard):
    orchard.edit(apple_cpp=FILES["apple.cpp"].replace("sugar() + ripening()", "1 / ripening()"))
    game = orchard.game
    game.write("level.json", {"format": 1, "actors": [actor("Apple", "gala")]})
    game.write("script.json", {"format": 1, "commands": [command(5, "setProps", actor="gala", props={"ripening": 0})]})
    game.write("keep.json", "precious")
    outputs = ["--record", "crash.replay", "--save", "keep.json"]
    message = game.call("run", "level.json", "--script", "script.json", "--steps", 9, *outputs, status=3)
    assert [word for word in ("step 5", "gala", "tick", "sugar") if word not in message] == []
    assert game.read("keep.json") == "precious"
    assert "step 5" in game.call("verify", "crash.replay", status=3)
    assert game.call("run", "crash.replay", status=3) == message

    game.write("level.json", {"format": 1, "actors": [actor("Apple", "gala", props={"ripening": 0})]})
    without_commands = game.call("run", "level.json", "--record", "crash.replay", status=3)
    assert game.call("run", "crash.replay", status=3) == without_commands

    orchard.edit()
    assert "step 1 failed in the recording, and no longer does" in game.call("verify", "crash.replay")
    game.call("rebase", "crash.replay")
    assert "verified to step 1," in game.call("verify", "crash.replay")


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"tree_yaml": "actor: Tree\nporps: {}\n"}, ["tree.yaml:2:1: error:", '"props"']),
        ({"apple_yaml": FILES["apple.yaml"].replace("[tick]", "[tick, onDeath]")}, ["Apple::onDeath"]),
        ({"apple_cpp": FILES["apple.cpp"] + "void Apple::beginPlay(Context&) {}\n"}, ["beginPlay"]),
        (
            {
                "tree_yaml": FILES["tree.yaml"] + "hooks: [tickLocal]\nlocalWrites: [position]\n",
                "tree_cpp": "void Tree::tickLocal(Local self, const LocalContext&) { self.height = 3; }\n",
            },
            ["tree.cpp:1:", "height"],
        ),
    ],
    ids=["a faulty definition", "a hook without a body", "a body without a hook", "a write outside localWrites"],
)
def test_the_build_fails_and_says_why(orchard, files, words):
    output = orchard.edit(succeeds=False, **files)
    assert [word for word in words if word not in output] == []
    assert "Traceback" not in output
