"""`!mots`: a server's own lists, and its bans."""

from collections.abc import Sequence
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.core.reply import Button, Form, Reply, Style
from bot.core.wording import Wording
from bot.delivery.answering.calls import Call
from bot.delivery.answering.interaction import InteractionCall
from bot.features.lists.editor import Editor
from bot.features.lists.export import SHOW_WORDS, Export
from bot.features.lists.history import Version
from bot.features.lists.lists import WordLists
from bot.features.lists.messages import Control
from bot.features.lists.options import (
    ACTIONS,
    WITHOUT_WORDS,
    Action,
    WordsOptions,
    make_options,
    parse_options,
)
from bot.features.lists.screen.tickets import ScreenControl, Ticket
from bot.features.practice.report import SHOW_RESULTS, Report
from cogs.base import BaseCog, Context, Interaction, call_of, control
from cogs.slash import choices, slash, suggestions

_CLEAR, _ADD = "list-clear", "list-add"


class ListsCog(BaseCog):
    help_page = "words"
    is_game = False
    help_topics = (*ACTIONS, "listes", "lists")

    def __init__(self, bot: Recre) -> None:
        self._lists = bot.part(WordLists)
        self._editor = bot.part(Editor)
        self._export = bot.part(Export)
        self._report = bot.part(Report)

    @commands.command(name="mots", aliases=["words"])
    async def typed_words(self, ctx: Context, *, text: str = "") -> None:
        ctx.call.require_manager()
        options = parse_options(text)
        lacks_words = not options.text and options.action not in WITHOUT_WORDS
        files = ctx.files(look_further=lacks_words)
        if lacks_words and not files and (other := ctx.referred_to):
            options = replace(options, text=other.text)
        await self._run(ctx.call, options, files)

    @slash("words")
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(action=choices("words-choice.{}", Action))
    async def slash_words(
        self,
        interaction: Interaction,
        action: str,
        words: str = "",
        file: discord.Attachment | None = None,
        list_name: str | None = None,
        column: str | None = None,
    ) -> None:
        call = call_of(interaction)
        call.require_manager()
        options = make_options(Action(action), words, list_name, column)
        if options.action == Action.ADD and not words and not file:
            await call.open(_form(options, call.t))
        else:
            await self._run(call, options, [file] if file else [])

    @slash_words.autocomplete("list_name")
    async def _names(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        names = (each.name for each in self._lists.on(call_of(interaction).server_id))
        return suggestions(names, typed)

    @control(_ADD)
    async def _add_from_form(self, call: InteractionCall, argument: str, text: str) -> None:
        call.require_manager()
        name, column = argument.split(" ")
        options = WordsOptions(Action.ADD, text, name or None, int(column) if column else None)
        await self._editor.edit(call, options, [])

    @control(Control.DETAILS)
    async def _show_details(self, call: InteractionCall, request_id: str, _: str) -> None:
        call.require_manager()
        await self._editor.show_details(call, int(request_id))

    @control(Control.UNDO)
    async def _undo(self, call: InteractionCall, version: str, _: str) -> None:
        call.require_manager()
        await self._editor.undo(call, Version(*map(int, version.split())))

    @control(ScreenControl.OPEN)
    async def _open_screen(self, call: InteractionCall, ticket: str, _: str) -> None:
        call.require_manager()
        await self._editor.open_screen(call, Ticket.from_line(ticket))

    @control(ScreenControl.CHOOSE, is_move=True)
    async def _choose(self, call: InteractionCall, of_button: str, of_menu: str) -> None:
        call.require_manager()
        await self._editor.redraw_screen(call, Ticket.from_line(of_menu or of_button))

    @control(ScreenControl.REMARKS)
    async def _show_remarks(self, call: InteractionCall, ticket: str, _: str) -> None:
        call.require_manager()
        await self._editor.show_remarks(call, Ticket.from_line(ticket))

    @control(ScreenControl.ADD)
    async def _add_from_screen(self, call: InteractionCall, ticket: str, _: str) -> None:
        call.require_manager()
        await self._editor.add_from_screen(call, Ticket.from_line(ticket))

    @control(SHOW_WORDS)
    async def _show_words(self, call: InteractionCall, name: str, _: str) -> None:
        call.require_manager()
        await self._export.words(call, name)

    @control(SHOW_RESULTS)
    async def _show_results(self, call: InteractionCall, name: str, _: str) -> None:
        call.require_manager()
        await self._report.show(call, name)

    @control(_CLEAR)
    async def _clear(self, call: InteractionCall, list_id: str, _: str) -> None:
        """Clear a list.

        The button holds its id, so it cannot clear a newer list of the same name.
        """
        call.require_manager()
        call.require_recent_prompt()
        await self._lists.clear(call.server_id, int(list_id))
        await call.replace_clicked(Reply(call.t("list-cleared")))

    async def _run(
        self, call: Call, options: WordsOptions, files: Sequence[discord.Attachment]
    ) -> None:
        name, t = options.list_name, call.t
        if files and options.action in WITHOUT_WORDS:
            raise Refusal("words-usage")
        match options.action:
            case Action.LIST:
                await self._export.overview(call, name)
            case Action.REPORT:
                await self._report.show(call, self._lists.name_meant(call.server_id, name))
            case Action.CLEAR:
                word_list = self._lists.require(call.server_id, name)
                confirm = Button(t("list-clear-button"), "🗑️", _CLEAR, word_list.id, Style.BAD)
                prompt = t("list-clear-prompt", name=t.masked(word_list.name))
                await call.say(Reply(prompt, controls=[confirm]), private=True)
            case _:
                await self._editor.edit(call, options, files)


def _form(options: WordsOptions, t: Wording) -> Form:
    column = "" if options.column is None else options.column
    title, label, example = t("words-form"), t("words-form.label"), t("words-form.example")
    return Form(title, label, example, _ADD, f"{options.list_name or ''} {column}", is_long=True)


async def setup(bot: Recre) -> None:
    await bot.add_cog(ListsCog(bot))
