"""Turns a Reply into a message, and sends it within Discord's limits."""
