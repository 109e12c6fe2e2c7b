"""The least that discord.py accepts for each of Discord's objects."""

from collections.abc import Iterable
from typing import Any

import discord

from bot.delivery.sending.permissions import PERMISSIONS

Json = dict[str, Any]

BOT_ID = 900
SERVER_ID = 1 << 22
OWNER_ID = 1
BOT_ROLE_ID = 901
_LONG_AGO = "2020-01-01T00:00:00+00:00"


def user(id: int) -> Json:
    name = "Récré" if id == BOT_ID else f"user{id}"
    return {
        "id": str(id),
        "username": name,
        "discriminator": "0",
        "avatar": None,
        "bot": id == BOT_ID,
    }


def member(id: int) -> Json:
    allowed = str(discord.Permissions.all().value if id == OWNER_ID else 0)
    return {
        "user": user(id),
        "roles": [],
        "joined_at": _LONG_AGO,
        "flags": 0,
        "permissions": allowed,
    }


def application(*, has_intent: bool = True) -> Json:
    flags = discord.ApplicationFlags(gateway_message_content_limited=has_intent)
    return {
        "id": str(BOT_ID),
        "name": "Récré",
        "description": "",
        "icon": None,
        "verify_key": "",
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(OWNER_ID),
        "flags": flags.value,
    }


def channel(id: int, server_id: int) -> Json:
    return {
        "id": str(id),
        "guild_id": str(server_id),
        "type": 0,
        "name": f"c{id}",
        "position": 0,
        "permission_overwrites": [],
    }


def server(id: int, channel_ids: Iterable[int]) -> Json:
    # Only what the invite link asks for, so the tests show that it is enough.
    everyone = {"id": str(id), "name": "@everyone", "permissions": str(PERMISSIONS.value)}
    own = {"id": str(BOT_ROLE_ID), "name": "Récré", "tags": {"bot_id": str(BOT_ID)}}
    return {
        "id": str(id),
        "name": "Loopback",
        "owner_id": str(OWNER_ID),
        "unavailable": False,
        "member_count": 1,
        "members": [member(BOT_ID)],
        "roles": [everyone, own],
        "channels": [channel(each, id) for each in channel_ids],
    }


def message(id: int, channel_id: int, author_id: int, **fields: Any) -> Json:
    return {
        "id": str(id),
        "channel_id": str(channel_id),
        "type": 0,
        "author": user(author_id),
        "member": member(author_id),
        "content": "",
        "timestamp": _LONG_AGO,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
        **fields,
    }


def interaction(id: int, type: int, data: Json, locale: str, place: Json) -> Json:
    return place | {
        "id": str(id),
        "application_id": str(BOT_ID),
        "type": type,
        "data": data,
        "version": 1,
        "token": f"token-{id}",
        "locale": locale,
        "attachment_size_limit": 10 << 20,
    }


def place_on_server(server_id: int, channel_id: int, author_id: int) -> Json:
    return {
        "context": 0,
        "authorizing_integration_owners": {"0": str(server_id)},
        "guild_id": str(server_id),
        "channel": channel(channel_id, server_id),
        "member": member(author_id),
    }


def place_with_bot(channel_id: int, author_id: int) -> Json:
    return {
        "context": 1,
        "authorizing_integration_owners": {"0": "0"},
        "channel": {"id": str(channel_id), "type": 1, "recipients": [user(author_id)]},
        "user": user(author_id),
    }


def button(custom_id: str, _: str = "") -> Json:
    return {"component_type": 2, "custom_id": custom_id}


def menu(custom_id: str, choice: str) -> Json:
    return {"component_type": 3, "custom_id": custom_id, "values": [choice]}


def form(custom_id: str, text: str, **others: str) -> Json:
    fields = (
        {"type": 4, "custom_id": id, "value": v} for id, v in {"text": text, **others}.items()
    )
    return {"custom_id": custom_id, "components": [{"type": 18, "component": f} for f in fields]}
