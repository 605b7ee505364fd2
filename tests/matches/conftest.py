import sys

import pytest

from driver import Game
from outsider import BUILD

sys.path.insert(0, str(BUILD / "python"))


@pytest.fixture
def tool(tmp_path):
    """The executable of the game in minefield/."""
    return Game(BUILD / "tests/minefield", tmp_path)


@pytest.fixture
def heist_tool(tmp_path):
    return Game(BUILD / "tests/examples/heist/heist", tmp_path)
