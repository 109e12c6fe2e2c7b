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
    | <\#(?P<channel>\d+)>
    | ^\#\#\x20
    """,
    re.VERBOSE | re.MULTILINE,
)


def render(message: Payload, *, channel_name: str, styled: bool) -> str:
    def bold(text: str) -> str:
        return f"\x1b[1m{text}\x1b[0m" if styled else text

    def plain(text: str) -> str:
        return _MARKUP.sub(replacement, text)

    def replacement(match: re.Match[str]) -> str:
        if match["label"]:
            return f"{plain(match['label'])} ({match['url']})"
        if match["bold"]:
            return bold(plain(match["bold"]))
        if match["channel"]:
            return f"#{channel_name}"
        return (
            bold(match["code"])
            if match["code"]
            else match["escaped"] or plain(match["spoiler"] or "")
        )

    parts = [plain(message.get("content") or "")]
    for embed in message.get("embeds", ()):
        parts += [bold(embed["title"]), plain(embed["description"])]
    for file in message.get("attachments", ()):
        parts.append(f"📎 {file['filename']}")
    parts.append("  ".join(f"[{button['label']}]" for button in buttons(message)))
    lines = "\n".join(filter(None, parts)).replace("\u200b", "").split("\n")
    return "\n".join(f"│ {line}".rstrip() for line in lines)


def buttons(message: Payload) -> Iterator[Payload]:
    controls = (control for row in message.get("components", ()) for control in row["components"])
    return (control for control in controls if "label" in control and not control.get("disabled"))
