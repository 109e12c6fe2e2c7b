"""`!defi`, and the buttons of its card."""

from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.core.reply import Button, Style
from bot.core.wording import Wording
from bot.delivery.answering.interaction import InteractionCall
from bot.features.daily.card_posting import Cards
from bot.features.daily.card_text import PLAY, POST
from bot.features.daily.reminders import REMIND, STOP_REMINDING, Reminders
from bot.features.daily.tries import Tries
from cogs.base import PUBLIC, BaseCog, Context, Interaction, call_of, control
from cogs.slash import slash


class DailyCog(BaseCog):
    help_page = "daily"
    help_topics = ("mot du jour", "word of the day", "rappel", "rappeler", "remind", "reminder")

    def __init__(self, cards: Cards, tries: Tries, reminders: Reminders) -> None:
        self._reminders = reminders
        self._cards = cards
        self._tries = tries

    def start_button(self, t: Wording) -> Button:
        return Button(t("daily-button"), "📅", POST, "", Style.MAIN)

    @commands.command(name="defi", aliases=["daily"])
    async def typed_daily(self, ctx: Context, *, text: str = "") -> None:
        if text:
            raise Refusal("daily-usage")
        await self._cards.post(ctx.call)

    @slash("daily", extras=PUBLIC)
    async def slash_daily(self, interaction: Interaction) -> None:
        await self._cards.post(call_of(interaction))

    @control(POST)
    async def _post(self, call: InteractionCall, _: str, __: str) -> None:
        await self._cards.post(call)

    @control(PLAY)
    async def _play(self, call: InteractionCall, game: str, _: str) -> None:
        await self._tries.open(call, game)

    @control(REMIND)
    async def _remind(self, call: InteractionCall, _: str, __: str) -> None:
        await self._reminders.start(call)

    @control(STOP_REMINDING)
    async def _stop_reminding(self, call: InteractionCall, server_id: str, _: str) -> None:
        await self._reminders.stop(call, int(server_id))


async def setup(bot: Recre) -> None:
    await bot.add_cog(DailyCog(bot.part(Cards), bot.part(Tries), bot.part(Reminders)))
