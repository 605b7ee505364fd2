import sys
from pathlib import Path

import pytest

sys.dont_write_bytecode = True

from project import Project  # noqa: E402


@pytest.fixture
def project(tmp_path: Path) -> Project:
    return Project(tmp_path)
