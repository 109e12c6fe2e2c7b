"""How words are spelled, compared and masked."""
