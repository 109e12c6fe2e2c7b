"""Live rounds, and all else that the bot holds in memory."""
