"""Hangman as the engine and the features know it."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Protocol

from bot.core.refusal import Overtaken, Refusal
from bot.core.reply import Reply
from bot.core.round import Player, Round
from bot.core.scene import Scene
from bot.core.seat import Seat
from bot.core.spec import GameSpec, Review
from bot.core.wording import Wording
from bot.games.hangman.board import board, bot_game
from bot.games.hangman.lexicon import Clues, Lexicon
from bot.games.hangman.options import HangmanOptions, Mode, parse_options
from bot.games.hangman.review import review
from bot.games.hangman.rules import HINT, Answer, Hangman, NextHint, Setup, Verdict
from bot.games.hangman.solver import play_out


class WordSource(Protocol):
    def lexicon(self, language: str) -> Lexicon: ...

    def class_of(self, word: str, language: str) -> str | None: ...

    def longest(self, server_id: int) -> int:
        """The most letters that a member's own word may have."""

    def may_draw(self, server_id: int, language: str) -> Callable[[str], bool]: ...

    def is_banned(self, text: str, server_id: int, language: str) -> bool: ...

    def list_names(self, server_id: int) -> list[str]: ...

    def check(self, options: HangmanOptions, server_id: int, refusal: str) -> None:
        """Refuse, with that message, options that name a list which the server does not have."""

    async def choose(self, options: HangmanOptions, seat: Seat) -> Setup: ...


class HangmanSpec(GameSpec[Hangman, HangmanOptions]):
    name = "hangman"
    aliases = ("pendu",)
    rules = Hangman

    def __init__(self, words: WordSource, random: Random) -> None:
        self.words = words
        self._random = random

    def read_options(self, text: str) -> HangmanOptions:
        return parse_options(text)

    async def deal(
        self, options: HangmanOptions, seat: Seat, starter: Player
    ) -> tuple[Hangman, str]:
        return Hangman.begin(await self.words.choose(options, seat)), options.line

    def is_repeatable(self, options: HangmanOptions) -> bool:
        return not options.is_solo and options.mode not in (Mode.SECRET, Mode.BOT)

    def interpret(self, state: Hangman, move: str | NextHint) -> str:
        if isinstance(move, str):
            return state.interpret(move)
        if state.hints > move.after:
            raise Overtaken("hint-just-given")
        return HINT

    def is_final_answer(self, move: str) -> bool:
        return len(move) > 1

    def is_the_secret(self, state: Hangman, move: str) -> bool:
        return state.is_named_by(move)

    def judge(self, round: Round[Hangman], move: str, unseen_steps: frozenset[int]) -> Answer:
        language = round.state.setup.language

        def fitting(clues: Clues) -> Iterator[str]:
            words = self.words.lexicon(language).words(clues)
            return filter(self.words.may_draw(round.seat.server_id, language), words)

        answer = round.state.judge(move, self._random, fitting)
        # A wrong word is repeated on the board, so a banned one is refused.
        is_harmless = len(move) == 1 or answer.verdict == Verdict.HIT
        if not is_harmless and self.words.is_banned(move, round.seat.server_id, language):
            raise Refusal("guess-banned")
        return answer

    def board(self, scene: Scene[Hangman]) -> Reply:
        setup = scene.round.state.setup
        is_drawn = setup.mode == Mode.DICTIONARY
        return board(scene, self.words.class_of(setup.word, setup.language) if is_drawn else None)

    async def review(self, round: Round[Hangman], t: Wording, reader: Player) -> Review:
        return review(round, self.words.lexicon(round.state.setup.language), t)

    async def guess_it(self, options: HangmanOptions, seat: Seat, t: Wording) -> Reply:
        """The bot's own game against a member's word. It is no round: nothing is stored."""
        setup = await self.words.choose(options, seat)
        lexicon = self.words.lexicon(setup.language)
        return bot_game(play_out(Hangman.begin(setup), lexicon, self._random), lexicon, t)
