"""Translated text, and members' text made harmless."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.core.refusal import Refusal
from bot.core.resources import DATA
from bot.core.round import Player

LOCALES = (DATA / "locales",)

_KEY = re.compile(r"^([\w-]+) =", re.MULTILINE)
_MARKDOWN = re.compile(r"[\\*_~|`<>#\[\]:-]")
_NAME_LENGTH = 32
_QUOTE_LENGTH = 60


@cache
def _files(language: str, locales: tuple[Path, ...]) -> dict[str, Path]:
    """Where each message is. It may refer only to others in the same file."""
    paths = (path for folder in locales for path in (folder / language).glob("*.ftl"))
    return {key: path for path in paths for key in _KEY.findall(path.read_text(encoding="utf-8"))}


@cache
def _bundle(path: Path) -> FluentBundle:
    bundle = FluentBundle([path.parent.name], use_isolating=False)
    bundle.add_resource(FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8")))
    return bundle


def unload_messages() -> None:
    """Naming the slash commands reads every file. After that, few servers need them all."""
    _bundle.cache_clear()


@dataclass(frozen=True, slots=True)
class Wording:
    """How the bot speaks in one place. Every message may use `$p`, the prefix, and `$chat`."""

    language: str
    prefix: str = ""
    hears_chat: bool = True
    locales: tuple[Path, ...] = LOCALES

    def __call__(self, key: str, /, **values: str | int) -> str:
        """Format `message` or `message.attribute`. Numbers get their digits grouped."""
        return _format(self, key, **values)

    def refusal(self, refusal: Refusal) -> str:
        details = refusal.details_in(self)
        if "quote" in details:
            details["quote"] = quote(str(details["quote"]))
        return self(refusal.key, **details)

    def name(self, player: Player, length: int = _NAME_LENGTH) -> str:
        return escape(player.name, length) or self("someone")

    def and_more(self, count: int) -> str:
        return self("and-more", count=count)

    def either(self, choices: Sequence[str]) -> str:
        *others, last = choices
        return self("either", others=", ".join(others), last=last) if others else last


@lru_cache(maxsize=512)
def _format(t: Wording, key: str, /, **values: str | int) -> str:
    name, _, attribute = key.partition(".")
    bundle = _bundle(_files(t.language, t.locales)[name])
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    assert pattern, key
    shared = {"p": t.prefix, "chat": "yes" if t.hears_chat else "no"}
    text, errors = bundle.format_pattern(pattern, shared | values)
    if errors:
        raise errors[0]
    return str(text) if t.hears_chat else _with_slash_examples(str(text), t)


def _with_slash_examples(text: str, t: Wording) -> str:
    """An example with no slash form keeps its prefix, a mention of the bot, which works too."""

    def rewrite(example: re.Match[str]) -> str:
        line = slash_examples(t.language).get(example[1], example[1])
        return f"`/{line}`" if ":" in line or " " not in line else example[0]

    return re.sub(rf"`{re.escape(t.prefix)}([^`]+)`", rewrite, text)


@cache
def slash_examples(language: str) -> dict[str, str]:
    lines = (LOCALES[0] / language / "slash-examples.tsv").read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines[1:])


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
