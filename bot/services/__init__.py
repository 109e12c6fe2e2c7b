"""What every feature is given, and what it gives back."""
