"""What outlasts a round: a folder each, with its logic and its messages."""
