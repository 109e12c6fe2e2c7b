"""The shipped words."""

import sys
from functools import cache, cached_property
from typing import NamedTuple

from bot.core.resources import DATA
from bot.core.spelling import LANGUAGES
from bot.features.words.sql import dictionary
from bot.games.hangman.lexicon import Lexicon
from bot.store.database import Database


class Entry(NamedTuple):
    word: str
    tier: str
    themes: tuple[str, ...]


class Language:
    """It stays one string, a tenth of the size, until a server plays in it."""

    def __init__(self, table: str) -> None:
        self._table = table

    @cached_property
    def entries(self) -> list[Entry]:
        rows = (line.split("\t") for line in self._table.splitlines())
        return [Entry(word, sys.intern(tier), _themes(themes)) for word, tier, themes in rows]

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
            await dictionary.install_list(self._db, language, shipped)
            self.languages[language] = Language(await dictionary.table(self._db, language))


@cache
def _themes(text: str) -> tuple[str, ...]:
    return tuple(text.split(",")) if text else ()
