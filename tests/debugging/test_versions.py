"""Saves and replays of one version of a game, in the next."""

import pytest

from games import Program
from scenes import actor, command, floor, join

COWS = [actor("Cow", "daisy", props={"weight": 620, "mood": "mad", "pal": "rosie"}), actor("Cow", "rosie")]
SCRIPT = [join(), command(5, "setProps", actor="rosie", props={"weight": 410, "mood": "sleepy"})]


@pytest.fixture
def old(tmp_path):
    return Program("first_version", tmp_path)


@pytest.fixture
def new(tmp_path):
    return Program("second_version", tmp_path)


def assert_is_the_farm_in_new_words(run):
    daisy, rosie = run.actor("daisy"), run.actor("rosie")
    assert daisy["class"] == "Cattle"
    assert daisy["props"] == {"pal": "rosie", "horns": 2, "spots": 3, "mood": "angry", "mass": 620}
    assert (rosie["props"]["mass"], rosie["props"]["mood"]) == (410, "sleepy")
    assert run.save["globals"] == {"day": 1, "weather": "dry", "gold": 12}
    assert (run.seat()["state"], run.seat()["inventory"]) == ({"rank": 1, "renown": 7}, {"maize": 5})
    quests = run.save["parts"]["tale"]
    assert {name: quest["status"] for name, quest in quests.items()} == {
        "flood": "inactive",
        "fair": "inactive",
        "autumn": "active",
    }
    assert {name: each["value"] for name, each in quests["autumn"]["objectives"].items()} == {
        "sell": 0,
        "store": 0,
        "cut": 2,
    }
    cooldowns = run.save["parts"]["moves"]["cooldowns"]
    assert [(each["ability"], each["remaining"]) for each in cooldowns] == [
        ("plant", 9 * 60 - 20),
        ("dig", 9 * 60 - 20),
    ]


def test_a_save_opens_whole_after_things_are_added_renamed_and_reordered(old, new):
    saved = old.run([floor(), *COWS], SCRIPT, steps=10, globals={"coins": 12})
    assert_is_the_farm_in_new_words(new.resume(saved, 10))


def test_a_replay_plays_after_the_same_and_can_be_rebased(old, new):
    old.run([floor(), *COWS], SCRIPT, steps=20, globals={"coins": 12}, args=["--record", "a.replay"])
    assert_is_the_farm_in_new_words(new.run_with("a.replay"))
    assert new.result("rebase", "a.replay")["replays"][0]["differsFrom"] == 0
    assert new.verdict("a.replay")["step"] == 20


def test_verify_says_whether_the_fields_of_both_versions_still_agree(old, new):
    """A part and an enum are hashed as a whole, so the reordered ones count as changed."""
    old.run([floor()], steps=20, args=["--record", "a.replay"])
    verdict = new.verdict("a.replay", status=1)
    assert {"globals.day", "globals.gold"} <= set(verdict["fields"])
    assert verdict["shared"] == {"agree": False, "step": 0, "fields": ["parts.moves", "parts.tale"]}
    assert "game.globals.day: added" in verdict["changes"]


@pytest.fixture
def haunted(old):
    """A save of which much has nowhere to go."""
    props = {"colour": "green", "stalls": [1, 2, 3], "sign": {"size": 5}, "keeper": "casper", "stocks": "Ghost"}
    barns = [actor("Barn", name, props=props) for name in ("east", "west")]
    others = [actor("Ghost", "casper"), actor("Cow", "daisy", attach="casper"), actor("TriggerBox", "pen")]
    wire = {"from": "casper", "event": "endPlay", "to": "pen", "signal": "disable"}
    old.write("old.json", old.run([*barns, *others], steps=2, connections=[wire]).save)
    return "old.json"


LOSSES = ['"green"', "stalls has 3 items", '"font"', '"height"', '"Ghost"']


def test_data_with_nowhere_to_go_is_refused_by_name(new, haunted):
    message = new.call("run", "--load", haunted, status=2)
    assert [word for word in LOSSES if word not in message] == []


def test_drop_unknown_names_each_loss_once_and_keeps_the_rest(new, haunted):
    warnings = new.result("validate", haunted, "--drop-unknown")["warnings"]
    assert [sum(word in warning for warning in warnings) for word in LOSSES] == [1] * len(LOSSES)
    assert [warning.split(":")[0] for warning in warnings] == [haunted] * len(LOSSES)

    run = new.run_with("--load", haunted, "--drop-unknown", "--steps", 2, "--record", "a.replay")
    assert [each["name"] for each in run.save["actors"]] == ["east", "west", "daisy", "pen"]
    assert run.actor("west")["props"] == {
        "colour": "blue",
        "stalls": [1, 2],
        "sign": {"size": 5},
        "keeper": "#3",
        "stocks": None,
    }
    assert [(pair["volume"], pair["visitor"]) for pair in run.save["runtime"]["overlaps"]] == [("pen", "daisy")]
    assert new.verdict("a.replay")["matches"]


def test_a_part_drops_only_what_it_no_longer_has(old, new):
    saved = new.run([floor()], [join()], steps=2).save
    parts = {
        "story": {"flood": saved["parts"]["tale"]["flood"], "fair": {"status": "failed"}},
        "moves": saved["parts"]["moves"],
    }
    old.write("new.json", saved | {"parts": parts})
    run = old.run_with("--load", "new.json", "--force", "--drop-unknown", "--steps", 0)
    assert run.save["parts"]["story"]["fair"]["status"] == "failed"
    assert [each["ability"] for each in run.save["parts"]["moves"]["cooldowns"]] == ["dig"]
    assert run.seat()["inventory"] == {"maize": 5}


def test_verify_compares_what_was_renamed_with_what_it_was(old, new):
    old.run([floor(), *COWS], steps=2, args=["--record", "a.replay"])
    changes = new.verdict("a.replay", status=1)["changes"]
    assert {"Cow: renamed to Cattle", "Cattle.weight: renamed to mass", "Cattle.horns: added"} <= set(changes)
    assert {"game.globals.coins: renamed to globals.gold", "Ghost: removed"} <= set(changes)
    assert [line for line in changes if "Cattle.mass" in line or "game.globals.gold" in line] == []


def test_the_expectations_of_a_replay_follow_what_was_renamed(old, new):
    expectations = [
        command(2, "expect", actor="daisy", fields={"weight": 620, "mood": "mad", "pal": "rosie"}),
        command(2, "expect", parts={"story": {"harvest": {"objectives": {"reap": {"value": 2}}}}}),
    ]
    old.run([floor(), *COWS], [join(), *expectations], steps=2, args=["--record", "a.replay"])
    new.call("rebase", "a.replay")
    assert new.verdict("a.replay")["unmet"] == []


def test_a_field_that_holds_a_renamed_class_or_item_still_agrees(old, new):
    old.run([actor("Barn", props={"stocks": "Cow"})], [join()], steps=3, args=["--record", "a.replay"])
    verdict = new.verdict("a.replay", status=1)
    assert "Barn.stocks" in verdict["fields"]
    assert "Barn.stocks" not in verdict["shared"]["fields"]
    assert [line for line in verdict["changes"] if "renamed" in line and "story" in line] == [
        "game.parts.story: renamed to parts.tale"
    ]
