"""The answer to `!config`."""

from collections.abc import Iterable

from bot.core.reply import Reply
from bot.core.wording import Wording
from bot.features.settings.options import ServerSettings


def settings_card(
    settings: ServerSettings, warnings: Iterable[str], t: Wording, *, changed: bool
) -> Reply:
    channels = " ".join(f"<#{channel_id}>" for channel_id in settings.channels)
    text = t(
        "config-card",
        prefix=settings.prefix,
        timezone=settings.timezone,
        channels=channels or t("config-all-channels"),
        minutes=settings.idle_minutes,
        letters=settings.longest_word,
        cap=settings.cap,
        list_letters=settings.longest_in_list,
        announcements=t("config-announced", channel=f"<#{settings.announcements}>")
        if settings.announcements
        else t("config-no-announcements"),
    )
    title = t("config-title-changed" if changed else "config-title")
    return Reply("\n".join([text, *map(t, warnings)]), title=title)
