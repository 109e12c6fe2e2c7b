"""A clue must not give its word away."""

import re

from bot.core.spelling import fold, letters, spell

BLANK = "____"


def blanked(clue: str, word: str) -> str:
    """Whatever its case, accents or ending. A short word is left inside a longer one."""
    folded = [fold(spell(char)) or " " * char.isspace() for char in clue]
    origins = [index for index, part in enumerate(folded) for _ in part]
    start = r"(?<![a-z])" if len(letters(word)) < 4 else ""
    shape = start + re.sub("[-' ]", "[-' ]?", fold(word))
    for found in reversed(list(re.finditer(shape, "".join(folded)))):
        clue = clue[: origins[found.start()]] + BLANK + clue[origins[found.end() - 1] + 1 :]
    return clue
