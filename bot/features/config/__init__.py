"""`!config`, which shows and changes the settings that the features declare."""
