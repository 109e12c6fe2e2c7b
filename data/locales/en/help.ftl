help-title =
    .overview = Récré: games for the whole channel
    .hangman = Hangman
    .hunt = Batman: the bomb hunt
    .submarine = The Advent of Code submarine
    .scores = Scores and past rounds
    .admin = The server’s settings and words
help-unknown = I have no help on { $quote }. Try `{ $p }help hangman`, `batman`, `sub`, `scores` or `config`.
help-without-chat = I do not read messages here: use the `/` commands or the buttons, or mention me.
help =
    .overview =
        🪢 `{ $p }hangman`: guess a word, letter by letter.
        🦇 `{ $p }batman 40 60 14`: find the bomb in 14 jumps. `{ $p }solve` shows how.
        🌊 `{ $p }sub` with your file: the answers to Advent of Code 2021, days 1 and 2.

        🏅 `{ $p }scores`, `{ $p }profile`: the ranking and your own stats.
        🎞️ `{ $p }replay`: the last round, move by move. `{ $p }stop` ends the live one.
        ⚙️ `{ $p }config`, `{ $p }words`: the server’s settings. `{ $p }forgetme` erases your data.

        To learn more: `{ $p }help hangman`, `batman`, `sub`, `scores` or `config`. Every command also works with `/`.
    .hangman =
        Type `{ $p }hangman`, then a letter, such as `e`, or the whole word. The whole channel plays, and the seventh miss loses. Accents are optional, and a letter tried before costs nothing.

        `{ $p }hangman animals easy`: a theme, a difficulty (`easy`, `medium`, `hard`) or both
        `{ $p }hangman secret`: you choose the word, in private
        `{ $p }hangman server`: a word from the server’s list
        `{ $p }hangman evil`: I dodge your letters for as long as I can
        `{ $p }hangman bot pencil`: I do the guessing
        `{ $p }guess pencil`: a guess that always counts
        `{ $p }hint`: a letter, for one try

        Themes: { $themes }.
        A point for each blank filled in, one off for each miss, and a bonus for a win. In a shared round, three misses in a row mean letting the others play.
    .hunt =
        A bomb is hidden behind a window. Type a column and a row, such as `12 30`: Batman jumps there and I say which way to look, such as **DR** ↘️ down and right. Window (0, 0) is at the top left.

        `{ $p }batman 40 60 14`: width, height and number of jumps; add `6 6` to choose the start
        `{ $p }batman expert`: without showing the possible zone
        `{ $p }batman warm`: only “warmer” or “colder”
        `{ $p }jump 12 30`: a jump, as a command
        `{ $p }solve`: I solve the live hunt (which ends it) or the last one
        `{ $p }solve 40 60 14 6 6 38 38`: I solve a building of your choice; try `simple` and `warm` too

        Par is the number of jumps that is always enough, if you aim for the middle of the zone. A win’s points go to those who narrowed the search.
    .submarine =
        Attach your Advent of Code 2021 input to `{ $p }sub`: day 2 (`forward 5`, `down 3`, `up 1`) or day 1 (one number a line). I give both answers under spoilers, with a chart of the dive.

        `{ $p }sub forward 5 down 5 forward 8`: pasted text works too, and so does replying to a message
        `{ $p }sub verify 150 900`: right, too high or too low, and nothing else
        `{ $p }sub ignore`: skips unreadable lines instead of refusing

        Up to 5 files and 10 MiB a message. I keep nothing.
    .scores =
        `{ $p }scores`: the ranking; add `hangman` or `batman`, `week` or `month`
        `{ $p }profile`: your points, wins, streak and accuracy, or those of the member you mention
        `{ $p }replay`: the last round beside the solver’s choices; attach its file to see it again later
        `{ $p }forgetme`: erases your scores and makes your moves anonymous, everywhere

        These earn nothing: chosen words, lists under 50 words, hunts ended by `{ $p }solve`, and direct messages.
    .admin =
        These need Manage Server.

        `{ $p }config`: shows the language, prefix, time zone, game channels, idle timeout and word length
        `{ $p }config language fr`: changes a setting
        `{ $p }words add pencil satchel`: fills the list for `{ $p }hangman server`; you can also attach a text or CSV file (5,000 words at most)
        `{ $p }words remove pencil`, `{ $p }words list`: manages that list
        `{ $p }words ban war`, `{ $p }words unban war`: keeps a dictionary word out, or lets it back in
