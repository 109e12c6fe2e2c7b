"""Points, rankings and profiles."""
