"""`!sub`, and the message command that does the same."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.wording import Wording
from bot.delivery.answering.calls import Call
from bot.delivery.answering.inputs import Shared, shared_in
from bot.delivery.answering.interaction import InteractionCall
from bot.delivery.answering.slash_commands import label
from bot.features.submarine.puzzles.claims import UnreadCheck, parse_claim
from bot.features.submarine.puzzles.library import last_solved
from bot.features.submarine.puzzles.naming import FIRST_YEAR, LAST_DAY, Puzzle
from bot.features.submarine.puzzles.options import SubOptions, holds_input, parse_options, pasted_in
from bot.features.submarine.puzzles.questions import ANYWAY, PICK
from bot.features.submarine.puzzles.replies import LINE_BY_LINE
from bot.features.submarine.recent import Files
from bot.features.submarine.submarine import Submarine
from bot.text.spelling import fold
from cogs.base import BaseCog, Context, Interaction, call_of, control
from cogs.help import page_of
from cogs.slash import slash

_COMMAND = re.compile(r"\A\S{0,25}? ?(?:sub|submarine|sous-marin)(?!\S)", re.IGNORECASE)
_HELP = ("aide", "help", "?", "ligne par ligne", "line by line")


class SubmarineCog(BaseCog):
    help_page = "submarine"
    works_anywhere = True
    help_topics = (
        "verifier",
        "verify",
        "check",
        "partie",
        "part",
        "aoc",
        "advent of code",
        "ligne par ligne",
        "line by line",
    )

    def __init__(self, bot: Recre) -> None:
        self._bot = bot
        self._submarine = bot.part(Submarine)
        self.menu = app_commands.ContextMenu(name=label("menu-solve"), callback=self._solve_message)

    @commands.command(name="sub", aliases=["submarine", "sous-marin"])
    async def typed_sub(self, ctx: Context, *, text: str = "") -> None:
        files, replied_id = ctx.files(look_further=False), None
        if not files and fold(text) in _HELP:
            await ctx.call.say(self._help(ctx.call))
            return
        with self._keeping(ctx.call, files, private=False):
            options = parse_options(text, is_beside_file=bool(files))
        if not files and not holds_input(options.text) and (other := ctx.referred_to):
            replied_id, earlier = ctx.reference_to_bot, SubOptions()
            if not replied_id:
                earlier, files = _input_of(other)
            with self._keeping(ctx.call, files, private=False):
                options = parse_options(text, is_beside_file=True).over(earlier)
        await self._submarine.answer(ctx.call, options, files, replied_id=replied_id)

    @slash("sub")
    async def slash_sub(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        text: str = "",
        skip: bool = False,
        check_1: str | None = None,
        check_2: str | None = None,
        year: Range[int, FIRST_YEAR, 2099] | None = None,
        day: Range[int, 1, LAST_DAY] | None = None,
        public: bool = False,
    ) -> None:
        call, files = call_of(interaction), [file] if file else []
        if not files and fold(text) in _HELP:
            await call.say(self._help(call), private=True)
            return
        with self._keeping(call, files, private=not public):
            claims = tuple(parse_claim(claim) if claim else None for claim in (check_1, check_2))
            options = SubOptions(skip, claims if any(claims) else (), "", year, day)
            options = options.over(parse_options(text, is_beside_file=bool(file)))
        await self._submarine.answer(call, options, files, private=not public)

    @control(PICK)
    async def _pick(self, call: InteractionCall, argument: str, _: str) -> None:
        ticket, year, day, *flags = argument.split()
        puzzle = Puzzle(int(year), int(day))
        await self._submarine.pick(call, ticket, puzzle, is_insisted=ANYWAY in flags)

    @control(LINE_BY_LINE)
    async def _show_lines(self, call: InteractionCall, argument: str, _: str) -> None:
        ticket, year, day, part = argument.split()
        await self._submarine.show_lines(call, ticket, Puzzle(int(year), int(day)), int(part))

    def more_help(self, t: Wording) -> list[str]:
        last = last_solved()
        return ["", t("sub-reach", last=last.name(t)) if last else t("sub-reach-without-library")]

    def _help(self, call: Call) -> Reply:
        return page_of([self], call, self._bot.games)

    @contextmanager
    def _keeping(self, call: Call, files: Files, *, private: bool) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._submarine.note_refused(call, files, refusal, private)
            raise

    async def _solve_message(self, interaction: Interaction, message: discord.Message) -> None:
        options, files = _input_of(shared_in(message))
        options = replace(options, claims=(), is_unread_check=False)
        if message.author == interaction.client.user or not (files or options.text):
            raise Refusal("sub-nothing-there")
        await self._submarine.answer(call_of(interaction), options, files, private=True)


def _input_of(message: Shared) -> tuple[SubOptions, Files]:
    """The options and files of another message. An earlier `!sub` keeps the options that it had."""
    if not (command := _COMMAND.match(message.text)):
        return SubOptions() if message.files else pasted_in(message.text), message.files
    try:
        text = message.text[command.end() :]
        return parse_options(text, is_beside_file=bool(message.files)), message.files
    except Refusal as refusal:
        return SubOptions(is_unread_check=isinstance(refusal, UnreadCheck)), message.files


async def setup(bot: Recre) -> None:
    cog = SubmarineCog(bot)
    bot.tree.add_command(cog.menu)
    await bot.add_cog(cog)
