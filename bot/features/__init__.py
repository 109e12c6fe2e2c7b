"""The features around the games. Each has a folder, whose `feature.py` lists all that it does.

A folder's `__init__.py` imports nothing, so that a worker can load one file without the bot.
"""
