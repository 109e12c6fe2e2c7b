"""`kill -9` at random, on a database from the first release, while everything is being played."""

import asyncio
import json
import re
import sqlite3
import tempfile
import time
from collections import Counter
from contextlib import AbstractAsyncContextManager, closing, suppress
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any
from zoneinfo import ZoneInfo

from discord.utils import time_snowflake

from bot.store.backups import DAILY_COPIES
from bot.store.files import damage_in
from bot.text.spelling import letters
from tools.bench.teacher import Teacher
from tools.loopback import payloads
from tools.loopback.conversations import Conversation
from tools.loopback.messages import COMPONENTS_V2, text_of
from tools.loopback.payloads import OWNER_ID
from tools.loopback.process import ROOT, running, until
from tools.loopback.server import LoopbackDiscord

_DUMP = ROOT / "tests" / "formats" / "database-1.sql"
_ZONE = ZoneInfo("America/Toronto")  # the dump's; its prefix is "?"
_ROUNDS, _MATCHES, _ANNOUNCED, _LOBBY = range(21, 25), range(25, 28), 28, 29
_STAFF_ROOM, _CONVERSATION = 30, 31
_PLACES = (*_ROUNDS, *_MATCHES, _CONVERSATION, 0, 0)  # 0 stands for a private round
_MEMBERS = range(100, 140)
_DAILY_PLAYERS, _PUPILS = _MEMBERS[:6], _MEMBERS[6:9]  # few, so that they finish
_READY_SECONDS = 2  # discord.py waits this long for servers, and then what is due begins
_RUNS_A_DAY = 4
_LONG_ENOUGH_SECONDS = 20  # for an announcement, even on a busy machine
_REPORTED = re.compile(r"user(\d+) : \*\*(\w)\*\*")

# Each of these selects what must never be.
_NEVER = {
    "totals that differ from their results": """
        SELECT player_id FROM results WHERE points GROUP BY player_id HAVING sum(points) IS NOT (
            SELECT points FROM totals
            WHERE (player_id, period, game) = (results.player_id, 'total', 'all'))""",
    "ranked rounds that paid nobody": """
        SELECT id FROM rounds WHERE ending = 'won' AND (channel_id > 20 OR purpose LIKE 'daily%')
        AND server_id AND id NOT IN (SELECT round_id FROM results)""",
    "daily tries had twice": """
        SELECT owner_id FROM rounds WHERE purpose LIKE 'daily%' GROUP BY owner_id, purpose, game
        HAVING count(*) > 1""",
    "practice that is not counted once a round": """
        SELECT owner_id FROM rounds WHERE purpose = 'solo' AND ending IN ('won', 'lost')
        GROUP BY owner_id HAVING count(*) NOT BETWEEN
            (SELECT total(found) FROM list_tries WHERE member_id = owner_id) AND
            (SELECT total(tries) FROM list_tries WHERE member_id = owner_id)
        UNION SELECT member_id FROM list_tries GROUP BY member_id HAVING sum(found) !=
            (SELECT count(*) FROM rounds WHERE (owner_id, ending) = (member_id, 'won'))
        OR sum(tries) > (SELECT count(ending) FROM rounds WHERE owner_id = member_id)""",
    "matches with a round skipped or doubled": """
        SELECT id FROM matches JOIN match_rounds ON match_id = id GROUP BY id
        HAVING count(*) != max(number) OR count(*) > length OR (is_over AND count(*) < length)""",
    "rounds slipped into a match": f"""
        SELECT id FROM rounds WHERE channel_id IN {tuple(_MATCHES)}
        AND id NOT IN (SELECT round_id FROM match_rounds)""",
    "matches that are stuck": """
        SELECT id FROM matches WHERE NOT is_over AND id NOT IN (SELECT key FROM agenda)
        AND channel_id NOT IN (SELECT channel_id FROM rounds WHERE ending IS NULL)""",
}
_BEHIND = """
    SELECT id FROM rounds WHERE NOT closed AND channel_id > 20 AND server_id AND (ending NOT NULL
    OR board_id IS NULL OR moves_shown < (SELECT count(*) FROM moves WHERE round_id = id))
    UNION ALL SELECT message_id FROM old_boards
    UNION ALL SELECT subject FROM announcements WHERE outcome IS NULL AND subject = 'daily'"""


async def kills() -> None:
    """200 kills while every kind of round is played, with announcements and imports."""
    with tempfile.TemporaryDirectory() as folder:
        played, faults = await ordeal(Path(folder), 200)
    print(", ".join(f"{count:,} {what}" for what, count in played.items()))
    print("\n".join(faults) or "nothing shown was lost, and nothing was paid or posted twice")


