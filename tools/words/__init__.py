"""Builds the hangman word lists in data/words/. See docs/words.md."""
