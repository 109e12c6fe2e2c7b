"""A Reply as discord.py's arguments: a panel of Components V2, an embed, or plain text."""

import io
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, ComponentType, TextStyle, ui

from bot.core.reply import (
    PLAIN_ROOM,
    RICH_ROOM,
    Attachment,
    Button,
    Form,
    Menu,
    Reply,
    Style,
    shortened,
)
from bot.delivery.sending.permissions import is_rich

Json = dict[str, Any]

_STYLES = {
    Style.MAIN: ButtonStyle.primary,
    Style.PLAIN: ButtonStyle.secondary,
    Style.GOOD: ButtonStyle.success,
    Style.BAD: ButtonStyle.danger,
}
_BUTTONS_A_ROW = 5
MAIN_FIELD, NOTE_FIELD = "text", "note"
_NOTE_LENGTH = 200


def room_for(allowed: discord.Permissions) -> int:
    return RICH_ROOM if is_rich(allowed) else PLAIN_ROOM


def to_send(
    reply: Reply, allowed: discord.Permissions, *, as_panel: bool = False
) -> dict[str, Any]:
    """The keyword arguments of `send`."""
    pictures = _files([reply.picture]) if reply.title and is_rich(allowed) else []
    if not pictures:
        reply = reply.without_picture()
    if reply.needs_panel or as_panel:
        for picture in pictures:
            # The name is made from the bytes, so that `keeping_picture` can recognise them.
            picture.filename = f"{zlib.crc32(picture.fp.read()):08x}-{picture.filename}"
            picture.reset()
        return {"files": pictures, "view": _panel(reply, next(iter(pictures), None))}
    content, embeds = None, []
    if reply.title and is_rich(allowed):
        text = shortened(reply.text, RICH_ROOM)
        embeds = [discord.Embed(title=reply.title, description=text, colour=int(reply.colour))]
        for picture in pictures:
            embeds[0].set_image(url=picture.uri)
    else:
        content = (f"**{reply.title}**\n" if reply.title else "") + shortened(
            reply.text, PLAIN_ROOM
        )
    view = _Components(_rows(reply.controls))
    files = pictures + (_files(reply.files) if allowed.attach_files else [])
    return {"content": content, "embeds": embeds, "files": files, "view": view}


def to_edit(
    reply: Reply, allowed: discord.Permissions, *, as_panel: bool = False
) -> dict[str, Any]:
    """The keyword arguments of `edit`. Content and embeds are cleared, as a panel requires."""
    message: Json = {"content": None, "embeds": [], **to_send(reply, allowed, as_panel=as_panel)}
    message["attachments"] = message.pop("files")
    return message


def keeping_picture(edit: Json, edited: discord.Message) -> Json | None:
    """The same edit with no upload, if the message is a panel that already has its picture."""
    names = [file.filename for file in edit["attachments"]]
    for media in (part.media for part in _parts(edited.components) if hasattr(part, "media")):
        if len(names) == 1 and names[0] in media.url and media.attachment_id:
            return edit | {"attachments": [_KeptFile(media.attachment_id, names[0])]}
    return None


def to_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=_custom_id(form))
    style, room = (TextStyle.paragraph, 4000) if form.is_long else (TextStyle.short, 60)
    field = ui.TextInput[ui.Modal](
        custom_id=MAIN_FIELD, placeholder=form.example, style=style, max_length=room
    )
    modal.add_item(ui.Label(text=form.label, component=field))
    if form.note_label:
        note = ui.TextInput[ui.Modal](custom_id=NOTE_FIELD, required=False, max_length=_NOTE_LENGTH)
        modal.add_item(ui.Label(text=form.note_label, component=note))
    modal.stop()
    return modal


def entered(data: dict[str, Any]) -> dict[str, str]:
    """What was typed in each field of a form. A menu's choice counts as the main field."""
    fields = {MAIN_FIELD: choices[0]} if (choices := data.get("values")) else {}
    for label in data.get("components", ()):
        fields[label["component"]["custom_id"]] = label["component"].get("value") or ""
    return fields


