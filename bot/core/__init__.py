"""The words that every part shares. No Discord, no SQL, and no game."""
