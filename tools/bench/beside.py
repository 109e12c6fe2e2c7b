"""What one member's heavy request costs everybody else."""

import asyncio
import itertools
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from string import ascii_lowercase
from zoneinfo import ZoneInfo

from bot.core.round import NOBODY, Move, Player, Round
from bot.core.seat import NOWHERE
from bot.features.lists.export import SHOW_WORDS
from bot.features.lists.messages import Control
from bot.features.lists.screen.tickets import ScreenControl
from bot.features.practice.report import SHOW_RESULTS
from bot.features.review.replay import write_replay
from bot.games.hunt.options import parse_solve_options
from bot.games.hunt.setup import new_hunt
from bot.games.hunt.zones import Window
from bot.store.files import migrate
from tools.bench.contenders import LOBBY, RECRE, Contender, contender, p95
from tools.bench.reader import typical_input
from tools.loopback import payloads
from tools.loopback.messages import text_of, walk
from tools.loopback.payloads import OWNER_ID, SERVER_ID
from tools.loopback.process import launch, until

_MIB = 1 << 20
_RESULTS, _PLAYERS = 1_000_000, 50_000
_REGULAR, _DEPARTED = 7, 3 << 22  # a member of 20,000 rounds, and a server of 500,000
_MOVING, _SPARE = range(1, 101), range(101, 140)


