"""Builds games as a user does: outside the checkout, against an installed Troupe."""

import os
import subprocess
from pathlib import Path

from driver import Game

REPOSITORY = Path(__file__).parent.parent
BUILD = Path(os.environ.get("TROUPE_BUILD", REPOSITORY / "build"))


def cmake(*args, succeeds=True):
    done = subprocess.run(["cmake", *map(str, args)], capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
    return done.stdout + done.stderr


class OutsideGame:
    def __init__(self, folder, prefix):
        self.folder = folder
        self.binaries = folder / "build"
        cmake("-S", folder, "-B", self.binaries, "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}")

    def build(self, succeeds=True):
        return cmake("--build", self.binaries, succeeds=succeeds)


class Workshop(Game):
    """A game of a test's own, which it builds from definitions that it gives."""

    def __init__(self, folder, prefix, option=""):
        super().__init__(folder / "build/mine", folder)
        self.write(
            "CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.25)\nproject(mine CXX)\n"
            f"find_package(troupe REQUIRED)\ntroupe_add_game(mine DEFS defs {option})\n",
        )
        self.write("defs/plain.yaml", "actor: Plain\n")
        self.outside = OutsideGame(folder, prefix)

    def build(self, succeeds=True, **definitions):
        for name, text in definitions.items():
            self.write(f"defs/{name}.yaml", text)
        return self.outside.build(succeeds)
