"""`!pendu`, `!propose`, `!indice`, and the controls of a hangman board."""

from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal, UnknownOptions
from bot.core.reply import Button, Reply, Style
from bot.core.round import NOBODY, AnyRound
from bot.core.seat import SeatKind
from bot.core.wording import Wording
from bot.delivery.answering.calls import Call
from bot.delivery.answering.interaction import InteractionCall
from bot.features.rounds.moves import SHOW_BOARD, Moves
from bot.features.rounds.solo import Solo
from bot.games.hangman import board
from bot.games.hangman.board import Action
from bot.games.hangman.guesses import parse_guess, plain
from bot.games.hangman.options import (
    MODES,
    SOLO,
    THEME_KEYS,
    THEMES,
    TIER_KEYS,
    TIERS,
    HangmanOptions,
    Mode,
    list_options,
)
from bot.games.hangman.rules import HINT, NextHint
from bot.games.hangman.spec import HangmanSpec
from bot.text.spelling import fold
from cogs.base import HIDES_SPOILERS, MOVE, BaseCog, Context, Interaction, call_of, control
from cogs.slash import choices, slash, suggestions


class HangmanCog(BaseCog):
    help_page = "hangman"
    works_anywhere = True
    server_help = "hangman-help-on-servers"
    help_topics = (SOLO, *MODES, *TIERS, *THEMES, "potence", "gallows")

    def __init__(self, bot: Recre) -> None:
        self._hangman = bot.games.find(HangmanSpec)
        self._rounds = bot.rounds
        self._moves = bot.part(Moves)
        self._solo = bot.part(Solo)

    def start_button(self, t: Wording) -> Button:
        return Button(t("hangman-title"), "🪢", Action.AGAIN, "", Style.MAIN)

    @commands.command(name="pendu", aliases=["hangman"], extras=HIDES_SPOILERS)
    async def typed_start(self, ctx: Context, *, text: str = "") -> None:
        if len(letter := plain(text)) == 1 and letter.isalpha() and "||" not in text:
            await self._moves.play_command(ctx.call, self._hangman, parse_guess(letter))
            return
        call, round, reply = ctx.call, None, None
        try:
            round = await self._start(call, self._hangman.read_options(text))
        except Refusal as refusal:
            # A solo round takes no chosen word, so the button for one would not help.
            if isinstance(refusal, UnknownOptions) and SOLO not in fold(text).split():
                reply = board.unknown_option(call.t, call.member.id)
            else:
                reply = Reply(call.t.refusal(refusal))
        is_exposed = await ctx.is_spoiler_exposed()
        if round and is_exposed:
            self._rounds.add_note(round, "spoiler-not-deleted")
        if reply:
            warning = f"\n{call.t('spoiler-not-deleted')}" if is_exposed else ""
            await call.say(replace(reply, text=reply.text + warning))

    @slash("hangman")
    @app_commands.choices(
        tier=choices("tier.{}", TIER_KEYS),
        mode=choices("hangman-choice.{}", (Mode.SERVER, Mode.SECRET, Mode.EVIL, Mode.BOT)),
    )
    async def slash_start(
        self,
        interaction: Interaction,
        tier: str | None = None,
        theme: str | None = None,
        mode: str | None = None,
        word: str | None = None,
        solo: bool = False,
        list_name: str | None = None,
    ) -> None:
        call = call_of(interaction)
        if theme and fold(theme) not in THEMES:
            raise Refusal("hangman-unknown-theme")
        implied = Mode.SECRET if word else Mode.DICTIONARY
        options = HangmanOptions(
            Mode(mode or implied), tier, theme and THEMES[fold(theme)], word, solo
        )
        if list_name:
            call.require_server()
            if tier or theme or word or mode not in (None, Mode.SERVER):
                raise Refusal("hangman-conflict")
            options = list_options(list_name, is_solo=solo)
        if options.mode == Mode.SECRET and not word:
            await self._ask_secret(call, str(call.member.id), "")
        elif options.mode == Mode.SECRET and call.seat.is_away:
            await self._start_behind_a_button(call, options)
        else:
            await self._start(call, options)

    @slash_start.autocomplete("theme")
    async def _themes(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        t = call_of(interaction).t
        matching = {key for spelling, key in THEMES.items() if fold(typed) in spelling}
        keys = [key for key in THEME_KEYS if key in matching]
        return [app_commands.Choice(name=t(f"theme.{key}"), value=key) for key in keys]

    @slash_start.autocomplete("list_name")
    async def _lists(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return suggestions(self._hangman.words.list_names(call_of(interaction).server_id), typed)

    @commands.command(name="propose", aliases=["lettre", "guess"], extras=MOVE)
    async def typed_guess(self, ctx: Context, *, text: str = "") -> None:
        await self._moves.play_command(ctx.call, self._hangman, parse_guess(text))

    @slash("guess", extras=MOVE)
    async def slash_guess(self, interaction: Interaction, guess: str) -> None:
        await self._moves.play_command(call_of(interaction), self._hangman, parse_guess(guess))

    @commands.command(name="indice", aliases=["hint"], extras=MOVE)
    async def typed_hint(self, ctx: Context) -> None:
        await self._moves.play_command(ctx.call, self._hangman, HINT)

    @slash("hint", extras=MOVE)
    async def slash_hint(self, interaction: Interaction) -> None:
        await self._moves.play_command(call_of(interaction), self._hangman, HINT)

    @control(Action.KEY, on_board=True)
    async def _key(self, call: InteractionCall, argument: str, _: str) -> None:
        await self._guess(call, *argument.split())

    @control(Action.WORD, on_board=True)
    async def _guess(self, call: InteractionCall, round_id: str, text: str) -> None:
        guess = parse_guess(text, "word-form-unreadable")
        await self._moves.play_control(call, self._hangman, int(round_id), guess)

    @control(Action.HINT, on_board=True)
    async def _hint(self, call: InteractionCall, argument: str, _: str) -> None:
        round_id, _, hints = argument.partition(" ")
        if not hints:
            raise Refusal("control-unknown")
        await self._moves.play_control(call, self._hangman, int(round_id), NextHint(int(hints)))

    @control(Action.ASK_WORD, on_board=True)
    async def _ask_word(self, call: InteractionCall, round_id: str, _: str) -> None:
        await self._moves.open_form(call, self._hangman, int(round_id), board.word_form)

    @control(Action.ASK_SECRET)
    async def _ask_secret(self, call: InteractionCall, asker_id: str, _: str) -> None:
        self._rounds.require_game_channel(call)
        _require_company(call)
        if int(asker_id) not in (call.member.id, NOBODY.id):
            raise Refusal("secret-not-yours")
        if self._rounds.is_taken(call.seat, self._hangman.name):
            raise Refusal("secret-round-is-live")
        await call.open(board.secret_form(call.t, self._hangman.words.longest(call.server_id)))

    @control(Action.SECRET)
    async def _start_secret(self, call: InteractionCall, _: str, word: str) -> None:
        await self._start(call, HangmanOptions(Mode.SECRET, word=word, clue=call.form_note))

    @control(Action.AGAIN)
    async def _again(self, call: InteractionCall, line: str, _: str) -> None:
        await self._start(call, self._hangman.read_options(line), if_no_list="list-gone")

    async def _start(
        self, call: Call, options: HangmanOptions, if_no_list: str = "hangman-unknown-option"
    ) -> AnyRound | None:
        match options.mode:
            case Mode.SECRET:
                return await self._start_chosen_word(call, options)
            case Mode.BOT:
                self._rounds.require_game_channel(call)
                await call.say(await self._hangman.guess_it(options, call.seat, call.t))
                return None
            case _:
                return await self._start_drawn_word(call, options, if_no_list)

    async def _start_drawn_word(
        self, call: Call, options: HangmanOptions, if_no_list: str
    ) -> AnyRound | None:
        if options.mode == Mode.SERVER and not options.list_name:
            call.require_server()
        if options.list_name or options.is_solo:
            self._hangman.words.check(options, call.server_id, if_no_list)
        if not options.is_solo:
            return await self._rounds.start(call, self._hangman, options)
        title = board.title(options, call.t)
        await self._solo.start(call, self._hangman, options, title, Action.AGAIN, options.line)
        return None

    async def _start_chosen_word(self, call: Call, options: HangmanOptions) -> AnyRound | None:
        _require_company(call)
        if options.word is None:
            if not (round := await self._rounds.start(call, self._hangman, None)):
                await call.say(board.secret_prompt(call.t, call.member.id))
            return round
        round = await self._rounds.start(call, self._hangman, options)
        if round and round.id != call.id:
            raise Refusal("secret-not-used")
        return round

    async def _start_behind_a_button(self, call: Call, options: HangmanOptions) -> None:
        """Start a chosen word's round with a private answer, whose button posts the board.

        Whoever sees a slash command's answer can open its options, which here hold the word.
        """
        if round := await self._rounds.live_or_new(call, self._hangman, options, shows_board=False):
            text = call.t("secret-ready" if round.id == call.id else "secret-ready.too-late")
            show = Button(call.t("secret-ready.button"), "🪢", SHOW_BOARD, round.id, Style.MAIN)
            await call.say(Reply(text, controls=[show]), private=True)


def _require_company(call: Call) -> None:
    if call.seat.kind == SeatKind.DIRECT:
        raise Refusal("secret-needs-company")


async def setup(bot: Recre) -> None:
    await bot.add_cog(HangmanCog(bot))
