"""Which word a hangman round gets: the dictionary's, a list's or a member's own."""
