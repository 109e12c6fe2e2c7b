"""The tables of practice and of results."""
