"""One file of each released format, which every later release must open. They are never renewed."""

from pathlib import Path

import pytest

from games import Program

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
