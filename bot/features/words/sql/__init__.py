"""The tables of the dictionary and of the lists."""
