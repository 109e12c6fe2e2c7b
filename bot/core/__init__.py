"""The types that every layer shares. Nothing here knows Discord, SQL or any game."""
