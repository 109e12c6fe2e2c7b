"""The real bot, on a simulated server with a real SQLite file, and short ways to play with it."""

import asyncio
import copy
import json
import math
import re
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from pathlib import Path
from random import Random

import discord
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle

from bot.client import Recre
from bot.config import Config
from bot.core.seat import Seat
from bot.delivery.answering.cooldown import Cooldown
from bot.delivery.clock import now
from bot.demo.world import Simulation
from bot.features.review import replay
from bot.games.hangman.rules import Hangman
from bot.games.hunt.rules import Hunt
from bot.store.database import open_database
from tools.loopback.messages import text_of as payload_text
from tools.loopback.messages import walk
from tools.loopback.process import until

PATIENCE = 300  # seconds. It only ends a wait that would never end
FORMATS = Path(__file__).parent / "formats"
ANSWER_LINE = re.compile(r"^(?:\*\*\d+\.\*\* )?\((\d+), (\d+)\) → \*\*(.+?)\*\*", re.MULTILINE)


def text_of(message):
    embeds = (f"{embed.title}\n{embed.description}" for embed in message.embeds)
    panel = (part.get("content") for part in parts_of(message))
    return "\n".join(filter(None, [message.content, *embeds, *panel]))


def as_read(text):
    """Without the invisible marks that keep a sum on one line."""
    return text.replace("\N{NO-BREAK SPACE}", " ").replace("\N{WORD JOINER}", "")


def parts_of(message):
    return list(walk(c if isinstance(c, dict) else c.to_dict() for c in message.components))


def buttons_of(message):
    return {part["label"]: part for part in parts_of(message) if "label" in part}


def pattern(text):
    return re.search(r"^#+ `(.+)`$", text, re.MULTILINE)[1]


def private_text(result):
    answers = filter(None, (result.response, *result.followups))
    return "\n".join(text_of(answer) for answer in answers if answer.ephemeral)


async def private_files(result):
    answers = [answer for answer in (result.response, *result.followups) if answer.ephemeral]
    return [await file.read() for answer in answers for file in answer.attachments]


def read_replay(data):
    return replay.read_replay(data, {"hangman": Hangman, "hunt": Hunt})


def query(path, sql, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql, values).fetchall()