def shows(message: discord.Message, reply: Reply) -> bool:
    texts = [message.content, *(embed.description for embed in message.embeds)]
    texts += [part.content for part in _parts(message.components) if hasattr(part, "content")]
    return any(text and text.endswith(reply.text) for text in texts)


def picture_url(message: discord.Message) -> str | None:
    """The address of a message's picture, whether in an embed, a panel or an attachment."""
    urls = [embed.image.url for embed in message.embeds]
    urls += [part.media.url for part in _parts(message.components) if hasattr(part, "media")]
    urls += [file.url for file in message.attachments]
    return next((url for url in urls if url and url.startswith("http")), None)


def parse_custom_id(custom_id: str) -> tuple[str, str]:
    action, _, rest = custom_id.partition(":")
    return action, rest.rpartition(":")[0]


def _custom_id(control: Button | Menu | Form) -> str:
    return f"{control.action}:{control.argument}:0"


class _Components(ui.LayoutView):
    """Components that are already in Discord's format.

    Controls have no callbacks here, so building discord.py's items for them would be wasted work.
    """

    def __init__(self, components: list[Json], *, is_panel: bool = False) -> None:
        super().__init__(timeout=None)
        self._components = components
        self._is_panel = is_panel
        self.stop()  # discord.py keeps every view that it sends, unless it is finished

    def to_components(self) -> list[Json]:
        return self._components

    def has_components_v2(self) -> bool:
        return self._is_panel


def _panel(reply: Reply, picture: discord.File | None) -> _Components:
    """A reply as Components V2. A picture and 29 buttons use all 40 components of a message."""
    banner, title = reply.banner or "", f"**{reply.title}**\n" if reply.title else ""
    text = title + shortened(reply.text, RICH_ROOM - len(title + banner))
    body = _part(ComponentType.text_display, content=text)
    if picture:
        thumbnail = _part(
            ComponentType.thumbnail, media={"url": picture.uri}, description=picture.description
        )
        body = _part(ComponentType.section, components=[body], accessory=thumbnail)
    parts = [body, _part(ComponentType.text_display, content=banner)] if banner else [body]
    parts += [*map(_menu_row, reply.menus), *_rows(reply.controls)]
    container = _part(ComponentType.container, components=parts, accent_color=int(reply.colour))
    return _Components([container], is_panel=True)


def _rows(buttons: Sequence[Button]) -> list[Json]:
    rows: list[list[Json]] = []
    for button in buttons:
        if not rows or button.starts_row or len(rows[-1]) == _BUTTONS_A_ROW:
            rows.append([])
        rows[-1].append(_button(button))
    return [_part(ComponentType.action_row, components=row) for row in rows]


def _menu_row(menu: Menu) -> Json:
    options = [
        {"label": label, "value": value, "default": is_chosen}
        | ({"description": description} if description else {})
        for label, value, description, is_chosen in menu.options
    ]
    select = _part(ComponentType.select, custom_id=_custom_id(menu), options=options)
    return _part(ComponentType.action_row, components=[select])


def _button(button: Button) -> Json:
    part = _part(
        ComponentType.button,
        label=button.label,
        custom_id=_custom_id(button),
        style=_STYLES[button.style].value,
    )
    if button.disabled:
        part["disabled"] = True
    if button.emoji:
        part["emoji"] = discord.PartialEmoji.from_str(button.emoji).to_dict()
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
    def to_dict(self, index: int) -> dict[str, Any]:
        """Discord's API description asks for the id as a string, and discord.py gives a number."""
        return super().to_dict(index) | {"id": str(index)}


class _KeptFile(NamedTuple):
    """An edit must list each file that it keeps. discord.py has no Attachment for a panel's."""

    id: int
    filename: str

    def to_dict(self) -> Json:
        return {"id": str(self.id), "filename": self.filename}


def _files(attachments: Iterable[Attachment | None]) -> list[discord.File]:
    return [
        _File(io.BytesIO(drawn.data), drawn.name, description=drawn.alt)
        for attachment in attachments
        if attachment and (drawn := attachment.drawn()) and isinstance(drawn.data, bytes)
    ]
