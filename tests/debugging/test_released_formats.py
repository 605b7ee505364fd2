"""One file of each released format, which every later release must open. They are never renewed."""

import base64
import json
import shutil
import struct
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


def take_inline_colliders(runtime):
    """Those of a save of format 1, by asset, as today's format has them."""
    vertices = [struct.pack("<3f", *row["at"]) for row in runtime.pop("colliderVertices")]
    triangles = [struct.pack("<3I", row["a"], row["b"], row["c"]) for row in runtime.pop("colliderTriangles")]
    used = {
        "box": ["offset", "halfExtents"],
        "sphere": ["offset", "radius"],
        "capsule": ["offset", "radius", "halfHeight"],
        "convexHull": ["vertices"],
        "mesh": ["vertices", "triangles"],
    }
    colliders = {}
    for record in runtime.pop("colliders"):
        for key, rows in (("vertices", vertices), ("triangles", triangles)):
            record[key] = base64.b64encode(b"".join(rows.pop(0) for _ in range(record[key]))).decode()
        colliders[record["asset"]] = {"type": record["kind"]} | {key: record[key] for key in used[record["kind"]]}
    return colliders


@pytest.mark.parametrize(
    ("program", "name"),
    [
        ("first_version", "save_1.json"),
        ("troupe", "sample_1/showcase.save.json"),
        ("troupe", "sample_1/workshop.save.json"),
        ("troupe", "sample_1/colliders/early.save.json"),
    ],
)
def test_a_save_keeps_every_value(tmp_path, program, name):
    kept = json.loads((KEPT / name).read_text())
    today = Program(program, tmp_path).run_with("--load", KEPT / name, "--steps", 0).save
    placed = [each["class"] for each in today["actors"] if each["runtime"]["life.placed"]]
    for kind, room in kept["capacities"].items():
        assert placed.count(kind) == min(room.pop("placed", 0), sum(each["class"] == kind for each in kept["actors"]))
    kept["capacities"] = {kind: room for kind, room in kept["capacities"].items() if room}
    colliders = {asset: each["collider"] for each in today["colliders"] for asset in each["assets"]}
    assert colliders == take_inline_colliders(kept["runtime"])
    for contact in kept["runtime"]["contacts"]:
        del contact["points"]  # The first step makes them again.
    assert sorted(missing_from(today, kept)) == [".checksum", ".format", ".hash"]


def test_a_body_that_rested_in_a_save_stays_where_it_was_without_another_hit(tmp_path):
    kept = json.loads((KEPT / "sample_1/workshop.save.json").read_text())
    (resting,) = [each for each in kept["actors"] if each["runtime"].get("body.restSteps") == -1]
    run = Program("troupe", tmp_path).run_with("--load", KEPT / "sample_1/workshop.save.json", "--steps", 10)
    assert run.actor(resting["name"])["position"] == pytest.approx(resting["position"], abs=0.005)
    assert run.events("hit", actor=resting["name"]) == []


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


def test_the_colliders_of_a_save_open_as_they_would_be_saved_today(tmp_path):
    sample = Program("troupe", tmp_path)
    kept = KEPT / "sample_1/colliders/early.save.json"
    sample.run_with("--load", kept, "--steps", 0)
    differences = sample.result("diff", kept, "save.json", status=(0, 1))["differences"]
    assert [each for each in differences if "collider" in each["field"]] == []


def test_a_save_of_the_sample_game_plays_on_by_its_script(tmp_path):
    script = REPOSITORY / "levels/showcase/script.yaml"
    run = Program("troupe", tmp_path).run_with("--load", KEPT / "sample_1/showcase.save.json", "--script", script)
    assert run.save["step"] == 1540


@pytest.mark.parametrize("name", ["from_level.replay", "from_save.replay"])
def test_a_replay_with_every_kind_of_collider_plays_and_can_be_rebased(tmp_path, name):
    sample = Program("troupe", shutil.copytree(KEPT / "sample_1/colliders", tmp_path / "colliders"))
    assert "checked 6 of 6 expectations" in sample.call("run", name)
    assert sample.result("verify", name, status=1)["warnings"] == []
    sample.call("rebase", name)
    assert sample.result("verify", name)["warnings"] == []
    sample.write("assets.yaml", sample.read("assets.yaml").replace("[-2, 3, -2]", "[-3, 3, -2]"))
    assert "has changed" in sample.call("verify", name)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"vertices": 4, "triangles": 2', '"vertices": -1, "triangles": 2', "vertices must be a whole number from 0"),
        ('"kind": "sphere"', '"kind": "cone"', "kind must be"),
        ('"radius": 1.5', '"radius": 0', "the collider needs a radius"),
        ('{"at": [0, 2.5, 2]}', '{"at": [0, 2e6, 2]}', "at must be within"),
        ('{"a": 0, "b": 3, "c": 2}', '{"a": 0, "b": 4, "c": 2}', "b must be a whole number from 0 to 3"),
        ('{"at": [-2, 3, 2]}\n', '{"at": [-2, 3, 2]}, {"at": [0, 0, 0]}\n', "belong to none of the colliders"),
    ],
)
def test_a_fault_in_the_colliders_of_a_save_is_reported_at_its_line(tmp_path, old, new, words):
    sample = Program("troupe", tmp_path)
    text = (KEPT / "sample_1/colliders/early.save.json").read_text()
    line = text[: text.index(old)].count("\n") + 1
    sample.write("edited.json", text.replace(old, new, 1))
    first = sample.call("run", "--load", "edited.json", "--force", status=2).splitlines()[0]
    assert first.startswith(f"edited.json:{line}:")
    assert words in first