async def ordeal(folder: Path, count: int) -> tuple[dict[str, int], list[str]]:
    """What was played, and what went wrong."""
    async with LoopbackDiscord(range(1, _STAFF_ROOM + 1), latency=0.02) as discord:
        server = _Server(discord, folder)
        async with server.run():
            for line in ("salons tous", f"annonces c{_ANNOUNCED}"):
                await discord.ask(_LOBBY, OWNER_ID, f"?config {line}")
            await discord.ask(_LOBBY, OWNER_ID, "?mots ajouter liste:classe lave magma etna roche")
        for run in range(count):
            server.skip_time(to_morning=run % _RUNS_A_DAY == 0)
            async with server.run():
                await server.play()
                # Every other day ends with a run that is long enough to post its announcement.
                if run % (2 * _RUNS_A_DAY) == _RUNS_A_DAY - 1:
                    await server.require_announcement()
            await asyncio.sleep(0.1)  # requests already on their way still land
            server.teacher.read_the_answer()
            server.faults += server.lost_moves()
        async with server.run():
            await asyncio.sleep(_READY_SECONDS)
            # Rounds end faster here than a channel takes boards, so many are still to be shown.
            with suppress(TimeoutError):  # the audit then says what is left
                await until(lambda: server.is_settled, patience=60 + count)
            await server.require_announcement()
            faults = [*server.faults, *server.lost_moves(), *server.audit()]
            return server.counts(), faults


