"""The shipped words, and drawing one that a server has not had lately."""
