"""State in, message out: translated text, inert controls and pictures."""
