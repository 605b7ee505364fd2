"""Run as `python3 -B -m troupe_codegen`. Without `-B`, Python leaves its caches among the sources."""

import sys

from .cli import main

sys.exit(main())
