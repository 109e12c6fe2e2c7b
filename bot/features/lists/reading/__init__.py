"""Reading a list of words, however it was typed or saved. It runs in a worker."""
