match-title = Match
match-round = Round { $number } of { $length }
match-standings = **Match standings**
match-podium = 🏆 **Match podium**
match-nobody = Nobody has scored.
match-next = ⏱️ The next round starts in { $seconds } seconds.
match-unranked = This round counts for the match, but not for the server’s ranking.
match-stopped = 🛑 Match stopped.
match-again = New match
match-reserved = A match is being played here, and its next round is coming. `{ $p }stop` ends it.
match-length = A match has { $shortest } to { $longest } rounds. For example: `{ $p }match 10 animals`.
match-one-game = A match is of one game. For example: `{ $p }match 3 batman 40 60 14`.
match-options = I don’t understand these options, and no list on this server has that name. Give the number of rounds, the game, then its options: `{ $p }match 10 animals` or `{ $p }match 3 batman 40 60 14`.
match-not-repeatable = A match is for the whole channel, with no solo and no chosen word. For example: `{ $p }match 10 animals`.
match-help-title = Matches
match-help =
    `{ $p }match` plays five rounds of hangman in a row, with standings after each and a podium at the end.
    `{ $p }match 10 animals`: 2 to 20 rounds, with the game’s options or a list’s name
    `{ $p }match 3 batman 40 60 14`: a match of bomb hunts
    `{ $p }stop` ends it, and so does a round that nobody plays.
