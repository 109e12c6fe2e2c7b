"""From a member's options to the word of a hangman round."""

from collections.abc import Callable
from functools import partial

from bot.core.refusal import Refusal, UnknownOptions
from bot.core.seat import NO_SERVER, Seat, SeatKind
from bot.features.words.clues import blanked
from bot.features.words.dictionary import Dictionary, Entry
from bot.features.words.draws import OLDEST_SHARE, ListDraws
from bot.features.words.lists import WordLists
from bot.features.words.sql import dictionary
from bot.features.words.sql.draws import Listed
from bot.features.words.sql.lists import WordList
from bot.games.hangman.guesses import playable_word
from bot.games.hangman.lexicon import Lexicon
from bot.games.hangman.options import DEFAULT_LIST, HangmanOptions, Mode
from bot.games.hangman.rules import EVIL_LENGTHS, Setup
from bot.services.feature import Services
from bot.services.server_settings import LANGUAGE
from bot.text.banned import ban_key
from bot.text.spelling import fold, places

_HANDFUL = 40
_NOUN_SHARE = 0.75  # nouns are preferred, since verbs and adjectives often make dull rounds
_EVERYDAY_WEIGHT = 6  # against 1 for any other word


class WordChoice:
    """Hangman's source of words."""

    def __init__(self, services: Services, shipped: Dictionary, lists: WordLists) -> None:
        self._db = services.db
        self._bans = services.bans
        self._settings = services.settings
        self._random = services.random
        self._dictionary = shipped
        self._lists = lists
        self._draws = ListDraws(services.db, services.random)
        self._withheld: dict[int, str] = {}  # by server, folded

    def withhold(self, server_id: int, word: str) -> None:
        """Keep a word out of a server's draws, until it is released or another is withheld."""
        self._withheld[server_id] = fold(word)

    def release(self, server_id: int) -> None:
        self._withheld.pop(server_id, None)

    def lexicon(self, language: str) -> Lexicon:
        return self._dictionary.languages[language].lexicon

    def class_of(self, word: str, language: str) -> str | None:
        return self._dictionary.languages[language].class_of(word)

    def longest(self, server_id: int) -> int:
        return self._lists.longest(server_id)

    def may_draw(self, server_id: int, language: str | None = None) -> Callable[[str], bool]:
        banned, withheld = self._bans.of(server_id, language), self._withheld.get(server_id)
        return lambda word: not banned.found_in(word) and fold(word) != withheld

    def is_banned(self, text: str, server_id: int, language: str) -> bool:
        """Whether a guess or a chosen word is banned, even if a space has been slipped into it."""
        banned = self._bans.of(server_id, language)
        return banned.found_in(text) or ban_key(text) in banned.keys

    def list_names(self, server_id: int) -> list[str]:
        return [each.name for each in self._lists.on(server_id)]

    def check(self, options: HangmanOptions, server_id: int, refusal: str) -> None:
        if options.mode == Mode.SERVER:
            self._list(options, server_id, refusal)

    async def choose(self, options: HangmanOptions, seat: Seat) -> Setup:
        server_id, settings = seat.server_id, self._settings.of(seat.server_id)
        language, mode = seat.language or settings[LANGUAGE], options.mode
        if options.word is not None:
            word = playable_word(options.word, self.longest(server_id))
            if self.is_banned(word, server_id, language):
                raise Refusal("word-banned" if server_id != NO_SERVER else "word-banned-outside")
            return Setup(word, language, mode, clue=blanked(options.clue, word).strip() or None)
        if mode == Mode.SERVER:
            return await self._from_list(
                self._list(options, server_id, "list-gone"), seat, language
            )

        pool = _matching(self._dictionary.languages[language].entries, options)
        if server_id == NO_SERVER:
            entry = self._draw_without_history(pool, language)
        else:
            entry = await self.draw(server_id, pool, is_remembered=mode != Mode.EVIL)
        if not entry:
            raise Refusal("pool-empty")
        tier = "hard" if mode == Mode.EVIL else entry.traits.tier
        return Setup(entry.word, language, mode, tier, options.theme, ranked=True)

    def entries(self, server_id: int) -> list[Entry]:
        return self._dictionary.languages[self._settings.of(server_id)[LANGUAGE]].entries

    async def draw(
        self, server_id: int, pool: list[Entry], *, is_remembered: bool = True
    ) -> Entry | None:
        """Draw an allowed word that is new to the server, or else one that it had long ago."""
        may_draw = self.may_draw(server_id)
        # A random handful nearly always holds a new word, which spares reading the server's whole
        # history.
        handful = self._random.sample(pool, min(len(pool), _HANDFUL))
        seen = await dictionary.seen_among(self._db, server_id, [each.word for each in handful])
        fresh = [each for each in handful if each.word not in seen and may_draw(each.word)]
        entry = self._favourite(fresh) if fresh else await self._least_seen(server_id, pool)
        if entry and is_remembered:
            language = self._settings.of(server_id)[LANGUAGE]
            await dictionary.mark_seen(self._db, server_id, language, entry.word)
        return entry

    def _draw_without_history(self, pool: list[Entry], language: str) -> Entry | None:
        may_draw = self.may_draw(NO_SERVER, language)
        handful = self._random.sample(pool, min(len(pool), _HANDFUL))
        allowed = [entry for entry in handful if may_draw(entry.word)]
        return self._favourite(allowed) if allowed else None

    def _favourite(self, entries: list[Entry]) -> Entry:
        """Pick one of the entries, most often a well-known noun."""
        wants_noun = self._random.random() < _NOUN_SHARE
        kind = [e for e in entries if (e.traits.classes[0] == "noun") == wants_noun] or entries
        weights = [_EVERYDAY_WEIGHT if entry.traits.is_everyday else 1 for entry in kind]
        return self._random.choices(kind, weights)[0]

    async def _from_list(self, word_list: WordList, seat: Seat, language: str) -> Setup:
        longest, may_draw = self._lists.longest(seat.server_id), self.may_draw(seat.server_id)
        if seat.kind == SeatKind.SOLO:
            entry, is_ranked = await self._to_practise(word_list, seat, longest), False
        else:
            entry, is_ranked = await self._draws.for_a_channel(word_list.id, longest, may_draw)
        await dictionary.mark_seen(self._db, seat.server_id, language, entry.word)
        return Setup(
            entry.word,
            language,
            Mode.SERVER,
            ranked=is_ranked,
            list_name=word_list.name,
            clue=blanked(entry.clue, entry.word) or None,
            written=entry.written or None,
            list_id=word_list.id,
        )

    async def _to_practise(self, word_list: WordList, seat: Seat, longest: int) -> Listed:
        """A member who has learnt the whole list starts it over."""
        banned = self._bans.of(seat.server_id)
        draw = partial(self._draws.for_practice, word_list.id, seat.member_id, longest)
        # Today's daily word comes last. It must still come, or a list that could not be finished
        # would betray it.
        for may_draw in (self.may_draw(seat.server_id), lambda word: not banned.found_in(word)):
            if entry := await draw(may_draw):
                return entry
        await self._draws.start_over(word_list.id, seat.member_id)
        if entry := await draw(lambda word: not banned.found_in(word)):
            return entry
        raise Refusal("server-list-empty")

    async def _least_seen(self, server_id: int, pool: list[Entry]) -> Entry | None:
        may_draw = self.may_draw(server_id)
        ages = {word: age for age, word in enumerate(await dictionary.seen(self._db, server_id))}
        fresh = [entry for entry in pool if entry.word not in ages and may_draw(entry.word)]
        if fresh:
            return self._favourite(fresh)
        by_age = sorted((e for e in pool if e.word in ages), key=lambda entry: ages[entry.word])
        oldest = by_age[: len(by_age) // OLDEST_SHARE]
        self._random.shuffle(oldest)
        return next((entry for entry in oldest + by_age if may_draw(entry.word)), None)

    def _list(self, options: HangmanOptions, server_id: int, refusal: str) -> WordList:
        if found := self._lists.find(server_id, options.list_name or DEFAULT_LIST):
            return found
        # The name is not repeated: it may be a word that was meant to be secret.
        raise UnknownOptions(refusal) if options.list_name else Refusal("server-list-empty")


def _matching(entries: list[Entry], options: HangmanOptions) -> list[Entry]:
    if options.mode == Mode.EVIL:
        return [e for e in entries if len(places(e.word)) in EVIL_LENGTHS and e.word.isalpha()]
    if options.tier:
        entries = [entry for entry in entries if entry.traits.tier == options.tier]
    if options.theme:
        entries = [entry for entry in entries if options.theme in entry.traits.themes]
    return entries
