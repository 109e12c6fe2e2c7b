"""The daily challenge's tables."""
