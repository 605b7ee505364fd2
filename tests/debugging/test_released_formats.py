"""One file of each released format, which every later release must open. They are never renewed."""

import json
import shutil
from pathlib import Path

import pytest

from games import Program
from outsider import REPOSITORY

KEPT = Path(__file__).parent / "formats"


@pytest.fixture
def tool(tmp_path):
    return Program("first_version", tmp_path)


def assert_is_the_kept_run_at_its_end(run):
    assert run.save["step"] == 90
    assert run.actor("daisy")["props"] == {"weight": 620, "mood": "sleepy", "spots": 3, "pal": "gate"}
    assert run.actor("rosie") is None
    assert run.actor("gate")["position"] == pytest.approx([0, 3.6, 4])
    assert run.actor("player0")["position"][1] == pytest.approx(0.5, abs=0.02)
    assert run.seat()["inventory"] == {"corn": 5, "key": 1}
    assert run.save["parts"]["story"]["harvest"]["objectives"]["reap"]["value"] == 2


@pytest.mark.parametrize(
    "args",
    [
        [KEPT / "level_1.yaml", "--script", KEPT / "script_1.yaml"],
        ["--load", KEPT / "save_1.json", "--script", KEPT / "script_1.yaml"],
        [KEPT / "plain_1.replay"],
        [KEPT / "compact_1.replay"],
        [KEPT / "detailed_from_a_save_1.replay"],
    ],
    ids=lambda args: next(arg.name for arg in args if isinstance(arg, Path)),
)
def test_it_opens_and_plays_to_the_same_end(tool, args):
    assert_is_the_kept_run_at_its_end(tool.run_with(*args))


def missing_from(found, kept, place=""):
    """The places at which `found` does not have what `kept` does."""
    if isinstance(kept, dict) and isinstance(found, dict):
        return [each for key in kept for each in missing_from(found.get(key), kept[key], f"{place}.{key}")]
    if isinstance(kept, list) and isinstance(found, list) and len(kept) == len(found):
        return [
            each
            for i, pair in enumerate(zip(found, kept, strict=True))
            for each in missing_from(*pair, f"{place}[{i}]")
        ]
    return [] if found == kept else [place]


@pytest.mark.parametrize(
    ("program", "name"),
    [
        ("first_version", "save_1.json"),
        ("troupe", "sample_1/showcase.save.json"),
        ("troupe", "sample_1/workshop.save.json"),
    ],
)
def test_a_save_keeps_every_value(tmp_path, program, name):
    kept = json.loads((KEPT / name).read_text())
    today = Program(program, tmp_path).run_with("--load", KEPT / name, "--steps", 0).save
    placed = [each["class"] for each in today["actors"] if each["runtime"]["life.placed"]]
    for kind, room in kept["capacities"].items():
        assert placed.count(kind) == min(room.pop("placed", 0), sum(each["class"] == kind for each in kept["actors"]))
    kept["capacities"] = {kind: room for kind, room in kept["capacities"].items() if room}
    assert sorted(missing_from(today, kept)) == [".checksum", ".format", ".hash"]


def test_a_seat_that_was_taken_out_of_a_save_leaves_no_items_behind(tool):
    edited = tool.write("edited.json", json.loads((KEPT / "save_1.json").read_text()) | {"seats": []})
    assert tool.run_with("--load", edited, "--force", "--steps", 0).save["parts"]["inventory"] == {"stacks": []}


@pytest.mark.parametrize("level", ["showcase", "third_person", "walk", "workshop"])
def test_a_replay_of_the_sample_game_meets_its_expectations_and_can_be_rebased(tmp_path, level):
    sample = Program("troupe", tmp_path)
    shutil.copy(KEPT / f"sample_1/{level}.replay", tmp_path / "a.replay")
    assert "simulation version: 1 ->" in sample.call("verify", "a.replay", status=1)
    sample.call("rebase", "a.replay")
    sample.call("verify", "a.replay")


def test_a_save_of_the_sample_game_plays_on_by_its_script(tmp_path):
    script = REPOSITORY / "levels/showcase/script.yaml"
    run = Program("troupe", tmp_path).run_with("--load", KEPT / "sample_1/showcase.save.json", "--script", script)
    assert run.save["step"] == 1540
