match-title = Match
match-round = Round { $number } of { $length }
match-standings = **Match standings**
match-podium = 🏆 **Match podium**
match-nobody = Nobody has scored.
match-next = ⏱️ The next round starts in { $seconds } seconds.
match-unranked = This round counts for the match, but not for the server’s ranking.
match-stopped = 🛑 Match stopped.
match-place-button = My place
match-place = You are number **{ $place }** of { $players }, with { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
match-place-none = You have not played in this match.
match-again = New match
match-reserved = A match is being played here, and its next round is coming. `{ $p }stop` ends it.
match-length = A match has { $shortest } to { $longest } rounds. For example: `{ $p }match 10 animals`.
match-one-game = A match uses just one game. For example: `{ $p }match 3 batman 40 60 14`.
match-options = I don’t understand these options, and no list on this server has that name. Give the number of rounds, the game, then its options: `{ $p }match 10 animals` or `{ $p }match 3 batman 40 60 14`.
match-not-repeatable = A match is for the whole channel, with no solo and no chosen word. For example: `{ $p }match 10 animals`.
match-help-title = Matches
match-help =
    `{ $p }match` plays five rounds of hangman in a row, with standings after each and a podium at the end.
    `{ $p }match 10 animals`: 2 to 20 rounds, with the game’s options or a list’s name
    `{ $p }match 3 batman 40 60 14`: a match of bomb hunts
    `{ $p }stop` ends it, and so does a round that nobody plays.

## Slash commands

slash-match = match
    .about = Play several rounds in a row, up to a podium
    .length = rounds
    .length-about = How many rounds (5 by default)
    .game = game
    .game-about = Hangman, by default
    .options = options
    .options-about = The game’s options, such as “animals easy”, “40 60 14” or a list’s name
slash-examples-match =
    match 10 animals → match rounds:10 options:animals
    match 3 batman 40 60 14 → match rounds:3 game:Batman options:40 60 14
