"""The submarine of Advent of Code 2021, days 1 and 2."""