async def beside() -> None:
    """Each heavy request, again and again for 5 s, with moves and a real `!sub` elsewhere."""
    words = ("".join(letters) for letters in itertools.product(ascii_lowercase, repeat=7))
    lists = ["\n".join(itertools.islice(words, _MIB // 8)).encode() for _ in range(10)]
    nested = b"[" + b",".join([b"[" * 20 + b"]" * 20] * (10 * _MIB // 41 - 1)) + b"]"
    long_hunt = _long_hunt()
    async with contender(RECRE, _SPARE[-1], _fill_scores) as bot:

        def asking(text: str, *files: bytes, by: int = 0) -> Callable[[], Awaitable[object]]:
            return lambda: bot.discord.ask(LOBBY, by or bot.player(), text, *files)

        async def warm_hunts() -> None:
            await asyncio.gather(*(bot.time(c, "!batman chaud 10000 10000") for c in _SPARE[:30]))

        async def long_review() -> None:
            page = await bot.discord.ask(LOBBY, bot.player(), "!revoir", long_hunt)
            while "#100" not in page.text:  # or its later pages would answer the next job
                page = await bot.discord.messages.next_shown(LOBBY)

        async def departure() -> None:
            with closing(sqlite3.connect(bot.database, timeout=60, isolation_level=None)) as db:
                db.execute("INSERT INTO servers (id, left_at) VALUES (?, 0)", (_DEPARTED,))
                # Joining a server makes the bot take stock of those that it has left.
                joined = payloads.server(9 << 22, ()) | {"unavailable": None}
                await bot.discord.gateway.dispatch("GUILD_CREATE", joined)
                while db.execute("SELECT 1 FROM servers WHERE id = ?", (_DEPARTED,)).fetchall():
                    await asyncio.sleep(0.5)

        async def backup() -> None:
            """The daily backup is this same job, in a process of the bot's own."""
            folder, copy = bot.database.parent, "backups/copy.sqlite3"
            await (await launch(bot.discord.port, folder, "bot", "backup", copy)).wait()
            assert (folder / copy).is_file()

        async def clearing() -> None:
            await bot.discord.ask(LOBBY, OWNER_ID, "!scores effacer")
            done = bot.discord.messages.next_shown(LOBBY)
            prompt, button = max(bot.discord.standing[LOBBY]), payloads.button("reset-scores:0:0")
            await bot.discord.use(LOBBY, OWNER_ID, prompt, button)
            await done

        async def press(action: str, expected: str) -> None:
            """The button of the owner's latest answer."""
            id = max(bot.discord.standing[LOBBY])
            message = bot.discord.standing[LOBBY][id]
            ids = (part.get("custom_id", "") for part in walk(message["components"]))
            button = payloads.button(next(each for each in ids if each.startswith(action)))
            tap = bot.discord.exchange(await bot.discord.use(LOBBY, OWNER_ID, id, button))
            await until(lambda: tap.messages)
            assert expected in text_of(tap.messages[0]), text_of(tap.messages[0])

        async def four_files() -> None:
            """Each has too many words, so each gets a button. None may answer the next job."""
            await bot.discord.ask(LOBBY, OWNER_ID, "!mots ajouter", *lists[:4])
            shown = bot.discord.standing[LOBBY].values()
            await until(lambda: sum(ScreenControl.OPEN in str(each) for each in shown) == 4)

        async def export() -> None:
            await bot.discord.ask(LOBBY, OWNER_ID, "!mots liste")
            await press(SHOW_WORDS, "58\N{NARROW NO-BREAK SPACE}000 mots")

        async def report() -> None:
            await bot.discord.ask(LOBBY, OWNER_ID, "!mots bilan")
            await press(SHOW_RESULTS, "Parties")

        words_58_000 = asking("!mots ajouter", lists[0][: 8 * 58_000], by=OWNER_ID)
        jobs = {
            "a backup": _once(backup),
            "!scores": asking("!scores"),
            "!scores, last page of a week": asking("!scores pendu semaine 9999"),
            "!sub, 10 MiB of orders": asking("!sub", typical_input(10 * _MIB)),
            "!sub, 10 MiB of nested lists": asking("!sub", nested),
            "!sub ignorer, 10 MiB of x": asking(
                "!sub ignorer", b"up 1\n" + b"x\n" * (5 * _MIB - 9)
            ),
            "!sub, 10 MiB of newlines": asking("!sub", b"\n" * (10 * _MIB)),
            "!mots ajouter, ten 1 MiB files": _once(asking("!mots ajouter", *lists, by=OWNER_ID)),
            "!mots ajouter, four": _once(four_files),
            "!mots ajouter, 58,000 words": _once(words_58_000),
            "undoing that": _once(lambda: press(Control.UNDO, "annulé")),
            "adding them again": _once(words_58_000),
            "!mots liste, of those": _once(export),
            "!mots bilan, with a result for each": _once(report),
            "!solve 10000 10000": asking("!solve 10000 10000"),
            "!solve chaud 10000 10000": asking("!solve chaud 10000 10000"),
            "30 × !batman chaud 10000 10000": _once(warm_hunts),
            "!revoir of such a hunt of 100 jumps": long_review,
            "!config fuseau, 50,000 members": _once(
                asking("!config fuseau Asia/Tokyo", by=OWNER_ID)
            ),
            "erasing a member of 20,000 rounds": _once(asking("!forgetme confirm", by=_REGULAR)),
            "erasing a server of 500,000": _once(departure),
            "clearing a million results": _once(clearing),
        }
        await until(lambda: list(bot.database.parent.glob("backups/*.sqlite3")), patience=600)
        for name, job in jobs.items():
            if job is report:
                _fill_list_results(bot.database)
            print(f"{name}: {await _measure(bot, job)}", flush=True)


def _once(job: Callable[[], Awaitable[object]]) -> Callable[[], Awaitable[object]]:
    """Marks a job that is not repeated."""
    vars(job)["once"] = True
    return job


async def _measure(bot: Contender, job: Callable[[], Awaitable[object]]) -> str:
    for channel in _MOVING:
        await bot.time(channel, "!batman 9999 9999 100")
    await asyncio.sleep(1.2)
    took: list[float] = []

    async def repeat() -> None:
        while sum(took) < 5 and not (took and vars(job).get("once")):
            started = time.perf_counter()
            await job()
            took.append(time.perf_counter() - started)

    async def real_subs() -> list[float]:
        waits: list[float] = []
        while not waits or not working.done():
            await asyncio.sleep(0.1)
            waits.append(await bot.time(_SPARE[-1], "!sub", typical_input(8000)))
            await asyncio.sleep(1)
        return waits

    before = peak = bot.process.memory_info().rss
    working, subs = asyncio.create_task(repeat()), asyncio.create_task(real_subs())
    moves: list[float] = []
    for channel in itertools.cycle(_MOVING):
        if working.done() and len(moves) >= 20:
            break
        moves.append(await bot.time(channel, "-1 -1"))
        peak = max(peak, bot.process.memory_info().rss)
        await asyncio.sleep(0.03)
    await working
    return (
        f"took {sorted(took)[len(took) // 2]:.2f} s; moves p95 {p95(moves):.0f} ms,"
        f" slowest {max(moves):.0f} ms;"
        f" slowest !sub {max(await subs) / 1000:.2f} s; grew {(peak - before) / _MIB:.0f} MiB"
    )


def _long_hunt() -> bytes:
    """The replay of a warm hunt whose every jump leaves a large zone."""
    game = new_hunt(parse_solve_options("chaud 10000 10000 100 0 0 9999 9998"), Random())
    round = Round(0, NOWHERE, "hunt", NOBODY, "", game)
    for n in range(1, 101):
        window = Window(n, 0)
        round = round.after(Move(Player(1, "player"), window, round.state.judge(window)))
    return write_replay(round)


def _fill_list_results(database: Path) -> None:
    """One round of each word, shared out among 30 pupils."""
    with closing(sqlite3.connect(database, timeout=60)) as db:
        db.executescript("""
            INSERT INTO list_word_results (list_id, word, played, found, misses)
            SELECT list_id, word, 1, 1, 2 FROM list_words;
            INSERT INTO list_tries
            SELECT list_id, 1 + position % 30, word, 0, 1, 1, 2, 0, 0, 0 FROM list_words;
            INSERT INTO list_member_results (list_id, member_id, name, played, found, misses)
            SELECT DISTINCT list_id, member_id, 'pupil', 1, 1, 2 FROM list_tries;
        """)


def _fill_scores(database: Path) -> None:
    """One server's results, all of this week, for members that `Contender.player` will be."""
    migrate(database)
    today = datetime.now(ZoneInfo("Europe/Paris"))
    monday = today - timedelta(days=today.weekday())
    with closing(sqlite3.connect(database)) as db:
        db.executescript(f"""
            WITH RECURSIVE n(id) AS
                (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 1.5 * {_RESULTS})
            INSERT INTO rounds
                (id, server_id, channel_id, starter_id, game, options, setup, ending, closed)
            SELECT id, iif(id > {_RESULTS}, {_DEPARTED}, {SERVER_ID}), 999,
                iif(id % 50 OR id > {_RESULTS}, 1000 + id % {_PLAYERS}, {_REGULAR}),
                iif(id % 3, 'hangman', 'hunt'), '', '', 'won', 1 FROM n;
            INSERT INTO moves (round_id, number, event_id, player_id, player_name, move, answer, at)
            SELECT rounds.id, value, 10 * rounds.id + value, starter_id, 'player', 'e', 'hit', 0
            FROM rounds, json_each('[1, 2, 3]')
            WHERE starter_id = {_REGULAR} OR rounds.id > {_RESULTS};
            INSERT INTO results (round_id, player_id, server_id, game, points, at)
            SELECT id, starter_id, server_id, game, id % 23, {today.timestamp()} FROM rounds;
            INSERT INTO players
                (id, server_id, name, rounds, wins, streak, best_streak, moves, good_moves)
            SELECT DISTINCT player_id, server_id, 'player', 1, 1, 1, 1, 1, 1 FROM results;
            WITH periods(period) AS
                (VALUES ('total'), ('week {monday:%F}'), ('month {today:%Y-%m}-01'))
            INSERT INTO totals SELECT player_id, server_id, period, game, points FROM periods, (
                SELECT player_id, server_id, game, sum(points) AS points
                FROM results GROUP BY 1, 2, 3
                UNION ALL SELECT player_id, server_id, 'all', sum(points) FROM results GROUP BY 1, 2
            );
        """)
