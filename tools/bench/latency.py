"""How long a move waits for its board: in a crowd, and alone."""

import asyncio
import re
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from random import Random

from tools.bench.contenders import (
    FLOOR,
    LONG_WORD,
    NAMES,
    PEER,
    RECRE,
    Contender,
    contender,
    p95,
    spread,
)

_HANGMAN = f"!pendu ||{LONG_WORD}||"


async def crowd() -> None:
    """5 moves a second in one channel, 150 ms a request, 5 sends or edits per 5 s."""
    games = {
        "hangman": (_HANGMAN, list(LONG_WORD[:-1]), (RECRE, PEER, FLOOR)),
        "hunt": ("!batman 9999 9999 100", [f"({n}, {n})" for n in range(50)], (RECRE, FLOOR)),
    }
    for game, (start, moves, modules) in games.items():
        async with AsyncExitStack() as stack:
            bots = [await stack.enter_async_context(contender(module, 3)) for module in modules]
            runs = [_rush(bot, channel, start, moves) for channel in (1, 2, 3) for bot in bots]
            results = await asyncio.gather(*runs)
        for index, module in enumerate(modules):
            waits = [wait for run in results[index :: len(bots)] for wait in run]
            lost = f"{3 * len(moves) - len(waits)} of {3 * len(moves)} lost"
            print(f"{game}, {NAMES[module]}: {lost}, p95 {p95(waits):.2f} s")


async def _rush(bot: Contender, channel: int, start: str, moves: list[str]) -> list[float]:
    """The wait of each move that was ever shown."""
    bot.discord.latency, bot.discord.has_limits = 0.15, True
    await bot.discord.ask(channel, bot.player(), start)
    await asyncio.sleep(5 + channel * 0.37)  # a fresh limit, and each channel on its own beat
    shown, said = bot.discord.shown[channel], {}
    for move in moves:
        said[move] = time.perf_counter()
        await bot.discord.say(channel, bot.player(), move)
        await asyncio.sleep(0.2)
    while time.perf_counter() - shown[-1].at < 6:
        await asyncio.sleep(0.5)

    def wait(move: str) -> float | None:
        alone = re.compile(rf"(?<![\w’]){re.escape(move)}(?![\w’])", re.IGNORECASE)
        later = (board for board in shown if board.at > said[move] and alone.search(board.text))
        return next((board.at - said[move] for board in later), None)

    return [seconds for seconds in map(wait, moves) if seconds is not None]


async def quiet() -> None:
    """One move in a quiet channel, with no latency."""
    random = Random(1)
    async with contender(RECRE, 400) as recre, contender(FLOOR, 400) as floor:
        turns = [
            ("hangman", recre, 0, "!pendu"),
            ("hunt", recre, 200, "!batman"),
            ("floor", floor, 0, "!"),
        ]
        for channel in range(1, 201):
            for _, bot, offset, start in turns:
                await bot.time(channel + offset, start)
        await asyncio.sleep(2)
        waits = defaultdict(list)
        for channel in range(1, 201):
            for name, bot, offset, _ in turns:
                jump = f"{random.randrange(40)} {random.randrange(60)}"
                move = jump if name == "hunt" else random.choice(LONG_WORD)
                waits[name].append(await bot.time(channel + offset, move))
                await asyncio.sleep(0.02)
    for name, values in waits.items():
        print(f"{name}: {spread(values)}")
