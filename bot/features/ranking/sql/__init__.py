"""The ranking's tables."""
