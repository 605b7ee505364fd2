"""Drives a game's executable through its command line, in a scratch folder."""

import json
import os
import subprocess
from dataclasses import dataclass

from schemas import check_level


@dataclass
class Run:
    trace: list
    save: dict
    hashes: list

    def actor(self, name):
        return next((a for a in self.save["actors"] if a.get("name") == name), None)

    def seat(self, seat=0):
        return next(s for s in self.save["seats"] if s["seat"] == seat)

    def events(self, *kinds, **keys):
        return [e for e in self.trace if e["event"] in kinds and all(e.get(k) == v for k, v in keys.items())]

    def steps(self, *kinds, **keys):
        return [e["step"] for e in self.events(*kinds, **keys)]

    def path(self, name):
        """A watched actor's position, by step."""
        return {e["step"]: e["position"] for e in self.events("watch", actor=name)}


class Game:
    def __init__(self, executable, folder):
        self.executable = executable
        self.folder = folder

    def call(self, *args, status=0, env=None):
        done = subprocess.run(
            [self.executable, *map(str, args)],
            cwd=self.folder,
            env={**os.environ, **(env or {})},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=120,
            check=False,
        )
        assert done.returncode in (status if isinstance(status, tuple) else (status,)), done.stdout + done.stderr
        if len(args) > 1 and args[0] in ("run", "validate"):
            check_level(self.executable, self.folder / str(args[1]), done.returncode, done.stderr)
        return done.stdout + done.stderr

    def write(self, name, content):
        if isinstance(content, dict):
            content = json.dumps(content, indent=1)
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def run(self, actors, commands=(), steps=1, *, watch=(), args=(), **level):
        self.write("level.json", {"format": 1, "actors": actors, **level})
        self.write("script.json", {"format": 1, "commands": list(commands)})
        watches = [word for name in watch for word in ("--watch", name)]
        return self.run_with("level.json", "--script", "script.json", "--steps", steps, *watches, *args)

    def resume(self, earlier, steps):
        """Continues an earlier run, with the latest script, in a fresh process."""
        self.write("earlier.json", earlier.save)
        return self.run_with("--load", "earlier.json", "--script", "script.json", "--steps", steps)

    def run_with(self, *args, env=None):
        self.call("run", *args, "--trace", "trace.jsonl", "--save", "save.json", "--hashes", "hashes.txt", env=env)
        return Run(
            trace=[json.loads(line) for line in self.read("trace.jsonl").splitlines()],
            save=json.loads(self.read("save.json")),
            hashes=self.read("hashes.txt").splitlines(),
        )
