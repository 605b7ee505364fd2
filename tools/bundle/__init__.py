"""Makes `llms.txt` and `llms-full.txt` from the manual, the premade definitions and the public headers."""

import sys
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(REPOSITORY / "codegen"))
