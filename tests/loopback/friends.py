"""Two friends, 2 and 3, in a conversation that the bot is not in."""

import json

from tests.club import query
from tools.loopback import payloads
from tools.loopback.conversations import Conversation
from tools.loopback.messages import PRIVATE, text_of, walk
from tools.loopback.process import until


def controls(message):
    return {
        part["label"]: part["custom_id"] for part in walk(message["components"]) if "label" in part
    }


def is_private(message):
    return bool(message["flags"] & PRIVATE)


class Friends:
    def __init__(self, discord, database, channel=77, **kind):
        self.discord, self.database, self.channel = discord, database, channel
        discord.conversations[channel] = Conversation(installer_id=2, **kind)

    async def answers(self, event, count=1):
        exchange = self.discord.exchange(event)
        try:
            await until(lambda: len(exchange.messages) >= count, 30)
        except TimeoutError as error:
            error.add_note(f"{exchange.kind}: {list(map(text_of, exchange.messages))}")
            raise
        return exchange.messages

    async def slash(self, by, name, **options):
        return (await self.answers(await self.discord.slash(self.channel, by, name, **options)))[-1]

    async def press(self, by, message, label):
        control = payloads.button(controls(message)[label])
        return await self.discord.use(self.channel, by, int(message["id"]), control)

    async def tap(self, by, message, label):
        return (await self.answers(await self.press(by, message, label)))[-1]

    async def fill(self, opening, text, **others):
        """Submit the form that an interaction has opened."""
        exchange = self.discord.exchange(opening)
        await until(lambda: exchange.kind)
        form = payloads.form(
            self.discord.interactions.callbacks[-1]["data"]["custom_id"], text, **others
        )
        author = int((opening.get("user") or opening["member"]["user"])["id"])
        submitted = await self.discord.use(self.channel, author, exchange.original_id, form)
        return (await self.answers(submitted))[-1]

    async def set_word(self, word, by=2, **others):
        opening = await self.discord.slash(self.channel, by, "pendu", mode="secret")
        return await self.fill(opening, word, **others)

    def sql(self, sql):
        return query(self.database, sql)

    def setup(self):
        return json.loads(self.sql("SELECT setup FROM rounds ORDER BY id DESC")[0][0])

    def require_no_channel_request(self):
        assert [path for _, path in self.discord.arrived if path.startswith("/channels")] == []
