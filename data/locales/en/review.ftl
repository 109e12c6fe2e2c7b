replay-title = Move by move
replay-line = #{ $number } { $name }: { $remark }
replay-no-moves = Nobody made a move in this round.
replay-nothing = There is no round to replay here. A live round stays secret, as does a chosen word that nobody guessed at.
replay-damaged = This file is damaged, or is not a Récré round. Attach the `.json` file that `{ $p }replay` gives.
replay-newer = This file comes from a newer version of Récré, so I cannot read it.
replay-impossible = This file describes an impossible round; it has probably been edited.
replay-impossible-move = This file describes an impossible round: its move { $number } breaks the rules.
replay-unreadable = This channel’s last round cannot be read, so I cannot show it.
replay-file-withheld = I leave out this round’s file, since it holds a banned word.

## Slash commands

slash-replay = replay
    .about = Replay the last round beside the solver’s choices
    .game = game
    .game-about = The game to replay
    .file = file
    .file-about = A round’s file
slash-examples-review =
    replay batman → replay game:Batman
    replay hangman → replay game:Hangman
