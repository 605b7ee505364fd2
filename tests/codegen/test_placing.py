"""The keys that speak to whoever places a class in a level, and the interactable component."""

import json

import pytest
from jsonschema import Draft202012Validator

from project import Project


def accepts(project: Project, entry: dict[str, object]) -> bool:
    schema = Draft202012Validator(json.loads(project.generated("level.schema.json")))
    return schema.is_valid({"format": 1, "actors": [entry]})


def test_a_unit_reaches_the_runtime_the_reference_and_the_schema_and_is_inherited(project):
    project.define("cart", "props: {speed: {type: float, unit: m/s²}}")
    project.define("racer", "extends: Cart\nprops: {speed: 9}")
    assert '.unit = "m/s' in project.source("racer")
    assert "float, in m/s²" in project.generated("classes.md")
    assert "In m/s²." in json.dumps(json.loads(project.generated("level.schema.json")), ensure_ascii=False)


@pytest.mark.parametrize(
    ("keys", "valid"),
    [
        ({}, False),
        ({"props": {}}, False),
        ({"props": {"drop": None}}, False),
        ({"props": {"drop": "Nest"}}, True),
        ({"props": {"loot": "Nest"}}, True),
    ],
)
def test_a_required_prop_must_be_given_under_one_of_its_names(project, keys, valid):
    project.define("nest", "props: {drop: {type: class, required: true, renamedFrom: loot}}")
    assert ".required = true" in project.source("nest")
    assert accepts(project, {"class": "Nest", **keys}) == valid


@pytest.mark.parametrize(("props", "required"), [("{}", True), ("{size: 2}", False)])
def test_a_subclass_that_gives_a_default_lifts_the_requirement(project, props, required):
    project.define("nest", "props: {size: {type: int, required: true}}")
    project.define("hive", f"extends: Nest\nprops: {props}")
    assert ".required = true" in project.source("nest") and ".required" not in project.source("hive")
    assert ("Super::classInfo().definition().fields[0]" in project.source("hive")) == required
    assert accepts(project, {"class": "Hive"}) != required


def test_the_subclasses_of_a_unique_class_are_unique(project):
    project.define("sky", "unique: true")
    project.define("storm", "extends: Sky")
    project.define("cloud")
    assert [".unique = true" in project.source(stem) for stem in ("sky", "storm", "cloud")] == [True, True, False]


def test_an_interactable_needs_no_root_and_has_a_hook(project):
    project.define("lever", "components: {use: {type: interactable, prompt: Pull}}\nhooks: [onInteract]")
    source = project.source("lever")
    assert source.index('.type = "scene"') < source.index('.type = "interactable"') < source.index('{"prompt", "Pull"}')
    assert "void onInteract(troupe::Context& ctx, troupe::Actor pawn);" in project.header("lever")


def test_a_setting_can_read_a_state_field_which_takes_on_its_range(project):
    project.define("bubble", "components: {root: {type: sphere, radius: $size}}\nstate: {size: 1.0}")
    assert '{"radius", "size"}' in project.source("bubble")
    project.define("bubble", "components: {root: {type: sphere, radius: $size}}\nstate: {size: 0.0}")
    assert "at least 0.001" in project.fault()
