"""Where messages and clicks come in.

Nothing here may await before it reaches the engine, or a move could overtake an earlier one.
"""

import re

import discord
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.delivery.answering.calls import Call
from bot.delivery.answering.inputs import Forwards
from bot.delivery.answering.slash_commands import works_anywhere
from bot.delivery.sending.messages import MAIN_FIELD, entered, parse_custom_id
from bot.features.moderation.exclusions import Exclusions
from bot.features.ranking.names import Names
from bot.features.rounds.moves import Moves
from bot.text.spelling import fold
from cogs.base import BaseCog, Context, Interaction, call_of
from cogs.errors import Errors

# A command's name may end in punctuation, or run straight into a spoiler or a code fence.
_COMMAND_NAME = re.compile(r"([^|`!?.]+)(?:[!?.]*|([|`].*))")
_CONTROL_TYPES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Inbox(BaseCog):
    def __init__(
        self, bot: Recre, errors: Errors, moves: Moves, exclusions: Exclusions, names: Names
    ) -> None:
        self._errors = errors
        self._exclusions = exclusions
        self._names = names
        self._bot = bot
        self._moves = moves
        self._forwards = Forwards()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or message.webhook_id or message.is_system():
            return
        if not self._bot.accept(message.id):
            return
        ctx = await self._bot.get_context(message, cls=Context)
        ctx.forwarded = self._forwards.before(message)
        if name := _COMMAND_NAME.fullmatch(ctx.invoked_with or ""):
            ctx.command = self._bot.all_commands.get(fold(name[1]))
            ctx.view.index -= len(name[2] or "")
        # Without the Message Content intent, a mention of the bot's role arrives with no text.
        is_blank_call = (
            not message.content
            and message.guild
            and message.guild.self_role in message.role_mentions
        )
        is_mention = bool(ctx.prefix and ctx.prefix.startswith("<@")) or is_blank_call
        # A bare move also counts after a mention, since the bot may be able to read nothing else.
        text = message.content.removeprefix(ctx.prefix or "") if is_mention else message.content
        try:
            if ctx.command:
                extras = ctx.command.extras
                if extras.get("hides_spoilers"):
                    ctx.hide_spoiler()
                is_game, is_move = _is_game(ctx.command.cog), extras.get("is_move", False)
                self._admit(ctx.call, is_game=is_game, is_move=is_move)
                await self._bot.invoke(ctx)
            elif is_mention and not text.strip():
                self._bot.cooldown.count(ctx.call.member)
                await ctx.call.say(Reply(ctx.call.t("hello")))
            else:
                await self._play_if_move(
                    ctx.call, text, is_aside=not is_mention and _is_aside(message)
                )
        except Exception as error:
            is_exposed = await ctx.is_spoiler_exposed()
            await self._errors.report(ctx.call, error, is_spoiler_exposed=is_exposed)

    async def _play_if_move(self, call: Call, text: str, *, is_aside: bool) -> None:
        try:
            if not self._exclusions.excludes(call):
                await self._moves.play_chat(call, text, is_aside=is_aside)
            elif not is_aside and self._moves.is_move(call.seat, text):
                self._exclusions.check(call)
        except Refusal as refusal:
            await self._errors.report_move(call, refusal)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in _CONTROL_TYPES or not self._bot.accept(interaction.id):
            return
        data = dict(interaction.data or {})
        action, argument = parse_custom_id(str(data["custom_id"]))
        cogs = (cog for cog in self._bot.cogs.values() if isinstance(cog, BaseCog))
        cog = next((cog for cog in cogs if action in cog.controls), None)
        call = call_of(interaction, is_on_board=bool(cog and cog.controls[action].is_on_board))
        call.defer_when_slow()
        try:
            if not cog:
                raise Refusal("control-unknown")
            _require_offered(call, cog.works_anywhere)
            self._admit(call, is_game=cog.is_game, is_move=cog.controls[action].is_move)
            await cog.controls[action].handle(call, argument, entered(data).get(MAIN_FIELD, ""))
        except Exception as error:
            await self._errors.report(call, error)
        await call.finish()

    async def admit_slash(self, interaction: Interaction) -> bool:
        """discord.py asks this before it runs a slash command or its autocomplete."""
        if interaction.type == discord.InteractionType.autocomplete or not interaction.command:
            return True
        if not self._bot.accept(interaction.id):
            return False
        call, extras = call_of(interaction), interaction.command.extras
        is_game = extras.get("is_game", _is_game(getattr(interaction.command, "binding", None)))
        try:
            _require_offered(call, works_anywhere(interaction.command))
            self._admit(call, is_game=is_game, is_move=extras.get("is_move", False))
        except Refusal as refusal:
            await self._errors.report(call, refusal)
            return False
        call.defer_when_slow(private=not extras.get("is_public"))
        return True

    @commands.Cog.listener()
    async def on_app_command_completion(self, interaction: Interaction, _: object) -> None:
        await call_of(interaction).finish()

    def _admit(self, call: Call, *, is_game: bool, is_move: bool) -> None:
        self._names.note(call)
        if is_game:
            self._exclusions.check(call)
        if not is_move:
            self._bot.cooldown.count(call.member)


def _require_offered(call: Call, works_anywhere: bool) -> None:
    """Refuse server-only commands at an away seat, where Discord may still offer them."""
    if call.seat.is_away and not works_anywhere:
        raise Refusal("server-only")


def _is_game(cog: object) -> bool:
    return not isinstance(cog, BaseCog) or cog.is_game


def _is_aside(message: discord.Message) -> bool:
    """Whether a message replies to another member. A deleted original was probably an old board."""
    replied = message.reference and message.reference.resolved
    if not isinstance(replied, discord.Message) or not message.guild:
        return False
    return replied.author.id not in (message.author.id, message.guild.me.id)


async def setup(bot: Recre) -> None:
    errors = Errors(bot.cooldown)
    inbox = Inbox(bot, errors, bot.part(Moves), bot.part(Exclusions), bot.part(Names))
    bot.tree.interaction_check = inbox.admit_slash  # type: ignore[method-assign]
    bot.tree.error(errors.on_slash_error)
    await bot.add_cog(inbox)
    await bot.add_cog(errors)
