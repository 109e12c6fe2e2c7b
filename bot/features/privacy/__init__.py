"""Erasing a member who asks, and a server that has removed the bot."""
