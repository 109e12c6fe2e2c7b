"""From a member's options to the word of a hangman round."""

from collections.abc import Callable

from bot.core.refusal import Refusal, UnknownOptions
from bot.core.seat import NO_SERVER, Seat, SeatKind
from bot.features.dictionary.draws import DictionaryDraws
from bot.features.dictionary.shipped import Dictionary, Entry
from bot.features.lists.clues import blanked
from bot.features.lists.draws import ListDraws
from bot.features.lists.lists import WordLists
from bot.features.lists.sql.lists import WordList
from bot.features.practice.draws import PracticeDraws
from bot.games.hangman.guesses import playable_word
from bot.games.hangman.lexicon import Lexicon
from bot.games.hangman.options import DEFAULT_LIST, HangmanOptions, Mode
from bot.games.hangman.rules import EVIL_LENGTHS, Setup
from bot.services.feature import Services
from bot.services.server_settings import LANGUAGE
from bot.text.banned import ban_key
from bot.text.spelling import places


class WordChoice:
    """Hangman's source of words."""

    def __init__(self, services: Services) -> None:
        self._bans = services.bans
        self._settings = services.settings
        self._dictionary = services.part(Dictionary)
        self._lists = services.part(WordLists)
        self._from_dictionary = services.part(DictionaryDraws)
        self._for_channels = services.part(ListDraws)
        self._for_practice = services.part(PracticeDraws)

    def lexicon(self, language: str) -> Lexicon:
        return self._dictionary.languages[language].lexicon

    def class_of(self, word: str, language: str) -> str | None:
        return self._dictionary.languages[language].class_of(word)

    def longest(self, server_id: int) -> int:
        return self._lists.longest(server_id)

    def may_draw(self, server_id: int, language: str | None = None) -> Callable[[str], bool]:
        return self._from_dictionary.may_draw(server_id, language)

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
            entry = self._from_dictionary.draw_without_history(pool, language)
        else:
            entry = await self._from_dictionary.draw(
                server_id, pool, is_remembered=mode != Mode.EVIL
            )
        if not entry:
            raise Refusal("pool-empty")
        tier = "hard" if mode == Mode.EVIL else entry.traits.tier
        return Setup(entry.word, language, mode, tier, options.theme, ranked=True)

    async def _from_list(self, word_list: WordList, seat: Seat, language: str) -> Setup:
        longest, may_draw = self._lists.longest(seat.server_id), self.may_draw(seat.server_id)
        if seat.kind == SeatKind.SOLO:
            entry, is_ranked = await self._for_practice.draw(word_list, seat.member_id), False
        else:
            entry, is_ranked = await self._for_channels.for_a_channel(
                word_list.id, longest, may_draw
            )
        await self._from_dictionary.mark_seen(seat.server_id, entry.word)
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
