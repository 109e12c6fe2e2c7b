"""The building, as a board and a lesson draw it."""
