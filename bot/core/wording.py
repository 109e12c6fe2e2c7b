"""Translated text, and members' text made harmless."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from fluent.runtime import FluentBundle, FluentResource

from bot.core.refusal import Refusal
from bot.core.resources import DATA
from bot.core.round import Player

_MARKDOWN = re.compile(r"[\\*_~|`<>#\[\]:-]")
_NAME_LENGTH = 32
_QUOTE_LENGTH = 60


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted((DATA / "locales" / language).glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


@lru_cache(maxsize=4096)
def translate(language: str, key: str, /, **values: str | int) -> str:
    """Format `message` or `message.attribute`. Numbers get their digits grouped; strings do not."""
    name, _, attribute = key.partition(".")
    message = _bundle(language).get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    assert pattern, key
    text, errors = _bundle(language).format_pattern(pattern, values)
    if errors:
        raise errors[0]
    return str(text)


@dataclass(frozen=True, slots=True)
class Wording:
    """How the bot speaks in one place. Every message may use the prefix as `$p`."""

    language: str
    prefix: str
    hears_chat: bool = True

    def __call__(self, key: str, /, **values: str | int) -> str:
        return translate(self.language, key, p=self.prefix, **values)

    def refusal(self, refusal: Refusal) -> str:
        details = dict(refusal.details)
        if "quote" in details:
            details["quote"] = quote(str(details["quote"]))
        return self(refusal.key, **details)

    def name(self, player: Player, length: int = _NAME_LENGTH) -> str:
        return escape(player.name, length) or self("someone")


def escape(text: str, length: int) -> str:
    """Text that shows as it is, whatever Markdown, link or mention it spells."""
    return _MARKDOWN.sub(r"\\\g<0>", _one_short_line(text, length))


def quote(text: str, length: int = _QUOTE_LENGTH) -> str:
    """Text in a code span that it cannot close."""
    inside = _one_short_line(text, length).replace("`", "ˋ").replace("||", "¦¦")
    # Some renderers let a final backslash swallow the closing mark.
    return f"`{inside} `" if inside.endswith("\\") or not inside else f"`{inside}`"


def _one_short_line(text: str, length: int) -> str:
    spaced = " ".join(text[: length * 4].split())
    visible = "".join(char for char in spaced if char.isprintable() or char == "\u200d")
    short = visible if len(visible) <= length else visible[: length - 1] + "…"
    return short.replace("@", "@\u200b")
