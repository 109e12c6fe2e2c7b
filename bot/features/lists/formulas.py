"""Keeps members' text from becoming a formula in a CSV file, and reads it back.

A spreadsheet may split the file at another separator than ours, and so start a cell in the middle
of one of our own.
"""

import re

_AFTER_A_SEPARATOR = r"""(?:^|[,;|\t\r\n])[\s"]*(?='*[=+\-@])"""
# After a space or a colon, a lone sign and the dash of "-5" or "-ing" compute nothing.
_AFTER_A_SPACE = r"""[\s:]"*(?='*(?:[=+@]\S|-\S*[(|+*!]))"""
_BEFORE_A_FORMULA = f"({_AFTER_A_SEPARATOR}|{_AFTER_A_SPACE})"


def defused(cell: str) -> str:
    """The text with an apostrophe before all that could be taken for a formula."""
    return re.sub(_BEFORE_A_FORMULA, r"\1'", cell)


def restored(cell: str) -> str:
    return re.sub(_BEFORE_A_FORMULA + "'", r"\1", cell)
