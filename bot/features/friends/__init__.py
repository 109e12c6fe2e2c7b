"""The score that friends keep in a conversation, as they choose words for each other."""
