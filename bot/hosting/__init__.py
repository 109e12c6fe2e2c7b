"""What the `recre` command does for an operator: run the bot, check it, and back it up."""