class _Server:
    def __init__(self, discord: LoopbackDiscord, folder: Path) -> None:
        self.faults: list[str] = []
        self.teacher = Teacher(discord, _STAFF_ROOM)
        self._discord = discord
        discord.conversations[_CONVERSATION] = Conversation(_MEMBERS[0], is_group=True)
        self._days_required = 0
        self._folder = folder
        self._random = Random(1)
        with closing(sqlite3.connect(folder / "recre.sqlite3")) as db:
            db.executescript(_DUMP.read_text(encoding="utf-8"))

    def run(self) -> AbstractAsyncContextManager[object]:
        settings = {"REQUESTS_PER_SECOND": "1000"}
        return running(self._discord, self._folder, settings=settings)

    def skip_time(self, *, to_morning: bool) -> None:
        """So that an announcement, or a match's next round, is due as the bot comes up."""
        now = datetime.fromtimestamp(time.time() + self._discord.seconds_ahead, _ZONE)
        morning = (now + timedelta(days=1)).replace(hour=8, minute=0, second=0)
        self._discord.seconds_ahead += (
            round(morning.timestamp() - now.timestamp()) if to_morning else 5
        )

    async def play(self) -> None:
        """Until a random moment: half the time, just as what is due begins."""
        random, loop = self._random, asyncio.get_running_loop()
        is_aimed = random.random() < 0.5
        end = loop.time() + (
            _READY_SECONDS + random.random() / 8 if is_aimed else random.uniform(0.5, 2.5)
        )
        # An import takes a few tenths of a second, so many of these are cut short.
        import_at: float | None = end - random.uniform(0.05, 1.2) if random.random() < 0.7 else None
        while loop.time() < end:
            if import_at and loop.time() > import_at:
                import_at = None
                await self.teacher.send_a_file()
            member, channel = random.choice(_MEMBERS), random.choice(_PLACES)
            if channel == _CONVERSATION:
                await self._play_with_friends(member)
            else:
                await (self._type(channel, member) if channel else self._click())
            await asyncio.sleep(0.01)

    async def require_announcement(self) -> None:
        day = datetime.fromtimestamp(time.time() + self._discord.seconds_ahead, _ZONE).day
        title, posted = re.compile(rf"Défi du {day}(er)? "), self._discord.shown[_ANNOUNCED]
        self._days_required += 1
        try:
            # Among the latest only, since last month had such a day too.
            await until(lambda: any(title.match(m.text) for m in posted[-4:]), _LONG_ENOUGH_SECONDS)
        except TimeoutError:
            self.faults.append(f"no announcement on day {day}, though a run was long enough")

    async def _type(self, channel: int, member: int) -> None:
        live = self._query(
            "SELECT setup FROM rounds WHERE channel_id = ? AND ending IS NULL", channel
        )
        if live or self._random.random() < 0.2:
            start = "?match 3" if channel in _MATCHES else "?pendu"
            await self._discord.say(channel, member, self._letter(live[0][0]) if live else start)

    async def _click(self) -> None:
        member = self._random.choice([*_DAILY_PLAYERS, *_PUPILS])
        start = "hangman-again:solo classe:0" if member in _PUPILS else "daily:hangman:0"
        sql = "SELECT id, setup FROM rounds WHERE owner_id = ? AND ending IS NULL"
        live = self._query(sql, member)
        control = f"key:{live[-1][0]} {self._letter(live[-1][1])}:0" if live else start
        await self._discord.use(_LOBBY, member, 1, payloads.button(control))

    async def _play_with_friends(self, member: int) -> None:
        sql = "SELECT id, setup FROM rounds WHERE channel_id = ? AND ending IS NULL"
        live, boards = self._query(sql, _CONVERSATION), self._discord.standing[_CONVERSATION]
        if live and boards:
            key = payloads.button(f"key:{live[0][0]} {self._letter(live[0][1])}:0")
            await self._discord.use(_CONVERSATION, member, max(boards), key)
        else:
            await self._discord.slash(_CONVERSATION, member, "pendu")

    def _letter(self, setup: str) -> str:
        return self._random.choice(letters(json.loads(setup)["word"]) + "zk")

    @property
    def is_settled(self) -> bool:
        return not self._query(_BEHIND) and not self._boards_too_many()

    def lost_moves(self) -> list[str]:
        faults = []
        # A conversation's rounds are erased after 30 days, and the whole ordeal spans more.
        month_ago = datetime.fromtimestamp(self._discord.now(), _ZONE) - timedelta(days=29)
        for channel in (*_ROUNDS, *_MATCHES, _CONVERSATION):
            oldest_id = time_snowflake(month_ago) if channel == _CONVERSATION else 0
            texts = (shown.text for shown in self._discord.shown[channel] if shown.id > oldest_id)
            if lost := set(_REPORTED.findall("\n".join(texts))) - self._moves(channel):
                faults.append(f"channel {channel} was shown moves that are lost: {lost}")
        private = "\n".join(map(text_of, self._discord.messages.private.values()))
        if lost := set(_REPORTED.findall(private)) - self._moves(0):
            faults.append(f"private moves that were shown are lost: {lost}")
        return faults

    def audit(self) -> list[str]:
        faults = [f"{what}: {rows}" for what, sql in _NEVER.items() if (rows := self._query(sql))]
        faults += self.teacher.faults({w for (w,) in self._query("SELECT word FROM list_words")})
        faults += self._faults_of_backups()
        swept_at = datetime.fromtimestamp(self._discord.now(), _ZONE) - timedelta(days=31)
        sql = "SELECT id FROM rounds WHERE NOT server_id AND ending NOT NULL AND id < ?"
        if unswept := self._query(sql, time_snowflake(swept_at)):
            faults.append(f"rounds of a conversation that should have been erased: {unswept}")
        if self._discord.count(403):
            faults.append("a request was made to the conversation's channel")
        if behind := self._query(_BEHIND):
            faults.append(f"still to be shown or deleted: {behind}")
        faults += [f"a second board: {text}" for text in self._boards_too_many()]
        posted = {each.id: each.text for each in reversed(self._discord.shown[_ANNOUNCED])}
        titles = Counter(text.partition("\n")[0] for text in posted.values())
        faults += [f"announced twice: {title}" for title, n in titles.items() if n > 1]
        if "Traceback" in (log := (self._folder / "log").read_text(encoding="utf-8")):
            faults.append(log[log.index("Traceback") :][:3000])
        return faults

    def counts(self) -> dict[str, int]:
        finished = "rounds WHERE ending IN ('won', 'lost')"
        rows = {
            "moves": "moves",
            "finished rounds": "rounds WHERE ending NOT NULL AND channel_id > 20",
            "rounds of the conversation": "rounds WHERE purpose = 'conversation'",
            "rounds of matches": "match_rounds",
            "finished daily tries": f"{finished} AND purpose LIKE 'daily%'",
            "finished practice rounds": f"{finished} AND purpose = 'solo'",
        }
        counts = {what: len(self._query(f"SELECT 1 FROM {table}")) for what, table in rows.items()}
        return counts | {
            "confirmed imports": len(self.teacher.confirmed),
            "announcements": len(self._discord.standing[_ANNOUNCED]),
            "days that required one": self._days_required,
        }

    def _faults_of_backups(self) -> list[str]:
        """A day's first run begins with its backup, so some kills cut one short."""
        daily = [p for p in self._folder.glob("backups/*.sqlite3") if "before" not in p.name]
        faults = [] if 0 < len(daily) <= DAILY_COPIES else [f"{len(daily)} daily backups"]
        for path in daily:
            with closing(sqlite3.connect(path)) as copy:
                if damage := damage_in(copy):
                    faults.append(f"{path.name} is damaged: {damage}")
        return faults

    def _boards_too_many(self) -> list[str]:
        known = {id for (id,) in self._query("SELECT board_id FROM rounds")}
        return [
            text_of(message)
            for channel in (*_ROUNDS, *_MATCHES)
            for id, message in self._discord.standing[channel].items()
            if message["flags"] & COMPONENTS_V2 and id not in known
        ]

    def _moves(self, channel: int) -> set[tuple[str, str]]:
        sql = "SELECT player_id, move FROM moves JOIN rounds ON id = round_id WHERE channel_id = ?"
        return {(str(member), move.upper()) for member, move in self._query(sql, channel)}

    def _query(self, sql: str, *values: int) -> list[Any]:
        with closing(sqlite3.connect(self._folder / "recre.sqlite3")) as db:
            return db.execute(sql, values).fetchall()