class Club:
    """alice owns the server. Any other name is an ordinary member."""

    def __init__(self, path, parts=None, **settings):
        self.config = Config(path, **settings)
        self.parts = parts or {}
        self._database = AsyncExitStack()

    async def __aenter__(self):
        self.env = Simulation(await self._new_bot(), shard_count=1, settle_timeout=PATIENCE)
        await self.env.start()
        await self._found_server(self.env.create_user("alice"))
        return self

    async def _found_server(self, owner):
        self.server = self.env.create_guild("Club", owner=owner)
        self.channel = self.server.create_text_channel("jeux")
        self.members = {"alice": self.server.add_member(owner)}
        await self.set_permissions(manage_messages=True)

    async def neighbour(self, *shared_names):
        """A second server of the same bot. alice owns it too, and these members are on both."""
        other = copy.copy(self)
        await other._found_server(self.member("alice").user)
        for name in shared_names:
            other.members[name] = other.server.add_member(self.member(name).user)
        return other

    async def __aexit__(self, *_):
        await self.env.bot.services.workers.close()
        await self.env.shutdown()
        await self._database.aclose()

    async def _new_bot(self):
        db = await self._database.enter_async_context(open_database(self.config.database_path))
        cooldown = Cooldown(math.inf)
        return Recre(self.config, db, random=Random(7), pace=0, cooldown=cooldown, **self.parts)

    async def restart(self, down_for=0):
        """A restart after an outage of that many seconds, during which no timer fires."""
        with self.env.time_context():
            stopped_at = now()
        await self.env.bot.services.workers.close()
        await self._database.aclose()
        # On a simulated server, the bot does not note each minute that it is connected.
        with suppress(sqlite3.OperationalError):  # an older format has no such table
            self.sql("UPDATE uptime SET connected_at = ?", stopped_at)
        bot = await self._new_bot()
        set_up = bot.setup_hook

        async def set_up_later():
            self.skip(down_for)  # only now are the old bot's timers gone
            await set_up()

        bot.setup_hook = set_up_later
        await self.env.restart_bot(bot)
        await self.env.settle()

    async def wait(self, seconds):
        return await self.heard(self.env.advance_time(seconds))

    def skip(self, seconds):
        """simcord's clock stands still while the bot is busy, unless it is forced."""
        self.env._move_clock(self.env._virtual_time + seconds)

    @asynccontextmanager
    async def slow_commit(self):
        """Hold the channel's turn. Gives a function that waits until so many have queued for it."""
        async with (
            turn := self.env.bot.services.engine._turns.of(
                Seat.of_channel(self.server.id, self.channel.id)
            )
        ):
            yield lambda count: until(lambda: len(turn._waiters or ()) >= count)

    def member(self, name):
        if name not in self.members:
            self.members[name] = self.server.add_member(self.env.create_user(name))
        return self.members[name]

    def moderator(self, name):
        role = self.server.create_role(name, permissions=discord.Permissions(manage_messages=True))
        self.members[name] = self.server.add_member(self.env.create_user(name), roles=[role])
        return self.members[name]

    async def set_permissions(self, channel=None, **permissions):
        """The bot's own, in one channel."""
        allow, deny = discord.PermissionOverwrite(**permissions).pair()
        bot_id = self.env.backend.bot_user.id
        overwrite = Overwrite(target_id=bot_id, type=1, allow=allow.value, deny=deny.value)
        self.env.backend.set_overwrite((channel or self.channel).id, overwrite)
        await self.env.settle()

    async def new_thread(self):
        thread = self.env.backend.create_thread(self.channel.id, "fil", self.member("alice").id)
        await self.env.settle()
        return ChannelHandle(self.env, self.server, thread)

    async def heard(self, action):
        """All that the bot posts or edits while an action runs."""
        texts = []

        def listen(event, payload):
            if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE") and payload["author"].get("bot"):
                texts.append(payload_text(payload))

        self.env.backend.subscribers.append(listen)
        try:
            await action
        finally:
            self.env.backend.subscribers.remove(listen)
        return "\n".join(texts)

    async def say(self, *lines, channel=None, files=(), reply_to=None):
        """Lines such as "bob: e". Returns the bot's answer to the last."""
        for line in lines:
            name, text = re.fullmatch(r"(?:(\w+): )?(.*)", line, re.DOTALL).groups()
            member = self.member(name or "alice")
            sending = member.send(
                channel or self.channel, text, attachments=files, reply_to=reply_to
            )
            answer = await self.heard(sending)
        return answer

    async def slash(self, command, by="alice", **options):
        return await self.member(by).slash(self.channel, command, **options)

    async def click(self, label, by="alice", on=None, fill=None):
        result = await self.member(by).click(on or self.board, label=label)
        assert result.acknowledged
        return await self.member(by).submit_modal(result, {"text": fill}) if fill else result

    async def tap(self, custom_id, by="alice", fill=None):
        """Press a button of some old message. Returns all that the bot then says."""
        button = {"type": 2, "style": 1, "label": "old", "custom_id": custom_id}
        backend, rows = self.env.backend, [{"type": 1, "components": [button]}]
        backend.create_message(self.channel.id, backend.bot_user.id, "old", components=rows)
        await self.env.settle()
        clicking = asyncio.ensure_future(self.click("old", by, fill=fill))
        return await self.heard(clicking) + private_text(await clicking)

    async def pick(self, letter, by="alice", on=None):
        return await self.click(letter.upper(), by, on)

    async def press(self, *labels, by="alice", fill=None):
        """Press buttons of the member's latest private message. Returns what it then says."""
        for label in labels:
            result = await self.click(label, by, self.private(by), fill)
        return private_text(result)

    def private(self, name="alice"):
        history = self.channel.history(viewer=self.member(name))
        return [message for message in history if message.flags.ephemeral][-1]

    @property
    def bot_messages(self):
        history = self.channel.history()
        return [
            message for message in history if message.author.bot and not message.flags.ephemeral
        ]

    @property
    def board(self):
        return self.bot_messages[-1]

    @property
    def text(self):
        return text_of(self.board)

    def sql(self, sql, *values):
        return query(self.config.database_path, sql, *values)

    def tables(self):
        with closing(sqlite3.connect(self.config.database_path)) as db:
            names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            return {name: db.execute(f"SELECT * FROM {name}").fetchall() for (name,) in names}

    def setup(self, game):
        """The secret of the latest round, read as an operator could."""
        rows = self.sql("SELECT setup FROM rounds WHERE game = ? ORDER BY id DESC", game)
        return json.loads(rows[0][0])

    def points(self):
        return dict(
            self.sql(
                "SELECT name, points FROM totals JOIN players ON id = player_id"
                " WHERE period = 'total' AND game = 'all'"
            )
        )

    async def rig_hangman(self, word, tier="medium"):
        """Start a ranked round whose word is known, by making it the dictionary's only word."""
        self.sql("DELETE FROM words WHERE language = 'fr'")
        self.sql("INSERT INTO words VALUES ('fr', ?, 'noun', ?, '', 0)", word, tier)
        await self.restart()
        return await self.say("!pendu")

    async def rig_hunt(self, command, bomb):
        """Start a hunt, and move its bomb while the bot is down."""
        await self.say(command)
        moved = json.dumps(self.setup("hunt") | {"bomb": bomb})
        self.sql("UPDATE rounds SET setup = ? WHERE game = 'hunt' AND ending IS NULL", moved)
        await self.restart()
