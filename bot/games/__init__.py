"""Each game has a folder, with its rules, options, solver, board and pictures."""
