"""Puts back the spaces that editors and download helpers strip, where a puzzle needs them."""

from bot.features.submarine.puzzles.fingerprints import Fingerprint
from bot.features.submarine.puzzles.naming import Puzzle

# This map is indented like the padded drawings, but its lines have no spaces at their ends.
_MONKEY_MAP = Puzzle(2022, 22)


def restored(text: str, fingerprint: Fingerprint) -> str:
    """The text as the site gives it, as far as that can be known."""
    rows = text.strip("\n").split("\n")
    is_unindented = len(rows) > 1 and not rows[0].startswith(" ")
    if fingerprint.is_padded and is_unindented and _has_its_padding(text):
        rows[0] = rows[0].rjust(len(rows[1]))
    rows = [row.rstrip() for row in "\n".join(rows).rstrip().split("\n")]
    width = max(map(len, rows)) if fingerprint.is_padded else 0
    return "\n".join(row.ljust(width) if row else row for row in rows)


def may_lack_indent(text: str, puzzle: Puzzle, fingerprint: Fingerprint) -> bool:
    """Whether the first line may have lost spaces, with nothing left to tell how many."""
    if text.lstrip("\n").startswith(" "):
        return False
    return puzzle == _MONKEY_MAP or (fingerprint.is_padded and not _has_its_padding(text))


def _has_its_padding(text: str) -> bool:
    """Whether the drawing's lines still end in spaces, which make them all as wide."""
    drawing = text.strip("\n").partition("\n\n")[0]
    return any(row.endswith(" ") for row in drawing.split("\n"))
