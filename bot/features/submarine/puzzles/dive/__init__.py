"""Days 1 and 2 of 2021, the submarine's own puzzles, which it reads line by line."""
