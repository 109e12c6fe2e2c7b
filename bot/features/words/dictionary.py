"""The shipped words."""

import sys
from typing import NamedTuple

from bot.core.resources import DATA
from bot.core.spelling import LANGUAGES
from bot.games.hangman.lexicon import Lexicon
from bot.store import words
from bot.store.database import Database


class Entry(NamedTuple):
    word: str
    tier: str
    themes: tuple[str, ...]


class Dictionary:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.entries: dict[str, list[Entry]] = {}
        self.lexicons: dict[str, Lexicon] = {}

    async def load(self) -> None:
        for language in LANGUAGES:
            shipped = (DATA / "words" / f"{language}.tsv").read_bytes()
            await words.install_list(self._db, language, shipped)
            self.entries[language] = [
                Entry(word, sys.intern(tier), tuple(themes.split(",")) if themes else ())
                for word, tier, themes in await words.dictionary(self._db, language)
            ]
            self.lexicons[language] = Lexicon([entry.word for entry in self.entries[language]])

    async def erase_server(self, server_id: int) -> None:
        await words.erase_server(self._db, server_id)
