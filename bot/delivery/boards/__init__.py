"""Keeps each round's board up to date, whatever Discord does."""
