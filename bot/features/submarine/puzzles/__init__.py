"""Recognises, solves and checks an input. It knows no Discord, so that it can run in a worker."""
