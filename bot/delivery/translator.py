"""The names and descriptions of slash commands: French, with English for those who use it."""

from discord import Locale
from discord.app_commands import TranslationContextTypes, locale_str
from discord.app_commands import Translator as BaseTranslator

from bot.core.wording import translate


def label(key: str) -> locale_str:
    return locale_str(translate("fr", key), key=key)


class Translator(BaseTranslator):
    async def translate(
        self, string: locale_str, locale: Locale, context: TranslationContextTypes
    ) -> str | None:
        is_english = locale in (Locale.american_english, Locale.british_english)
        return translate("en", string.extras["key"]) if is_english else None
