"""Playing any game: who may start, move and stop, and where."""
