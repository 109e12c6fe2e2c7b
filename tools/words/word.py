"""A word, and the letters that a player has to find in it."""

import re
import unicodedata
from dataclasses import dataclass

CLASSES = ("noun", "adjective", "verb")
SURE_SHARE = 0.9  # of a spelling's uses, for its main class to be told to players

_SPELLING = re.compile(r"[a-zàâäæçéèêëîïôöœùûüÿ]+(?:[-'][a-zàâäæçéèêëîïôöœùûüÿ]+)*")


@dataclass(frozen=True)
class Word:
    spelling: str
    classes: tuple[str, ...]  # the main one first. It stands alone only where it is sure
    per_million: float = 0.0  # in French, of spoken words
    common: bool = False  # passes its language's selection rule


def untie(spelling: str) -> str:
    """Write œ and æ as two letters, which Unicode normalisation does not do."""
    return spelling.replace("œ", "oe").replace("æ", "ae")


def letters(spelling: str) -> str:
    """The places on the board: `hors-d'œuvre` gives `horsdoeuvre`."""
    return re.sub("[^a-z]", "", unicodedata.normalize("NFD", untie(spelling)))


def is_playable(spelling: str) -> bool:
    return bool(_SPELLING.fullmatch(spelling)) and 3 <= len(letters(spelling)) <= 10
