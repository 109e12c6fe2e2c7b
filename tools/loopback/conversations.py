"""Places where members use the bot from their own account, though the bot is not there."""

from dataclasses import dataclass, field

import discord

from tools.loopback import payloads
from tools.loopback.payloads import Json

_ON_A_SERVER, _ELSEWHERE = 0, 2  # an interaction's context
_DIRECT, _GROUP = 1, 3  # a channel's type


@dataclass(slots=True)
class Conversation:
    """Two friends' direct messages, a group, or a channel of a server that the bot is not on."""

    installer_id: int
    server_id: int | None = None
    is_group: bool = False
    moderators: set[int] = field(default_factory=set)
    muted: set[int] = field(default_factory=set)  # Discord makes their answers private
    # These may not attach files or embed links, so an answer with either is made private.
    text_only: set[int] = field(default_factory=set)

    def place_of(self, channel_id: int, author_id: int) -> Json:
        """The fields that tell an interaction's place and author."""
        fields: Json = {
            "authorizing_integration_owners": {"1": str(self.installer_id)},
            "app_permissions": str(discord.Permissions(embed_links=True, attach_files=True).value),
        }
        if not self.server_id:
            channel = {"id": str(channel_id), "type": _GROUP if self.is_group else _DIRECT}
            channel |= {"owner_id": str(self.installer_id), "recipients": []}
            user = payloads.user(author_id)
            return fields | {"context": _ELSEWHERE, "channel": channel, "user": user}
        allowed = discord.Permissions(manage_messages=author_id in self.moderators)
        allowed.send_messages = allowed.use_external_apps = author_id not in self.muted
        allowed.attach_files = allowed.embed_links = author_id not in self.text_only
        return fields | {
            "context": _ON_A_SERVER,
            "guild_id": str(self.server_id),
            "guild": {"id": str(self.server_id), "locale": "de", "features": []},
            "guild_locale": "de",
            "channel": payloads.channel(channel_id, self.server_id),
            "member": payloads.member(author_id) | {"permissions": str(allowed.value)},
        }
