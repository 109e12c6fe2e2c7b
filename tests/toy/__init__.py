"""A third game, plugged into the real bot from outside. docs/architecture.md walks through it."""
