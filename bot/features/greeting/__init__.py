"""The one message that the bot posts when it joins a server."""
