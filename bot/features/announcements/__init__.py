"""The daily posts that a manager has asked for."""
