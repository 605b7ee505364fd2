"""Builds games as a user does: outside the checkout, against an installed Troupe."""

import os
import subprocess
from pathlib import Path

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
