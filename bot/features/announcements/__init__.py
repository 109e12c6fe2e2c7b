"""What the bot says unasked, where a manager has asked for that."""
