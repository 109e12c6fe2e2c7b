"""A Reply as discord.py's arguments: a panel of Components V2, an embed, or plain text."""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import discord
from discord import ComponentType, ui

from bot.core.reply import PLAIN_ROOM, RICH_ROOM, Attachment, Button, Form, Reply, Style
from bot.delivery.permissions import is_rich

Json = dict[str, Any]

_STYLES = {Style.MAIN: 1, Style.PLAIN: 2, Style.GOOD: 3, Style.BAD: 4}
_BUTTON, _BUTTONS_A_ROW = ComponentType.button.value, 5


def room_for(allowed: discord.Permissions) -> int:
    return RICH_ROOM if is_rich(allowed) else PLAIN_ROOM


def to_send(reply: Reply, allowed: discord.Permissions) -> dict[str, Any]:
    """The keyword arguments of `send`."""
    pictures = _files([reply.picture]) if reply.title and is_rich(allowed) else []
    if reply.banner:
        return {"files": pictures, "view": _Components([_panel(reply, pictures)], is_panel=True)}
    content, embeds = None, []
    if reply.title and is_rich(allowed):
        text = _cut(reply.text, RICH_ROOM)
        embeds = [discord.Embed(title=reply.title, description=text, colour=int(reply.colour))]
        for picture in pictures:
            embeds[0].set_image(url=picture.uri)
    else:
        content = (f"**{reply.title}**\n" if reply.title else "") + _cut(reply.text, PLAIN_ROOM)
    files = pictures + (_files(reply.files) if allowed.attach_files else [])
    view = _Components(_rows(reply.controls), is_panel=False)
    return {"content": content, "embeds": embeds, "files": files, "view": view}


def to_edit(reply: Reply, allowed: discord.Permissions) -> dict[str, Any]:
    """The keyword arguments of `edit`. A message becomes a panel only if it is emptied."""
    message: dict[str, Any] = {"content": None, "embeds": [], **to_send(reply, allowed)}
    message["attachments"] = message.pop("files")
    return message


def to_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=_custom_id(form))
    field = ui.TextInput[ui.Modal](custom_id="text", placeholder=form.example, max_length=60)
    modal.add_item(ui.Label(text=form.label, component=field))
    modal.stop()
    return modal


def shows(message: discord.Message, reply: Reply) -> bool:
    texts = [message.content, *(embed.description for embed in message.embeds)]
    texts += [part.content for part in _parts(message.components) if hasattr(part, "content")]
    return any(text and text.endswith(reply.text) for text in texts)


def picture_url(message: discord.Message) -> str | None:
    """Discord lists a picture among the attachments only while nothing else shows it."""
    urls = [embed.image.url for embed in message.embeds]
    urls += [part.media.url for part in _parts(message.components) if hasattr(part, "media")]
    urls += [file.url for file in message.attachments]
    return next((url for url in urls if url and url.startswith("http")), None)


def parse_custom_id(custom_id: str) -> tuple[str, str]:
    action, _, rest = custom_id.partition(":")
    return action, rest.rpartition(":")[0]


def _custom_id(control: Button | Form) -> str:
    return f"{control.action}:{control.argument}:0"


class _Components(ui.LayoutView):
    """Ready-made JSON. Building discord.py's items for 28 buttons would cost more than a move."""

    def __init__(self, components: list[Json], *, is_panel: bool) -> None:
        super().__init__(timeout=None)
        self._json, self._is_panel = components, is_panel
        self.stop()  # discord.py keeps every view that it sends, unless it is finished

    def to_components(self) -> list[Json]:
        return self._json

    def has_components_v2(self) -> bool:
        return self._is_panel


def _panel(reply: Reply, pictures: Sequence[discord.File]) -> Json:
    """With a picture and 29 buttons, this is all the 40 components that a message may have."""
    heading = f"**{reply.title}**\n{reply.banner}"
    text = _part(ComponentType.text_display, content=_cut(reply.text, RICH_ROOM - len(heading)))
    for picture in pictures:
        media, alt = {"url": picture.uri}, picture.description
        thumbnail = _part(ComponentType.thumbnail, media=media, description=alt)
        text = _part(ComponentType.section, components=[text], accessory=thumbnail)
    parts = [_part(ComponentType.text_display, content=heading), text, *_rows(reply.controls)]
    return _part(ComponentType.container, accent_color=int(reply.colour), components=parts)


def _rows(buttons: Sequence[Button]) -> list[Json]:
    rows = (buttons[at : at + _BUTTONS_A_ROW] for at in range(0, len(buttons), _BUTTONS_A_ROW))
    return [_part(ComponentType.action_row, components=list(map(_button, row))) for row in rows]


def _button(button: Button) -> Json:
    style, custom_id = _STYLES[button.style], _custom_id(button)
    part: Json = {"type": _BUTTON, "style": style, "label": button.label, "custom_id": custom_id}
    if button.emoji:
        part["emoji"] = {"name": button.emoji}
    if button.disabled:
        part["disabled"] = True
    return part


def _part(kind: ComponentType, **fields: object) -> Json:
    return {"type": kind.value, **fields}


def _parts(components: Iterable[Any]) -> Iterator[Any]:
    for part in components:
        yield part
        if part.type != ComponentType.action_row:
            yield from _parts(getattr(part, "children", ()))
            yield from filter(None, [getattr(part, "accessory", None)])


class _File(discord.File):
    def to_dict(self, index: int) -> Json:
        """Discord's description wants a string where discord.py gives a number."""
        return super().to_dict(index) | {"id": str(index)}


def _files(attachments: Iterable[Attachment | None]) -> list[discord.File]:
    return [
        _File(io.BytesIO(drawn.data), drawn.name, description=drawn.alt)
        for attachment in attachments
        if attachment and (drawn := attachment.drawn()) and isinstance(drawn.data, bytes)
    ]


def _cut(text: str, room: int) -> str:
    """The last guard of Discord's limits. Boards leave out what matters least before it has to."""
    return text if len(text) <= room else text[: room - 2].rpartition("\n")[0] + "\n…"
