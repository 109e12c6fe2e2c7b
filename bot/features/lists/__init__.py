"""A server's own lists of words: importing, undoing, exporting and drawing."""
