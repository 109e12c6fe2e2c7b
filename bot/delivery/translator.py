"""The names and descriptions of slash commands: French, with English for those who use it."""

from pathlib import Path

from discord import Locale, app_commands

from bot.core.wording import LOCALES, Wording


def label(key: str, locales: tuple[Path, ...] = LOCALES) -> app_commands.locale_str:
    french, english = (Wording(language, locales=locales)(key) for language in ("fr", "en"))
    return app_commands.locale_str(french, english=english)


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: Locale, context: object
    ) -> str | None:
        is_english = locale in (Locale.american_english, Locale.british_english)
        return string.extras["english"] if is_english else None
