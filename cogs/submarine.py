"""`!sub`."""

import re
from collections.abc import Sequence
from dataclasses import replace

import discord
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.workers import Size, Workers
from bot.delivery.calls import Call
from bot.delivery.inputs import download
from bot.features.settings.settings import Settings
from bot.games.submarine.answers import answer, refused
from bot.games.submarine.options import SubOptions, parse_claim, parse_options, pasted_input
from bot.games.submarine.reader import MAX_BYTES, MAX_FILES
from cogs.base import PUBLIC, BaseCog, Context, Interaction, call_of
from cogs.slash import slash

_COMMAND = re.compile(r"\A\S{0,25}? ?(?:sub|submarine|sous-marin)(?!\S)", re.IGNORECASE)


class SubmarineCog(BaseCog):
    help_page = "submarine"

    def __init__(self, settings: Settings, workers: Workers) -> None:
        self._settings = settings
        self._workers = workers

    @commands.command(name="sub", aliases=["submarine", "sous-marin"])
    async def typed_sub(self, ctx: Context, *, text: str = "") -> None:
        options, files = parse_options(text), ctx.files(look_further=False)
        replied = None if files or options.has_input else ctx.referred_to
        if (files or replied) and options.has_stray_answer:
            raise Refusal("sub-verify-usage")
        if replied:
            options, files = replace(options, text=_pasted_in(replied.text)), replied.files
        await self._answer(ctx.call, options, files)

    @slash("sub", extras=PUBLIC)
    async def slash_sub(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        text: str = "",
        skip: bool = False,
        check_1: str | None = None,
        check_2: str | None = None,
    ) -> None:
        claims = tuple(parse_claim(claim) if claim else None for claim in (check_1, check_2))
        options = SubOptions(skip, claims if check_1 or check_2 else (), text.strip())
        await self._answer(call_of(interaction), options, [file] if file else [])

    async def _answer(
        self, call: Call, options: SubOptions, files: Sequence[discord.Attachment]
    ) -> None:
        self._settings.require_game_channel(call)
        if not files and not options.text:
            raise Refusal("sub-no-input")
        if len(files) > MAX_FILES:
            raise Refusal("sub-too-many-files", most=MAX_FILES)
        if sum(file.size for file in files) > MAX_BYTES:
            raise Refusal("sub-too-large", mebibytes=MAX_BYTES >> 20)
        for file in files or (None,):
            source = file.filename if file else None
            try:
                await call.say(await self._solve(call, options, file))
            except Refusal as refusal:
                await call.say(refused(refusal, source, call.t), private=True)

    async def _solve(
        self, call: Call, options: SubOptions, file: discord.Attachment | None
    ) -> Reply:
        # The worker comes first, so that downloads cannot pile up in memory.
        size = Size.of_file(file.size if file else 0)
        async with self._workers.reserve(call.member.id, size) as worker:
            data = await download(file, MAX_BYTES) if file else pasted_input(options.text)
            return await worker.run(answer, data, options, file.filename if file else None, call.t)


def _pasted_in(text: str) -> str:
    """A message's text, less the command and options if it is an earlier `!sub`."""
    command = _COMMAND.match(text)
    return parse_options(text[command.end() :]).text if command else text


async def setup(bot: Recre) -> None:
    await bot.add_cog(SubmarineCog(bot.settings, bot.workers))
