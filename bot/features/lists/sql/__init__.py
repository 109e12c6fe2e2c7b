"""The lists' tables."""
