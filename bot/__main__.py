"""`python -m bot`, or `python bot/__main__.py` on a host that runs one file."""

import sys
from pathlib import Path

if not __package__:
    # When run as a file, Python must import this copy of the project, and not an installed one.
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from bot.cli import main

sys.exit(main())
