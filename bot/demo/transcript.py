"""A Discord message as a terminal shows it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

Payload = Mapping[str, Any]

_MARKUP = re.compile(
    r"""
      \\(?P<escaped>[^\w\s]|_)
    | `(?P<code>[^`\n]+)`
    | \[(?P<label>[^\]\n]+)\]\(<(?P<url>[^>]+)>\)
    | \*\*(?P<bold>.+?)\*\*
    | \|\|(?P<spoiler>.+?)\|\|
    | <(?P<mention>[#@]\d+)>
    | (?<![\w*])\*(?P<italic>[^*\n]+)\*
    | ^\#{2,3}\x20 | ^>\x20 | ^-\#\x20
    """,
    re.VERBOSE | re.MULTILINE,
)


def render(message: Payload, *, names: Mapping[str, str], styled: bool) -> str:
    def bold(text: str) -> str:
        return f"\x1b[1m{text}\x1b[0m" if styled else text

    def plain(text: str) -> str:
        return _MARKUP.sub(replacement, text)

    def replacement(match: re.Match[str]) -> str:
        if match["label"]:
            return f"{plain(match['label'])} ({match['url']})"
        if match["bold"]:
            return bold(plain(match["bold"]))
        if match["mention"]:
            return names.get(match["mention"], match[0])
        return (
            bold(match["code"])
            if match["code"]
            else match["escaped"] or plain(match["spoiler"] or match["italic"] or "")
        )

    parts = [plain(message.get("content") or "")]
    for embed in message.get("embeds", ()):
        parts += [bold(embed["title"]), plain(embed["description"])]
    parts += [plain(part["content"]) for part in _parts(message) if "content" in part]
    parts += [f"📎 {file['filename']}" for file in message.get("attachments", ())]
    labels = [button["label"] for button in buttons(message)]
    keys = ["A…Z"] if any(len(label) == 1 for label in labels) else []
    parts.append("  ".join(f"[{label}]" for label in keys + labels if len(label) > 1))
    lines = "\n".join(filter(None, parts)).replace("\u200b", "").split("\n")
    return "\n".join(f"│ {line}".rstrip() for line in lines)


def buttons(message: Payload) -> Iterator[Payload]:
    return (part for part in _parts(message) if "label" in part and not part.get("disabled"))


def _parts(holder: Payload) -> Iterator[Payload]:
    for part in holder.get("components", ()):
        yield part
        yield from _parts(part)
