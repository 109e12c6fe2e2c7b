"""`!sub`: from a member's files to their answers. It has no rounds, and stores nothing."""
