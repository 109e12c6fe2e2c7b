"""Keeping a member out of a server's games for a while."""
