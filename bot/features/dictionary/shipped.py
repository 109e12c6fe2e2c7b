"""The shipped words."""

from bisect import bisect_left
from functools import cache, cached_property
from typing import NamedTuple

from bot.features.dictionary import sql
from bot.games.hangman.lexicon import Lexicon
from bot.resources import DATA
from bot.store.database import Database
from bot.text.spelling import LANGUAGES


class Traits(NamedTuple):
    """What is known of a word. There are few combinations, so words share these objects."""

    classes: tuple[str, ...]  # the main class first, and alone only if it is certain
    tier: str
    themes: tuple[str, ...]
    is_everyday: bool


class Entry(NamedTuple):
    word: str
    traits: Traits


class Language:
    """One language's words. To save memory, they stay one string until a server needs them."""

    def __init__(self, table: str) -> None:
        self._table = table

    @cached_property
    def entries(self) -> list[Entry]:
        rows = (line.split("\t", 1) for line in self._table.splitlines())
        return [Entry(word, _traits(rest)) for word, rest in rows]

    def class_of(self, word: str) -> str | None:
        """A word's class, such as "noun", or None if the dictionary is not sure of it."""
        at = bisect_left(self.entries, word, key=lambda entry: entry.word)
        for found, traits in self.entries[at : at + 1]:
            if found == word and len(traits.classes) == 1:
                return traits.classes[0]
        return None

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon([entry.word for entry in self.entries])


class Dictionary:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.languages: dict[str, Language] = {}

    async def load(self) -> None:
        for language in LANGUAGES:
            shipped = (DATA / "words" / f"{language}.tsv").read_bytes()
            await sql.install_list(self._db, language, shipped)
            self.languages[language] = Language(await sql.table(self._db, language))


@cache
def _traits(columns: str) -> Traits:
    classes, tier, themes, everyday = columns.split("\t")
    every_theme = tuple(themes.split(",")) if themes else ()
    return Traits(tuple(classes.split(",")), tier, every_theme, everyday == "1")
