"""The schema of a game's levels."""

from ... import reserved
from ...model import MAX_CAPACITY, ActorClass, Binding, Rules
from .forms import Schema, array, described, file_of, having, integer, not_both, record, ref, table, words
from .values import button_names, class_names, game_values, some_of

_CONNECTABLE_EVENTS = ("beginOverlap", "endOverlap", "hit", "interact", "death", "endPlay")


def level_schema(classes: list[ActorClass], rules: Rules | None) -> Schema:
    event = words([*_CONNECTABLE_EVENTS, *own_events(classes)])
    connection = record({"from": ref("actor"), "event": event, "to": ref("actor"), "signal": signal_names(classes)})
    keys = {
        "actors": described("In spawn order.", array(ref("placedActor")) | _at_most_one_of_each_unique(classes)),
        "capacities": described(
            "Room for each class beyond the actors placed here.", table(ref("className"), integer(0, MAX_CAPACITY))
        ),
        "connections": described("Each sends a signal when an actor has an event.", array(connection)),
        "globals": some_of(rules.globals if rules else [], classes),
        "assets": described("The path of a manifest, from this file's folder.", ref("word")),
        "scene": described("The path of a .gltf or .glb file, from this file's folder.", ref("word")),
    }
    return file_of({}, keys) | {"$defs": _definitions(classes, rules)}


def own_events(classes: list[ActorClass]) -> list[str]:
    return sorted(event.name for cls in classes for event in cls.events)


def signal_names(classes: list[ActorClass]) -> Schema:
    return words(sorted([*reserved.SIGNALS, *(signal.name for cls in classes for signal in cls.signals)]))


def _definitions(classes: list[ActorClass], rules: Rules | None) -> Schema:
    shared = {
        "placedActor": _placed_actor(classes),
        "actorName": ref("word") | {"not": {"type": "string", "pattern": "#"}},
    } | game_values(classes)
    return shared | {"button": button_names(rules)} | {cls.name: _props(cls, classes) for cls in classes}


def _props(cls: ActorClass, classes: list[ActorClass]) -> Schema:
    schema = some_of([column.field for column in cls.section("props")], classes)
    for component in cls.components:
        action = component.given.get("action") if component.type == "interactable" else None
        if isinstance(action, Binding) and not cls.columns[action.column].shadowed:
            schema["properties"][cls.columns[action.column].name] |= ref("button")
    return described(cls.doc, schema)


def _placed_actor(classes: list[ActorClass]) -> Schema:
    keys = {
        "name": described("Unique in the level.", ref("actorName")),
        "position": described("In metres, with Y up.", ref("place")),
        "yaw": described("Degrees about Y.", ref("number")),
        "rotation": described("A quaternion, in place of yaw.", ref("rotation")),
        "scale": ref("scale"),
        "velocity": ref("vec3"),
        "props": {"type": "object"},
        "tags": described("Added to the class's.", array(ref("word"))),
        "health": described("Initial and maximum.", ref("positive")),
        "lifeSpan": described("Seconds; 0 is forever.", ref("amount")),
        "owner": ref("actor"),
        "instigator": ref("actor"),
        "attach": described("A parent, which makes the transform local.", ref("actor")),
    }
    by_class = [{"if": having("class", class_names([cls])), "then": _of_class(cls)} for cls in classes]
    return record({"class": ref("className")}, keys) | {"allOf": [not_both("yaw", "rotation"), *by_class]}


def _of_class(cls: ActorClass) -> Schema:
    schema: Schema = {"properties": {"props": ref(cls.name)}}
    if any(column.field.required for column in cls.section("props")):
        schema["required"] = ["props"]
    if cls.unattachable_as:
        schema["not"] = having("attach")
    return schema


def _at_most_one_of_each_unique(classes: list[ActorClass]) -> Schema:
    families: dict[str, list[ActorClass]] = {}
    for cls in classes:
        if cls.unique:
            families.setdefault([ancestor for ancestor in cls.lineage() if ancestor.unique][-1].name, []).append(cls)
    limits = [
        {"contains": having("class", class_names(family)), "minContains": 0, "maxContains": 1}
        for family in families.values()
    ]
    return {"allOf": limits} if limits else {}
