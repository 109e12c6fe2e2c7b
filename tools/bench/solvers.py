"""How well, and how fast, the bot plays."""

import math
import time
from collections import defaultdict
from random import Random

from bot.core.rules import Ending
from bot.games.hangman.lexicon import Lexicon
from bot.games.hangman.options import Mode
from bot.games.hangman.rules import EVIL_LENGTHS, Hangman, Setup
from bot.games.hangman.solver import play_out as guess_out
from bot.games.hunt.options import Building, Flag, HuntOptions
from bot.games.hunt.setup import new_hunt
from bot.games.hunt.solver import best_method, play_out
from bot.resources import DATA
from bot.text.spelling import LANGUAGES, letters


def _record(games: list[Hangman]) -> str:
    wins = sum(game.outcome == Ending.WON for game in games) / len(games)
    return f"{wins:.1%} with {sum(game.misses for game in games) / len(games):.1f} misses"


async def hangman() -> None:
    """The solver on every word of each list, and on 40 evil rounds of each length."""
    random = Random(1)
    for language in LANGUAGES:
        lines = (DATA / "words" / f"{language}.tsv").read_text(encoding="utf-8").splitlines()
        words = [line.split("\t")[0] for line in lines[1:]]
        lexicon, by_length = Lexicon(words), defaultdict(list)

        def play(
            word: str, mode: Mode, lexicon: Lexicon = lexicon, language: str = language
        ) -> Hangman:
            return guess_out(Hangman.begin(Setup(word, language, mode)), lexicon, random)[-1]

        started = time.perf_counter()
        games = [play(word, Mode.BOT) for word in words]
        each = (time.perf_counter() - started) / sum(len(game.steps) for game in games)
        print(f"{language}: {_record(games)}; {each * 1e6:.0f} µs a move, rules included")
        for game in games:
            by_length[len(letters(game.word))].append(game)
        for length, same_length in sorted(by_length.items()):
            plain = [game.word for game in same_length if game.word.isalpha()]
            evil = _record([play(random.choice(plain), Mode.EVIL) for _ in range(40)])
            used = "" if length in EVIL_LENGTHS else " (not a length that it plays)"
            print(f"  {length} letters: {_record(same_length)}; evil: {evil}{used}")


async def warm() -> None:
    """Par and the whole solution, from 100 random starts on each building."""
    random = Random(1)
    for width, height in ((40, 60), (1024, 1024), (8192, 8192), (10_000, 10_000)):
        pars, jumps, seconds = [], [], []
        for _ in range(100):
            started = time.perf_counter()
            hunt = new_hunt(HuntOptions(Building(width, height), frozenset([Flag.WARM])), random)
            jumps.append(len(play_out(hunt, best_method(hunt.setup))) - 1)
            seconds.append(time.perf_counter() - started)
            pars.append(hunt.setup.par)
        aim = math.ceil(math.log2(width)) + math.ceil(math.log2(height)) + 1
        print(
            f"{width} × {height}: aim {aim}, worst par {max(pars)}, most jumps {max(jumps)},"
            f" slowest {max(seconds):.2f} s"
        )
