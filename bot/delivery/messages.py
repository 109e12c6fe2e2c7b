"""A Reply as discord.py's arguments: an embed where it may be one, and plain text elsewhere."""

import io
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.core.reply import PLAIN_ROOM, RICH_ROOM, Attachment, Button, Form, Menu, Reply, Style
from bot.delivery.permissions import is_rich

_STYLES = {
    Style.PLAIN: ButtonStyle.secondary,
    Style.MAIN: ButtonStyle.primary,
    Style.GOOD: ButtonStyle.success,
    Style.BAD: ButtonStyle.danger,
}


def room_for(allowed: discord.Permissions) -> int:
    return RICH_ROOM if is_rich(allowed) else PLAIN_ROOM


def to_send(reply: Reply, allowed: discord.Permissions) -> dict[str, Any]:
    """The keyword arguments of `send`."""
    files = _files(reply.file) if allowed.attach_files else []
    content, embeds = None, []
    if reply.title and is_rich(allowed):
        text = _cut(reply.text, RICH_ROOM)
        embeds = [discord.Embed(title=reply.title, description=text, colour=int(reply.colour))]
        for picture in _files(reply.picture):
            show = embeds[0].set_thumbnail if reply.is_thumbnail else embeds[0].set_image
            show(url=picture.uri)
            files.append(picture)
    else:
        content = (f"**{reply.title}**\n" if reply.title else "") + _cut(reply.text, PLAIN_ROOM)
    return {"content": content, "embeds": embeds, "files": files, "view": _view(reply.controls)}


def to_edit(reply: Reply, allowed: discord.Permissions) -> dict[str, Any]:
    """The keyword arguments of `edit`."""
    message = to_send(reply, allowed)
    message["attachments"] = message.pop("files")
    return message


def to_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=_custom_id(form))
    field = ui.TextInput[ui.Modal](custom_id="text", placeholder=form.example, max_length=60)
    modal.add_item(ui.Label(text=form.label, component=field))
    modal.stop()
    return modal


def shows(message: discord.Message, reply: Reply) -> bool:
    shown = message.embeds[0].description if message.embeds else message.content
    return bool(shown and shown.endswith(reply.text))


def picture_url(message: discord.Message) -> str | None:
    """Discord lists a picture among the attachments only while nothing else shows it."""
    shown = (part.url for embed in message.embeds for part in (embed.image, embed.thumbnail))
    urls = filter(None, (*shown, *(file.url for file in message.attachments)))
    return next((url for url in urls if url.startswith("http")), None)


def parse_custom_id(custom_id: str) -> tuple[str, str]:
    action, _, rest = custom_id.partition(":")
    return action, rest.rpartition(":")[0]


def _custom_id(control: Button | Menu | Form, part: int = 0) -> str:
    """`part` tells apart two controls of one message that would otherwise be the same."""
    return f"{control.action}:{control.argument}:{part}"


class _File(discord.File):
    def to_dict(self, index: int) -> dict[str, Any]:
        """Discord's description wants a string where discord.py gives a number."""
        return super().to_dict(index) | {"id": str(index)}


def _files(attachment: Attachment | None) -> list[discord.File]:
    if not (attachment := attachment and attachment.drawn()):
        return []
    assert isinstance(attachment.data, bytes)
    return [_File(io.BytesIO(attachment.data), attachment.name, description=attachment.alt)]


def _view(controls: Sequence[Button | Menu]) -> ui.View:
    view = ui.View(timeout=None)
    for part, control in enumerate(controls):
        view.add_item(_button(control) if isinstance(control, Button) else _menu(control, part))
    view.stop()  # discord.py keeps every view that it sends, unless it is finished
    return view


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=button.label,
        emoji=button.emoji,
        style=_STYLES[button.style],
        custom_id=_custom_id(button),
        disabled=button.disabled,
    )


def _menu(menu: Menu, part: int) -> ui.Select[Any]:
    options, custom_id = list(map(_option, menu.choices)), _custom_id(menu, part)
    return ui.Select(placeholder=menu.placeholder, options=options, custom_id=custom_id)


@lru_cache(maxsize=64)
def _option(choice: str) -> discord.SelectOption:
    return discord.SelectOption(label=choice.upper(), value=choice)


def _cut(text: str, room: int) -> str:
    """The last guard of Discord's limits. Boards leave out what matters least before it has to."""
    return text if len(text) <= room else text[: room - 2].rpartition("\n")[0] + "\n…"
