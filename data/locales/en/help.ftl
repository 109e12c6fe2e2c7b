help-unknown = I have no help on { $quote }. Name a command: { $games }, for example.
help-without-chat = I do not read messages here: use the `/` commands or the buttons, or mention me.

# Each game's pitch stands above this.
overview-help-title = Récré: games for the whole channel
overview-help =
    🌊 `{ $p }sub` with your file: the answers to Advent of Code 2021, days 1 and 2.

    📅 `{ $p }daily`: the word and the bomb of the day, played in private.
    🏅 `{ $p }scores`, `{ $p }profile`: the ranking and your own stats.
    🎞️ `{ $p }replay`: the last round, move by move. `{ $p }stop` ends the live one.
    ⚙️ `{ $p }config`, `{ $p }words`: the server’s settings. `{ $p }forgetme` erases your data.

    To learn more: `{ $p }help` and a command’s name, such as `{ $p }help hangman`. Every command also works with `/`.

scores-help-title = Scores and past rounds
scores-help =
    `{ $p }scores`: the ranking; add { $games }, `week` or `month`
    `{ $p }profile`: your points, wins, streak and accuracy, or those of the member you mention
    `{ $p }stop`: ends the live round and shows its secret, if you started it or are a moderator
    `{ $p }replay`: the last round beside the solver’s choices; attach its file to see it again later
    `{ $p }forgetme`: erases your scores and makes your moves anonymous, everywhere

    These earn nothing: solo rounds, chosen words, lists under 50 words, hunts ended by `{ $p }solve`, and direct messages.

admin-help-title = The server’s settings
admin-help =
    These need Manage Server.

    `{ $p }config`: shows the language, prefix, time zone, game channels, announcements and the other settings
    `{ $p }config language fr`: changes a setting
    `{ $p }help words`: word lists and banned words
