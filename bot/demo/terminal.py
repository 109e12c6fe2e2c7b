"""`recre demo`: each line typed or piped is a member's message."""

import asyncio
import re
import sys
import threading
from contextlib import suppress
from pathlib import Path

import discord
import simcord

from bot.config import Config
from bot.core.wording import Wording
from bot.demo import transcript
from bot.demo.world import OWNER, World, open_world
from bot.text.spelling import fold

_TICK_SECONDS = 1
_SPEAKER = re.compile(r"([^\W\d][\w.-]{0,31}) ?: *(.*)")
_CLICK = re.compile(r"\[([^\]]+)\] *(.*)")
_ATTACHED = re.compile(r"\s<(?![@#])\s*")


async def play(config: Config, seed: int | None) -> None:
    async with open_world(config, seed, may_delete=True) as world:
        terminal = _Terminal(world, Wording(config.language, config.prefix))
        lines = _read_lines()
        terminal.greet()
        while True:
            try:
                line = await asyncio.wait_for(lines.get(), _TICK_SECONDS)
            except TimeoutError:
                await world.catch_up()
                continue
            if line is None:
                return
            await world.catch_up()
            await terminal.enter(line)


def _read_lines() -> asyncio.Queue[str | None]:
    """Read the input in a daemon thread, since a blocked read cannot be cancelled at exit."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str | None]()

    def read() -> None:
        # Unbuffered: a daemon thread that holds the lock of `sys.stdin` would crash the exit.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as stdin:
            for line in stdin:
                text = line.decode(errors="replace").strip("\ufeff").strip()
                loop.call_soon_threadsafe(lines.put_nowait, text)
        loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    return lines


class _Terminal:
    def __init__(self, world: World, t: Wording) -> None:
        self._world = world
        self._t = t
        self._is_typed = sys.stdin.isatty()
        world.env.backend.subscribers.append(self._on_event)

    def greet(self) -> None:
        self._show({"content": self._t("demo-intro")})
        self._prompt()

    async def enter(self, line: str) -> None:
        if line:
            spoken = _SPEAKER.fullmatch(line)
            name, text = spoken.groups() if spoken else (OWNER, line)
            if not self._is_typed:
                print(f"{name}> {re.sub(r'[|]{2}.*[|]{2}', '▒▒▒▒▒', text)}")
            try:
                await self._act(self._world.member(name), text)
            except OSError as error:
                print(self._t("demo-no-file", file=str(error.filename), cause=str(error.strerror)))
            except (simcord.SetupError, simcord.BackendError) as error:
                print(self._t("demo-refused", cause=str(error)))
        self._prompt()

    async def _act(self, member: simcord.MemberActor, text: str) -> None:
        if click := _CLICK.fullmatch(text):
            await self._click(member, *click.groups())
            return
        text, *paths = _ATTACHED.split(text) if text.startswith(self._world.prefix) else [text]
        files = [Path(path.strip("\"' ")).expanduser() for path in paths]
        attachments = [(file.name, file.read_bytes()) for file in files]
        await member.send(self._world.channel, self._with_mentions(text), attachments=attachments)

    async def _click(self, member: simcord.MemberActor, label: str, entry: str) -> None:
        """Press the latest button with this label, and fill in the form that it may open."""
        clickable = (
            (message, button["custom_id"])
            for message in reversed(self._world.channel.history(viewer=member))
            for button in transcript.buttons(_payload(message))
            if _answers_to(button["label"], label)
        )
        message, custom_id = next(clickable, (None, None))
        if not message:
            print(self._t("demo-no-button"))
            return
        result = await member.click(message, custom_id=custom_id)
        if result.modal and not entry:
            print(self._t("demo-form", label=label))
        elif result.modal:
            result = await member.submit_modal(result, {"text": entry})
        for answer in filter(None, (result.response, *result.followups)):
            if answer.ephemeral:
                print(self._t("demo-private"))
                self._show(_payload(answer.message))

    def _with_mentions(self, text: str) -> str:
        world = self._world
        mentions = {f"@{name}": member.mention for name, member in world.members.items()}
        mentions |= {"@Récré": f"<@{world.env.backend.bot_user.id}>"}
        return re.sub(r"@[\w.-]+", lambda match: mentions.get(match[0], match[0]), text)

    def _on_event(self, event: str, payload: transcript.Payload) -> None:
        if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE") and payload["author"].get("bot"):
            self._show(payload)

    def _show(self, message: transcript.Payload) -> None:
        channel, members = self._world.channel, self._world.members
        names = {f"@{member.id}": f"@{name}" for name, member in members.items()}
        names[f"#{channel.id}"] = f"#{channel.name}"
        text = transcript.render(message, names=names, styled=sys.stdout.isatty())
        # A closed pipe must not fail the bot's request, and `enter` reports it next.
        with suppress(BrokenPipeError):
            print(text, end="\n\n")

    def _prompt(self) -> None:
        if self._is_typed:
            print(f"{OWNER}> ", end="", flush=True)


def _answers_to(label: str, typed: str) -> bool:
    """Whether typed text picks a button. The start of a label is enough, except a single letter."""
    return fold(label) == fold(typed) or (len(typed) > 1 and fold(label).startswith(fold(typed)))


def _payload(message: discord.Message) -> transcript.Payload:
    return {
        "content": message.content,
        "embeds": [embed.to_dict() for embed in message.embeds],
        "components": [part.to_dict() for part in message.components],
        "attachments": [file.to_dict() for file in message.attachments],
    }
