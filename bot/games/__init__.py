"""A folder a game, with its rules, options, solver, board and pictures."""
