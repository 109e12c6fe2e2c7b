"""A teacher who imports words while the bot is being killed."""

import itertools
from collections.abc import Collection
from string import ascii_lowercase

from tools.loopback.payloads import OWNER_ID
from tools.loopback.server import LoopbackDiscord

_WORDS = 600  # more than one batch of rows


class Teacher:
    def __init__(self, discord: LoopbackDiscord, channel: int) -> None:
        self.confirmed: list[list[str]] = []  # the imports that the bot said it had made
        self._discord = discord
        self._channel = channel
        self._new_words = map("".join, itertools.product(ascii_lowercase, repeat=7))
        self._sent: list[str] = []

    async def send_a_file(self) -> None:
        self._sent = list(itertools.islice(self._new_words, _WORDS))
        file = "\n".join(self._sent).encode()
        await self._discord.say(self._channel, OWNER_ID, "?mots ajouter liste:grande", file)

    def read_the_answer(self) -> None:
        """Once the bot is dead, so that none can still come."""
        answers = self._discord.shown.pop(self._channel, [])
        if any(f"{_WORDS} mots ajoutés" in answer.text for answer in answers):
            self.confirmed.append(self._sent)

    def lost_words(self, stored: Collection[str]) -> list[str]:
        lost = sum(word not in stored for words in self.confirmed for word in words)
        return [f"{lost} words of confirmed imports are lost"] if lost else []
