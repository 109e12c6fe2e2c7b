"""A member's request, and the way to answer it."""
