"""`!aide`."""

from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.keywords import vocabulary
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.spelling import fold
from bot.delivery.calls import Call
from bot.games.hangman.board import theme_list
from cogs.base import BaseCog, Context, Interaction, call_of
from cogs.slash import choices, slash

PAGES = vocabulary(
    {
        "hangman": "pendu hangman propose lettre guess indice hint",
        "hunt": "batman hunt saut jump solve",
        "submarine": "sub submarine sous-marin",
        "scores": "scores classement top profil profile revoir replay oublie-moi forgetme",
        "admin": "config admin mots words",
    }
)


class Help(BaseCog):
    @commands.command(name="aide", aliases=["help"])
    async def typed_help(self, ctx: Context, *, text: str = "") -> None:
        topic = fold(text).removeprefix(self.settings(ctx.call).prefix)
        if topic and topic not in PAGES:
            raise Refusal("help-unknown", quote=text)
        await ctx.call.say(_page(ctx.call, PAGES.get(topic, "overview")))

    @slash("help")
    @app_commands.choices(topic=choices("help-title", dict.fromkeys(PAGES.values())))
    async def slash_help(self, interaction: Interaction, topic: str = "overview") -> None:
        call = call_of(interaction)
        await call.say(_page(call, topic), private=True)


def _page(call: Call, name: str) -> Reply:
    t = call.t
    lines = [t(f"help.{name}", themes=theme_list(t))]
    if not t.hears_chat:
        lines += ["", t("help-without-chat")]
    return Reply("\n".join(lines), title=t(f"help-title.{name}"))


async def setup(bot: Recre) -> None:
    await bot.add_cog(Help(bot))
