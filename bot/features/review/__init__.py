"""A finished round, move by move, and its replay file."""
