"""`!pendu`, `!propose`, `!indice`, and the controls of a hangman board."""

import asyncio
from collections.abc import Mapping

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.core.round import NOBODY
from bot.core.spelling import fold
from bot.delivery.board import LiveRound
from bot.delivery.calls import Call, InteractionCall, TypedCall
from bot.delivery.messages import Action
from bot.delivery.permissions import REQUEST_ERRORS
from bot.features.words.choice import WordChoice
from bot.games.hangman import board as view
from bot.games.hangman.options import (
    THEME_KEYS,
    THEMES,
    TIER_KEYS,
    HangmanOptions,
    Mode,
    parse_options,
)
from bot.games.hangman.rules import HINT, Hangman, parse_guess
from bot.games.hangman.solver import play_out
from cogs.base import MOVE, BaseCog, Context, ControlHandler, Interaction, call_of, deferred
from cogs.guards import require_server
from cogs.slash import choices, slash


class HangmanGame(BaseCog):
    def __init__(self, bot: Recre) -> None:
        super().__init__(bot)
        self._words = WordChoice(bot.db, bot.dictionary, bot.dice)

    @commands.command(name="pendu", aliases=["hangman"])
    async def typed_start(self, ctx: Context, *, text: str = "") -> None:
        # A spoiler is deleted even if no round comes of it.
        hiding = asyncio.create_task(_delete(ctx.call)) if "||" in text else None
        try:
            live = await self._start(ctx.call, parse_options(text))
        except Refusal as refusal:
            if refusal.key != "hangman-unknown-option":
                raise
            await ctx.call.say(view.unknown_option(ctx.call.t, ctx.author.id))
            return
        finally:
            is_exposed = hiding and not await hiding
        if live and is_exposed:
            live.notes = ("spoiler-not-deleted",)
            self.bot.announcer.announce(live, repost=False)

    @slash("hangman")
    @app_commands.choices(
        tier=choices("tier", TIER_KEYS),
        mode=choices("hangman-choice", (Mode.SERVER, Mode.SECRET, Mode.EVIL, Mode.BOT)),
    )
    async def slash_start(
        self,
        interaction: Interaction,
        tier: str | None = None,
        theme: str | None = None,
        mode: str | None = None,
        word: str | None = None,
    ) -> None:
        call = call_of(interaction)
        if theme and fold(theme) not in THEMES:
            raise Refusal("hangman-unknown-theme", themes=view.theme_list(call.t))
        implied = Mode.SECRET if word else Mode.DICTIONARY
        options = HangmanOptions(Mode(mode or implied), tier, theme and THEMES[fold(theme)], word)
        if options.mode == Mode.SECRET and not word:
            await self._ask_secret(call, str(call.member.id), "")
        else:
            call.defer(private=options.mode != Mode.BOT)
            await self._start(call, options)

    @slash_start.autocomplete("theme")
    async def _themes(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        t = call_of(interaction).t
        matching = {key for spelling, key in THEMES.items() if fold(typed) in spelling}
        keys = [key for key in THEME_KEYS if key in matching]
        return [app_commands.Choice(name=t(f"theme.{key}"), value=key) for key in keys]

    @commands.command(name="propose", aliases=["lettre", "guess"], extras=MOVE)
    async def typed_guess(self, ctx: Context, *, text: str = "") -> None:
        await self.bot.referee.play(ctx.call, Hangman.name, parse_guess(text))

    @slash("guess", extras=MOVE)
    async def slash_guess(self, interaction: Interaction, guess: str) -> None:
        call = deferred(interaction, private=True)
        await self.bot.referee.play(call, Hangman.name, parse_guess(guess))

    @commands.command(name="indice", aliases=["hint"], extras=MOVE)
    async def typed_hint(self, ctx: Context) -> None:
        await self.bot.referee.play(ctx.call, Hangman.name, HINT)

    @slash("hint", extras=MOVE)
    async def slash_hint(self, interaction: Interaction) -> None:
        await self.bot.referee.play(deferred(interaction, private=True), Hangman.name, HINT)

    def controls(self) -> Mapping[Action, ControlHandler]:
        return {
            Action.LETTER: self._guess,
            Action.ASK_WORD: self._ask_word,
            Action.WORD: self._guess,
            Action.HINT: self._hint,
            Action.ASK_SECRET: self._ask_secret,
            Action.SECRET: self._start_secret,
            Action.HANGMAN_AGAIN: self._again,
        }

    async def _start(self, call: Call, options: HangmanOptions) -> LiveRound | None:
        self._check_may_start(call, options.mode)
        if options.mode == Mode.SECRET and options.word is None:
            if not await self.bot.referee.show_again(call, Hangman.name):
                await call.say(view.secret_prompt(call.t, call.member.id))
            return None

        async def prepare() -> tuple[Hangman, str]:
            game = await self._words.new_game(call.server_id, self.settings(call), options)
            return game, options.line

        if options.mode == Mode.BOT:
            game, _ = await prepare()
            lexicon = self.bot.dictionary.lexicons[game.setup.language]
            await call.say(view.bot_game(play_out(game, lexicon, self.bot.dice), lexicon, call.t))
            return None
        live = await self.bot.referee.start(call, Hangman.name, prepare)
        if not live and options.word is not None:
            raise Refusal("secret-not-used")
        return live

    def _check_may_start(self, call: Call, mode: Mode) -> None:
        self.require_game_channel(call)
        if mode in (Mode.SECRET, Mode.SERVER):
            require_server(call)

    async def _guess(self, call: InteractionCall, round_id: str, text: str) -> None:
        await self.play_control(call, Hangman.name, parse_guess(text), round_id)

    async def _hint(self, call: InteractionCall, round_id: str, _: str) -> None:
        await self.play_control(call, Hangman.name, HINT, round_id)

    async def _ask_word(self, call: InteractionCall, round_id: str, _: str) -> None:
        await self.open_form(call, Hangman.name, round_id, view.word_form(call.t, int(round_id)))

    async def _ask_secret(self, call: InteractionCall, asker_id: str, _: str) -> None:
        self._check_may_start(call, Mode.SECRET)
        if int(asker_id) not in (call.member.id, NOBODY.id):
            raise Refusal("secret-not-yours")
        await call.interaction.response.send_modal(view.secret_form(call.t))

    async def _start_secret(self, call: InteractionCall, _: str, word: str) -> None:
        call.defer()
        await self._start(call, HangmanOptions(Mode.SECRET, word=word))

    async def _again(self, call: InteractionCall, options: str, _: str) -> None:
        call.defer()
        await self._start(call, parse_options(options))


async def _delete(call: TypedCall) -> bool:
    if not call.bot_permissions.manage_messages:
        return False
    try:
        await call.message.delete()
    except REQUEST_ERRORS as error:
        return isinstance(error, discord.NotFound)
    return True


async def setup(bot: Recre) -> None:
    await bot.add_cog(HangmanGame(bot))
