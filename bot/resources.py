"""Where the shipped word lists and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel carries the data inside the package; a checkout keeps it alongside.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"
