"""A teacher who imports words while the bot is being killed."""

import itertools
from collections.abc import Collection
from string import ascii_lowercase

from tools.loopback.payloads import OWNER_ID
from tools.loopback.server import LoopbackDiscord

_WORDS = 600


class Teacher:
    def __init__(self, discord: LoopbackDiscord, channel: int) -> None:
        self.confirmed: list[list[str]] = []  # the imports that the bot said it had made
        self._discord = discord
        self._channel = channel
        self._new_words = map("".join, itertools.product(ascii_lowercase, repeat=7))
        self._sent: list[list[str]] = []

    async def send_a_file(self) -> None:
        self._sent.append(list(itertools.islice(self._new_words, _WORDS)))
        file = "\n".join(self._sent[-1]).encode()
        await self._discord.say(self._channel, OWNER_ID, "?mots ajouter liste:grande", file)

    def read_the_answer(self) -> None:
        """Once the bot is dead, so that none can still come."""
        answers = self._discord.shown.pop(self._channel, [])
        if any(f"{_WORDS} mots ajoutés" in answer.text for answer in answers):
            self.confirmed.append(self._sent[-1])

    def faults(self, stored: Collection[str]) -> list[str]:
        """A confirmed import must be whole, and any other must be whole or absent."""
        return [
            f"{kept} of an import's {_WORDS} words are stored"
            for words in self._sent
            if (kept := sum(word in stored for word in words)) < _WORDS
            and (kept or words in self.confirmed)
        ]
