# Every message may use $p, the prefix, and $chat, which is no without the Message Content intent.
# An example with arguments needs its line in a message named slash-examples-….
# $name and $quote arrive ready to be shown.

someone = someone
and-more = and { $count } more
day-and-time = { $month } { $day }, { $year } at { $time }
hello = Hello! Type `{ $p }hangman` to play, or `{ $p }help` to see everything.

## Rounds

ending =
    .won = 🎉 You win!
    .lost = 💀 You lose!
    .stopped = 🛑 Round stopped.
    .expired = ⌛ Time is up: nobody was playing.
    .solved = 🤖 The solver took over.
points = 🏅 Points: { $gains }
points-cut = { $worth } ({ $counted ->
        [0] not counted
       *[other] { $counted } counted
    })
no-points = This round earns no points.
more-free-moves = … and { $count ->
        [one] { $count } more move that costs nothing.
       *[other] { $count } more moves that cost nothing.
    }
play-again = Play again
round-over = That round is over. Start another with `{ $p }{ $command }`.
round-gone = That round is over, and I no longer have it. Give your command again to start another.
board-refused = Discord refused to show the board, perhaps because of this server’s AutoMod. No move is lost.
board-made-private = 👁️ Only you can see this round. { made-private-why } To play with others, go to a direct message or a group.
    .for-a-guest = 👁️ Only you can see this board. { made-private-why } Your moves still count.
made-private-why = Discord made my answer private, which may be due to your permissions here, to slow mode or to AutoMod.
control-unknown = That button no longer does anything. Type `{ $p }help` to see what I can do.
prompt-expired = That request is over { $minutes } minutes old, so I erased nothing. Give the command again.
wait-your-turn = ✋ { $name }, three bad moves in a row: this one does not count. Let someone else play, or wait { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }.
unknown-game = I don’t know the game { $quote }. Try { $games }.
solo-over = That round is already over, or has expired. To play, go back to the channel’s button or give your command again.

## Files

file-empty = There is nothing to read: it is empty.
file-not-text = I can’t find any text in this file: it may be a picture or an archive. Send a `.txt` or `.csv` file, or paste its text.
file-document = I don’t read Word, PDF or similar documents. Paste its text after the command, or save it as `.txt`.
file-workbook = This is a workbook. Save its sheet as `.csv`, or paste its cells after the command.
file-anki = This is an Anki package, which I cannot open. In Anki, choose File > Export, then “Notes in Plain Text (.txt)”, and send me that file.
file-web-page = This is a web page (HTML). Paste only its text after the command, or into a `.txt` file.
file-too-large = This file is too large: { $kibibytes } KiB at most.
file-not-downloaded = I could not download this file. Please send it again.
reply-unreadable = I cannot read the message that you are replying to. Attach the file to your command instead.
job-too-heavy = This job needs more than { $seconds } seconds or too much memory, or it failed, so I stopped it. Try something smaller.
job-too-many = Several of your jobs are already waiting. Wait for their answers, then ask again.

## Trouble

channel-closed = Discord keeps me from writing in { $channel }, so there is no round. In a private thread, add me with a mention; in a voice channel, I need Connect.
server-only = This only works on a server that I have been invited to.
managers-only = You need Manage Server for this.
moderators-only = You need Manage Messages on the whole server for this.
slow-down = 🐢 Easy! I am ignoring your commands for { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }. Your moves still count.
store-busy = ⚠️ { $name }, my database is unavailable, so nothing was saved. Try again in a moment.
restarting = I am restarting. Try again in a minute.
uploads-limited = ⚠️ Discord takes no files on this server for now. Ask again in ten minutes.
unexpected-error = ⚠️ Something went wrong on my side. Try again in a moment.
