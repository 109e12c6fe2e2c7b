"""What the bot may do in a channel."""

import discord

# What the bot assumes in a direct message, or in a channel that is not cached.
_ASSUMED = discord.Permissions(
    view_channel=True, send_messages=True, embed_links=True, attach_files=True
)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def account_link(application_id: int) -> str:
    """With this link, a person adds the bot to their own account."""
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"


def bot_permissions(channel: object) -> discord.Permissions:
    """Checked before each request, since too many refused ones get the bot's address banned."""
    if isinstance(channel, discord.Thread) and channel.parent and channel.guild.me:
        allowed = channel.permissions_for(channel.guild.me)
        is_open = not channel.locked or allowed.manage_threads
        allowed.send_messages = allowed.send_messages_in_threads and is_open
        return allowed
    if isinstance(channel, discord.abc.GuildChannel) and channel.guild.me:
        allowed = channel.permissions_for(channel.guild.me)
        allowed.send_messages &= not lacks_connect(channel)
        return allowed
    return discord.Permissions(_ASSUMED.value)


def lacks_connect(channel: object) -> bool:
    """A voice channel's chat is closed to a bot that could not join it."""
    if not isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return False
    return not channel.permissions_for(channel.guild.me).connect


def is_rich(permissions: discord.Permissions) -> bool:
    return permissions.embed_links and permissions.attach_files
