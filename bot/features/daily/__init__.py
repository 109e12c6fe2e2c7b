"""The daily challenge: one word and one building a server, and one try a member."""
