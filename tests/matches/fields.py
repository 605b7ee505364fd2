"""Levels of the game in minefield/, and the results of batches."""

import json

from scenes import actor, floor


def mine(name="mine", **props):
    return actor("Mine", name, (0, 0, 50), props=props)


def field(tool, *actors, name="level.json", **keys):
    return tool.write(name, {"format": 1, "actors": [floor(), *actors], **keys})


def script(tool, commands):
    return tool.write("script.json", {"format": 1, "commands": list(commands)})


def batch(tool, *args, status=0):
    """The lines of `run --seeds`."""
    tool.call("run", *args, "--results", "results.jsonl", status=status)
    return [json.loads(line) for line in tool.read("results.jsonl").splitlines()]


def result(tool, *args, status=0):
    return json.loads(tool.call(*args, "--json", status=status))
