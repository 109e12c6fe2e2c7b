"""What stands around the games: a folder each, whose `feature.py` says all that it does.

A folder's `__init__.py` imports nothing, so that a worker can load one file without the bot.
"""
