"""Rounds in a row, with standings and a podium."""
