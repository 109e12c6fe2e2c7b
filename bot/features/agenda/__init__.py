"""What is due is a row, so that it outlives a restart."""
