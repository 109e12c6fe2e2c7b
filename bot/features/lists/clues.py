"""A clue must not give its word away."""

import re

from bot.games.hangman.guesses import headword
from bot.text.spelling import fold, letters, spell

BLANK = "____"


def blanked(clue: str, word: str) -> str:
    """The clue with its word blanked out, whatever its case, accents or ending.

    A word of fewer than four letters is not blanked inside a longer one. Any other takes with it
    the word that it stands in, since "mil____" would spell "lion".
    """
    folded = [fold(spell(char)) or (" " if char.isspace() else "") for char in clue]
    origins = [index for index, part in enumerate(folded) for _ in part]
    word = headword(word)
    shape = re.sub("[-' ]", "[-' ]?", fold(word))
    if len(letters(word)) < 4:
        shape = f"(?<![a-z]){shape}(?=(?:e?s?|x)(?![a-z]))"
    else:
        shape = f"[a-z]+{shape}[a-z]*|{shape}"
    for found in reversed(list(re.finditer(shape, "".join(folded)))):
        clue = clue[: origins[found.start()]] + BLANK + clue[origins[found.end() - 1] + 1 :]
    return clue
