"""The submarine, which solves Advent of Code inputs. It is named after the puzzles of 2021."""
