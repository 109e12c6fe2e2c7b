"""What a request must pass before it is served. Not a cog."""

import discord

from bot.core.refusal import Refusal
from bot.delivery.board import LiveRound
from bot.delivery.calls import Call
from bot.delivery.permissions import REQUEST_ERRORS


def require_server(call: Call) -> None:
    if not call.server_id:
        raise Refusal("server-only")


def require_manager(call: Call) -> None:
    require_server(call)
    if not call.member_permissions.manage_guild:
        raise Refusal("managers-only")


def may_end(call: Call, live: LiveRound) -> bool:
    is_starter = call.member.id == live.round.starter_id
    return is_starter or call.member_permissions.manage_messages or not call.server_id


async def download(attachment: discord.Attachment, max_bytes: int) -> bytes:
    """discord.py reads a file of any size, so its declared size is checked first."""
    if attachment.size > max_bytes:
        raise Refusal("file-too-large", kibibytes=max_bytes >> 10)
    try:
        return await attachment.read()
    except REQUEST_ERRORS as error:
        raise Refusal("file-not-downloaded") from error
