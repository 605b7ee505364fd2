"""Puts a scene through every check of determinism that a game has, and makes one that fails small."""

import copy
import json
import random
import re
import subprocess


class SceneError(Exception):
    pass


def check(options, folder, files, seed):
    """Writes the files and checks them. Returns what went wrong, or None."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content).replace('}, {"', '},\n{"'))

    def run(what, *arguments, program=options.game):
        try:
            done = subprocess.run(
                [program, *map(str, arguments)], cwd=folder, capture_output=True, text=True, timeout=60
            )
        except subprocess.TimeoutExpired:
            raise SceneError(f"{what}: timed out") from None
        if done.returncode != 0:
            lines = [line for line in (done.stderr + done.stdout).splitlines() if "warning:" not in line]
            raise SceneError(f"{what}: status {done.returncode}: {' | '.join(lines[:3])[:400]}")

    def hashes(name):
        return dict(line.split() for line in (folder / name).read_text().splitlines())

    def resume(what, step):
        run(
            what,
            "run",
            "--load",
            "save.json",
            "--script",
            "script.json",
            "--steps",
            steps - step,
            "--hashes",
            "resumed.txt",
            "--record",
            "resumed.replay",
        )
        whole, resumed = hashes("whole.txt"), hashes("resumed.txt")
        if wrong := [s for s, h in resumed.items() if whole[s] != h] or [steps] * (str(steps) not in resumed):
            raise SceneError(f"{what}: saved at step {step}, differs at step {wrong[0]}")

    rng, steps = random.Random(seed), options.steps
    start = ["level.json", "--script", "script.json", "--seed", seed]
    first, second = rng.randrange(steps), rng.randrange(steps)
    try:
        run(
            "run",
            "run",
            *start,
            "--steps",
            steps,
            "--hashes",
            "whole.txt",
            "--record",
            "whole.replay",
            *rng.choice([[], [], ["--compact"], ["--detail"]]),
        )
        run(
            "synctest",
            "synctest",
            *start,
            "--steps",
            steps,
            "--depth",
            rng.choice([1, 2, 4]),
            "--save-every",
            rng.choice([7, 23]),
        )
        run("save", "run", *start, "--steps", first, "--save", "save.json")
        resume("resume", first)
        run("save from the replay", "run", "whole.replay", "--steps", second, "--save", "save.json")
        resume("resume from the replay", second)
        run("verify", "verify", "whole.replay", "resumed.replay", "--jobs", 1)
    except SceneError as fault:
        return str(fault)
    return None


def shrink(options, folder, files, seed, fault):
    """Drops commands, connections, actors and keys for as long as the fault stays of the same kind."""

    def kind(text):
        return re.sub(r"\d+", "", text or "")[:48]

    def attempt(name, key, items):
        nonlocal files
        trial = copy.deepcopy(files)
        trial[name][key] = items
        same = kind(check(options, folder, trial, seed)) == kind(fault)
        files = trial if same else files
        return same

    lists = [("script.json", "commands")]
    lists += [(name, key) for name in ("level.json", "more.json") for key in ("connections", "actors")]
    for name, key in lists * 2:
        size = len(files[name][key])
        while size:
            at = 0
            while at < len(items := files[name][key]):
                at += 0 if attempt(name, key, items[:at] + items[at + size :]) else size
            size //= 2
    for index in range(len(files["level.json"]["actors"])):
        for key in [k for k in files["level.json"]["actors"][index] if k != "class"]:
            actors = copy.deepcopy(files["level.json"]["actors"])
            del actors[index][key]
            attempt("level.json", "actors", actors)
    return check(options, folder, files, seed)
