"""What one random play knows: its members, its bans, and all that happened in the latest step."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from string import ascii_lowercase

import discord

from tests.wording import says
from tools.loopback.conversations import Conversation
from tools.loopback.messages import text_of

# A role outlives its member: one who is erased never plays again, and a newcomer takes the role.
ROLES = ("manager", "manager", "first", "second")
_PICTURE = re.compile(r"\.(png|gif|webp)$")
_SLASH_COMMAND = discord.InteractionType.application_command.value
_WRITTEN = ("content", "embeds", "components", "attachments")  # Discord fills in the rest


@dataclass
class Said:
    """A message that the bot has posted or edited."""

    id: int
    channel_id: int
    is_private: bool
    text: str
    payload: str  # all that the bot wrote, as JSON, with its buttons and menus
    files: str  # what its files hold, pictures aside
    banned: set  # the words that were banned by then


@dataclass
class Step:
    member: object  # who acts
    said: list = field(default_factory=list)
    controls: list = field(default_factory=list)  # the ids of the buttons, menus and forms used
    has_a_command: bool = False  # typed or slash
    seconds: int = 0  # how long it took
    changes_the_zone: bool = False

    def says(self, key):
        return any(says(each.text, key, code) for each in self.said for code in ("fr", "en"))


class Play:
    def __init__(self, club, seed):
        self.club, self.dice = club, Random(seed)
        self.reached = Counter()  # how often an action took effect, or a check had work to do
        self.interactions = 0
        self.rude_words = [self.new_word() for _ in range(3)]  # for clues, guesses and files
        self.banned = set()
        self.erased = []
        self.members = {}  # by role
        self.step = Step(None)

    async def set_up(self):
        """Every word is random letters, so that no message can hold one by chance."""
        club = self.club
        words = [self.new_word() for _ in range(900)]
        club.sql("DELETE FROM words")
        club.sql(
            "INSERT INTO words SELECT iif(key % 2, 'fr', 'en'), value, 'noun', 'hard', '', 0"
            " FROM json_each(?)",
            json.dumps(words[100:]),
        )
        self.conversation = club.server.create_text_channel("ailleurs")
        self._managers = club.server.create_role("gestion", permissions=discord.Permissions.all())
        for role in dict.fromkeys(ROLES):
            self._welcome(role)
        await self.restart()
        await club.say("!mots ajouter", files=[("list.txt", "\n".join(words[:100]).encode())])
        club.env.backend.subscribers.insert(0, self._listen)  # it must hear before the bot does

    async def restart(self, down_for=0):
        await self.club.restart(down_for)
        # Each new bot has the same seed, so it would draw the secrets that the last one revealed.
        self.club.env.bot.services.random.seed(self.dice.random())

    def new_word(self):
        return "".join(self.dice.choices(ascii_lowercase, k=8))

    async def take_step(self, action):
        role = self.dice.choice(ROLES)
        self.step = Step(self.members[role])
        await action(self)
        if self.step.says("forget-done"):
            self.erased.append(self.step.member)
            self.reached["erasure"] += 1
            self._welcome(role)

    def secrets(self, server_id=None):
        """Of the live rounds and the open challenge: what wins each, and what gives it away."""
        here = "server_id = coalesce(?, server_id)"
        rows = self.club.sql(f"SELECT setup FROM rounds WHERE ending IS NULL AND {here}", server_id)
        setups = [json.loads(setup) for (setup,) in rows]
        today = "daily_challenges JOIN daily_servers USING (server_id) WHERE day = first_open_day"
        for (by_game,) in self.club.sql(f"SELECT setups FROM {today} AND {here}", server_id):
            setups += json.loads(by_game).values()
        words = {each["word"]: each["word"] for each in setups if "word" in each}
        bombs = [each["bomb"] for each in setups if "bomb" in each]
        return words | {f"{x} {y}": rf"(💣|bombe en|bomb was at) \({x}, {y}\)" for x, y in bombs}

    def _welcome(self, role):
        user = self.club.env.create_user(self.new_word())
        roles = [self._managers] if role == "manager" else []
        self.members[role] = self.club.server.add_member(user, roles=roles)
        self.club.members[user.name] = self.members[role]

    def _listen(self, event, payload):
        if event == "INTERACTION_CREATE":
            self.interactions += 1
            self.step.has_a_command |= payload["type"] == _SLASH_COMMAND
            self.step.controls += filter(None, [payload["data"].get("custom_id")])
            if int(payload["channel_id"]) == self.conversation.id:
                _move_to_a_group(payload)
        elif event in ("MESSAGE_CREATE", "MESSAGE_UPDATE") and payload["author"].get("bot"):
            is_private = bool(payload.get("flags", 0) & discord.MessageFlags.ephemeral.flag)
            whole = json.dumps([payload.get(part) for part in _WRITTEN], ensure_ascii=False)
            urls = (e["url"] for e in payload["attachments"] if not _PICTURE.search(e["filename"]))
            files = str([self.club.env.backend.cdn.get(url) for url in urls])
            ids = int(payload["id"]), int(payload["channel_id"])
            said = Said(*ids, is_private, text_of(payload), whole, files, set(self.banned))
            self.step.said.append(said)


def _move_to_a_group(interaction):
    """simcord has no place that the bot is not in, so one of its channels is passed off as one."""
    user = interaction.pop("member")["user"]
    del interaction["guild_id"], interaction["guild_locale"]
    interaction.get("message", {}).pop("guild_id", None)
    group = Conversation(installer_id=int(user["id"]), is_group=True)
    interaction |= group.place_of(int(interaction["channel_id"]), int(user["id"])) | {"user": user}
