"""Builds data/puzzles.jsonl from real Advent of Code inputs. docs/puzzles.md has the method."""
