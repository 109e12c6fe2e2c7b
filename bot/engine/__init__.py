"""Live rounds: their seats, order, commit and expiry. No Discord, and no game."""
