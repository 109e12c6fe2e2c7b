help-unknown = I have no help on { $quote }. Name a command: { $games }, for example.
help-without-chat = I do not read messages here: use the `/` commands or the buttons, or mention me.

# Each game's pitch stands above this.
overview-help-title = Récré: games for the whole channel
overview-help =
    🌊 `{ $p }sub` with your file: the answers to Advent of Code, 2015 to 2024.

    📅 `{ $p }daily`: the word and the bomb of the day, in private.
    🏆 `{ $p }match`: five rounds and a podium.
    🏅 `{ $p }scores`, `{ $p }profile`, `{ $p }replay`, `{ $p }stop`
    ⚙️ `{ $p }config`, `{ $p }words`, `{ $p }exclude`, `{ $p }forgetme`

    To learn more: `{ $p }help hangman`, or any other command. Each also works with `/`.

scores-help-title = Scores and past rounds
scores-help =
    `{ $p }scores`: the ranking; add { $games }, `daily`, `week` or `month`
    `{ $p }scores last month`: who won the month that has ended
    `{ $p }profile`: your points, wins, streak and accuracy, or those of the member you name
    `{ $p }stop`: ends the live round and shows its secret, if you started it or are a moderator
    `{ $p }replay`: the last round beside the solver’s choices; attach its file to see it again later
    `{ $p }forgetme`: erases your scores and makes your moves anonymous, everywhere
    `{ $p }reset-scores`: clears one member’s points or everyone’s, if you manage the server

    By default, you take at most 50 points a day, and the daily comes on top. These earn nothing: solo rounds, chosen words, lists under 50 words, hunts ended by `{ $p }solve`, and direct messages.

admin-help-title = The server’s settings
admin-help =
    These need Manage Server.

    `{ $p }config`: shows the language, prefix, time zone, game channels, announcements and the other settings
    `{ $p }config language fr`: changes a setting
    `{ $p }config announcements #games`: the daily at 8:00, and the month’s podium
    `{ $p }config cap 80`: the points that a member can take in a day
    `{ $p }config channels #games`: games are played only there
    `{ $p }help words`: word lists and banned words
    `{ $p }help exclude`: moderation
