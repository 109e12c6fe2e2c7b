"""From a member's options to the word of a hangman round."""

from collections.abc import Callable
from random import Random

from bot.core.refusal import Refusal
from bot.core.round import Seat
from bot.core.spelling import fold, letters, places, playable_word
from bot.features.settings.settings import Settings
from bot.features.words.dictionary import Dictionary, Entry
from bot.games.hangman.lexicon import Lexicon
from bot.games.hangman.options import HangmanOptions, Mode
from bot.games.hangman.rules import EVIL_LENGTHS, Setup
from bot.store import words
from bot.store.database import Database

RANKED_LIST_SIZE = 50  # a shorter list could be learnt by heart
_OLDEST_SHARE = 5  # once a pool is used up, only its oldest fifth may come again


class WordChoice:
    """Hangman's source of words."""

    def __init__(
        self, db: Database, dictionary: Dictionary, settings: Settings, random: Random
    ) -> None:
        # A server's word that no round may draw now.
        self.withheld: Callable[[int], str | None] = lambda _: None
        self._db = db
        self._dictionary = dictionary
        self._settings = settings
        self._random = random

    def lexicon(self, language: str) -> Lexicon:
        return self._dictionary.lexicons[language]

    def kept_out(self, server_id: int) -> frozenset[str]:
        return self._dictionary.banned(server_id) | {self.withheld(server_id) or ""}

    def allowed(self, server_id: int) -> list[Entry]:
        """The dictionary's words that a server may be given."""
        entries, kept_out = self._dictionary.entries, self.kept_out(server_id)
        return [e for e in entries[self._settings.of(server_id).language] if e.word not in kept_out]

    async def choose(self, options: HangmanOptions, seat: Seat) -> Setup:
        server_id, settings = seat.server_id, self._settings.of(seat.server_id)
        language, mode = settings.language, options.mode
        banned = self._dictionary.banned(server_id)
        if options.word is not None:
            word = playable_word(options.word, settings.longest_word)
            if mode == Mode.SECRET and fold(word) in map(fold, banned):
                raise Refusal("word-banned")
            return Setup(word, language, mode)

        if mode == Mode.SERVER:
            listed = await words.listed(self._db, "server_words", server_id)
            pool = [
                Entry(word, "medium", ())
                for word in listed
                if word not in self.kept_out(server_id)
                and len(letters(word)) <= settings.longest_word
            ]
        else:
            pool = _matching(self.allowed(server_id), options)
        if not pool:
            raise Refusal("server-list-empty" if mode == Mode.SERVER else "pool-empty")

        if mode == Mode.EVIL:
            word = self._random.choice(pool).word
            return Setup(word, language, mode, "hard", ranked=True)
        word, tier, _ = await self.least_recent(server_id, pool)
        is_ranked = mode != Mode.SERVER or len(pool) >= RANKED_LIST_SIZE
        return Setup(word, language, mode, tier, options.theme, is_ranked)

    async def least_recent(self, server_id: int, pool: list[Entry]) -> Entry:
        ages = {word: age for age, word in enumerate(await words.seen(self._db, server_id))}
        candidates = [entry for entry in pool if entry.word not in ages]
        if not candidates:
            oldest_first = sorted(pool, key=lambda entry: ages[entry.word])
            candidates = oldest_first[: max(1, len(pool) // _OLDEST_SHARE)]
        entry = self._random.choice(candidates)
        await words.mark_seen(self._db, server_id, entry.word)
        return entry


def _matching(entries: list[Entry], options: HangmanOptions) -> list[Entry]:
    if options.mode == Mode.EVIL:
        return [e for e in entries if len(places(e.word)) in EVIL_LENGTHS and e.word.isalpha()]
    if options.tier:
        entries = [entry for entry in entries if entry.tier == options.tier]
    if options.theme:
        entries = [entry for entry in entries if options.theme in entry.themes]
    return entries
