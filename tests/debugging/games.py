"""The programs that CMakeLists.txt builds, and the sample game."""

import json

from driver import Game
from outsider import BUILD


class Program(Game):
    def __init__(self, name, folder):
        super().__init__(BUILD / name if name == "troupe" else BUILD / "tests/debugging" / name, folder)

    def result(self, *args, status=0):
        return json.loads(self.call(*args, "--json", status=status))

    def verdict(self, replay, *args, status=0):
        return self.result("verify", replay, *args, status=status)["replays"][0]
