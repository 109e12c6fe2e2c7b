help-without-chat = I do not read messages here: use the `/` commands or the buttons, or mention me.

# Each game's pitch stands above this.
overview-help-title = Récré: games for the whole channel
overview-help =
    🌊 `{ $p }sub` with your file: the answers to Advent of Code for past events.

    📅 `{ $p }daily`: the word and the bomb of the day, in private.
    🏆 `{ $p }match`: five rounds and a podium.
    🏅 `{ $p }scores`, `{ $p }profile`, `{ $p }replay`, `{ $p }stop`, `{ $p }forgetme`
overview-help-away =
    🤫 `{ $p }hangman secret`: choose a word, which the others have a day to guess. I keep your score.
    🌊 `{ $p }sub` with your file: the answers to Advent of Code for past events.

    `{ $p }stop` ends your round, `{ $p }replay` goes through the last one, and `{ $p }forgetme` erases your data.
help-for =
    .managers = `{ $p }config`, `{ $p }words`
    .moderators = `{ $p }exclude`
help-more = To learn more: `{ $p }help hangman`, or any other command.{ $chat ->
        [no] { "" }
       *[yes] { " " }Each command also works with `/`.
    }
help-needs-server = This topic works only on a server that I have been invited to.
    .partly = Rankings and profiles exist only on a server that I have been invited to. Here you have `{ $p }replay`, `{ $p }stop` and `{ $p }forgetme`.

## Slash commands

slash-help = help
    .about = Learn how to play
    .topic = topic
    .topic-about = The game or subject that you want to know about
slash-examples-help =
    help batman → help topic:batman
    help exclude → help topic:moderation
    help hangman → help topic:hangman
    help words → help topic:lists
    help scores → help topic:scores
