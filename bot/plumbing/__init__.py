"""What any program needs: background tasks, locks, worker processes, drawing and decoding."""
