"""Translated text, and members' text made harmless."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache, lru_cache
from pathlib import Path

from babel import localedata
from babel.dates import format_date
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.core.refusal import Refusal
from bot.core.round import Player
from bot.resources import DATA
from bot.text.banned import BannedWords

LOCALES = (DATA / "locales",)

_KEY = re.compile(r"^([\w-]+) =", re.MULTILINE)
_MARKDOWN = re.compile(r"[\\*_~|`<>#\[\]:-]")
_UNBROKEN = str.maketrans({" ": "\N{NO-BREAK SPACE}", "–": "–\N{WORD JOINER}"})
_EMOJI = range(0x1F300, 0x1FB00)
_NAME_LENGTH = 32
_QUOTE_LENGTH = 60


@cache
def _files(language: str, locales: tuple[Path, ...]) -> dict[str, Path]:
    """The file of each message, by key. A message may refer only to others in the same file."""
    paths = (path for folder in locales for path in (folder / language).glob("*.ftl"))
    return {key: path for path in paths for key in _KEY.findall(path.read_text(encoding="utf-8"))}


@cache
def _bundle(path: Path) -> FluentBundle:
    bundle = FluentBundle([path.parent.name], use_isolating=False)
    bundle.add_resource(FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8")))
    return bundle


def unload_messages() -> None:
    """Free the messages and languages that start-up has loaded. Each is read again if needed."""
    _bundle.cache_clear()
    localedata.clear_caches()


@dataclass(frozen=True, slots=True)
class Wording:
    """How the bot speaks in one place. Every message may use `$p`, the prefix, and `$chat`."""

    language: str
    prefix: str = ""
    reads_chat: bool = True
    locales: tuple[Path, ...] = LOCALES
    banned: BannedWords = field(default_factory=BannedWords)
    # The clickable mention of each slash command, under its French and its English name.
    mentions: Mapping[str, str] = field(default_factory=dict)

    def __call__(self, key: str, /, **values: str | int) -> str:
        """Format `message` or `message.attribute`. Numbers get their digits grouped."""
        chat = "yes" if self.reads_chat else "no"
        text = _format(self.language, self.locales, key, p=self.prefix, chat=chat, **values)
        return text if self.reads_chat else self._with_slash_examples(text)

    def masked(self, text: str, length: int = _QUOTE_LENGTH) -> str:
        """Members' text as a short line that pings nobody and holds no banned word.

        All members' text must pass through this. Use it directly only for text that cannot hold
        Markdown, such as a word or a list's name.
        """
        spaced = " ".join(text[: length * 4].split())
        masked = self.banned.masked(visible(spaced))
        short = masked if len(masked) <= length else masked[: length - 1] + "…"
        return short.replace("@", "@\u200b")

    def escaped(self, text: str, length: int) -> str:
        """Members' text that shows as it is, whatever Markdown or link it spells."""
        return _MARKDOWN.sub(r"\\\g<0>", self.masked(text, length))

    def quoted(self, text: str, length: int = _QUOTE_LENGTH) -> str:
        """Members' text in a code span that it cannot close."""
        inside = self.masked(text, length).replace("`", "ˋ").replace("||", "¦¦")
        # Some renderers let a final backslash swallow the closing mark.
        return f"`{inside} `" if inside.endswith("\\") or not inside else f"`{inside}`"

    def name(self, player: Player, length: int = _NAME_LENGTH) -> str:
        return self.escaped(player.name, length) or self("someone")

    def refusal(self, refusal: Refusal) -> str:
        details = refusal.details_in(self)
        if "quote" in details:
            details["quote"] = self.quoted(str(details["quote"]))
        return self(refusal.key, **details)

    def and_more(self, count: int) -> str:
        return self("and-more", count=count)

    def either(self, choices: Sequence[str]) -> str:
        return format_list(choices, "or", self.language)

    def month(self, day: date) -> str:
        return format_date(day, "MMMM", self.language)

    def _with_slash_examples(self, text: str) -> str:
        """Rewrite a text's typed examples as slash commands, for a bot that cannot read chat.

        An example with no slash form is left with its prefix, which is then a mention of the bot.
        """

        def rewrite(example: re.Match[str]) -> str:
            line = slash_examples(self.language, self.locales).get(example[1], example[1])
            return f"`/{line}`" if ":" in line or " " not in line else example[0]

        def link(example: re.Match[str]) -> str:
            if not (mention := self.mentions.get(example[1])):
                return example[0]
            return f"{mention} `{example[2]}`" if example[2] else mention

        text = re.sub(rf"`{re.escape(self.prefix)}([^`]+)`", rewrite, text)
        return re.sub(r"`/([\w-]+) ?([^`]*)`", link, text)


@lru_cache(maxsize=512)
def _format(language: str, locales: tuple[Path, ...], key: str, /, **values: str | int) -> str:
    name, _, attribute = key.partition(".")
    bundle = _bundle(_files(language, locales)[name])
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    assert pattern, key
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise errors[0]
    return str(text)


@cache
def slash_examples(language: str, locales: tuple[Path, ...] = LOCALES) -> dict[str, str]:
    """Each typed example as a slash command, from the messages named `slash-examples-…`."""
    keys = (key for key in _files(language, locales) if key.startswith("slash-examples-"))
    lines = (line for key in keys for line in _format(language, locales, key).splitlines())
    return dict(line.split(" → ") for line in lines)


def visible(text: str) -> str:
    """The text without control characters. Emoji stay whole, even those too new for Python."""
    return "".join(c for c in text if c.isprintable() or c == "\u200d" or ord(c) in _EMOJI)


def unbroken(text: str) -> str:
    """The text with no-break spaces, so that a phone moves it to the next line whole."""
    return text.translate(_UNBROKEN)
