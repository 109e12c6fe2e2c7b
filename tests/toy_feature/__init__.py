"""A feature that is plugged in from outside. docs/architecture.md walks through it."""
