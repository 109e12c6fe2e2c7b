hangman-title = Hangman
hangman-command = hangman
hangman-no-round = No hangman round is live here. Start one with `{ $p }hangman`.

# One word for each of the seven misses.
gallows-phrase = THE ROPE IS READY… YOU ARE… HANGED

tier =
    .easy = easy
    .medium = medium
    .hard = hard
theme =
    .animals = animals
    .food = food
    .nature = nature
    .sports = sports
    .body = body
    .jobs = jobs
    .house = house
    .transport = transport
    .arts = arts
    .computing = computing
themes = `{ theme.animals }`, `{ theme.food }`, `{ theme.nature }`, `{ theme.sports }`, `{ theme.body }`, `{ theme.jobs }`, `{ theme.house }`, `{ theme.transport }`, `{ theme.arts }`, `{ theme.computing }`
hangman-mode =
    .server = server’s words
    .secret = secret word
    .evil = evil

## The board

word-class =
    .noun = Noun
    .adjective = Adjective
    .verb = Verb
hangman-status = { $letters } letters · { $tries ->
        [0] no tries left
        [one] **last try**
       *[other] **{ $tries }** tries left
    }
hangman-missed = Missed: { $missed }
hangman-how = Everyone plays: { $chat ->
        [no] tap a letter below.
       *[yes] tap or type a letter.
    }
hangman-bare-words = A wrong word counts only if it fits the board, once two letters are showing. `{ $p }guess` always counts.
hangman-managers-see = The server’s managers will see your result.
hangman-clue = 💬 { $clue }
hangman-other-language = 🇫🇷 This word is French: it was drawn before the language changed.
hangman-how-private = Only you can see this round: tap a letter.
hangman-chosen-by = 🤫 Word chosen by { $name }
hangman-dodging = 😈 I have not picked a word: I am dodging among those that I drew for this round.
hangman-word = The word was { $word }.
hangman-word-kept = With no guess made, the word stays secret, and its author can set it again.
hangman-word-erased = The word was erased with its author’s data.
guess-hit = ✅ { $name }: **{ $guess }**, { $places ->
        [one] once
        [2] twice
       *[other] { $places } times
    }
guess-word = ✅ { $name } finds the word!
guess-miss = ❌ { $name }: **{ $guess }**, a miss
guess-hint = 💡 { $name } trades a try for a hint: **{ $guess }**
guess-repeat = 🔁 { $name }: **{ $guess }** was already tried, no penalty
spoiler-not-deleted = ⚠️ I could not delete the message that hides the word, so no peeking! I need Manage Messages for that.
gallows-alt = { $misses ->
        [0] A hill at night, with no gallows yet.
        [7] The finished gallows, with its hanged man.
       *[other] The gallows, at stage { $misses } of 7.
    }
gallows-alt-won = The little man, free, cheers under confetti.

## Controls

word-button = Guess the word
hint-button = Hint
word-example = pencil
word-form = Guess the word
    .label = { $letters } letters (a miss costs a try)
secret-button = Choose the word
secret-form = Set a word to guess
    .label = Your secret word ({ $shortest } to { $longest } letters)
    .clue = A clue for everyone (optional)
secret-ready = 🤫 Your word is ready. If I answered your command in public, anyone could read the word in it. Tap this button to post the board.
    .button = Post the board
    .too-late = A hangman round is already live here, so I did not take that word. This button shows its board, and `{ $p }stop` ends it and reveals its word.
secret-needs-company = It’s just the two of us here. Set your word on a server or in a conversation with a friend, or let me guess it: `{ $p }hangman bot pencil`.
secret-prompt = 🤫 Click to type your word in private. The others will have to guess it.

## The bot's own game

bot-title = Hangman · my turn to guess
bot-start = All I can see is { $pattern } · { $words ->
        [one] { $words } possible word
       *[other] { $words } possible words
    }
bot-words-left = { $words ->
        [one] { $words } word
       *[other] { $words } words
    }
bot-unknown-word = This word is not in my dictionary, so I finished with the commonest letters.
bot-won = 🤖 I found { $word }, { $misses ->
        [0] without a miss
        [one] with a single miss
       *[other] with { $misses } misses
    }!
bot-lost = 💀 Well done, you got me! The word was { $word }.

## Refusals. None may repeat a chosen word.

hangman-unknown-option =
    These are neither my options, nor just the name of one of this server’s lists. Try `{ $p }hangman animals easy`.
    Difficulty: `easy`, `medium`, `hard`. Modes: `solo`, `server`, `secret`, `evil`, `bot`.
    Themes: { themes }.
    One of the server’s lists is played by its name, with no difficulty or theme.
hangman-own-word = To set a word of your own without showing it, click below.
hangman-unknown-theme = I don’t know that theme. Mine are: { themes }.
hangman-conflict = These options do not go together. Choose a difficulty and a theme (`{ $p }hangman animals easy`), or a single mode (`{ $p }hangman evil`).
hangman-solo-chosen = In a solo round, I choose the word. Try `{ $p }hangman solo`.
hangman-bot-needs-word = Give me a word to guess, for example `{ $p }hangman bot pencil`.
word-not-letters = A word is made of letters, with hyphens, apostrophes or spaces if need be, like `yo-yo`.
word-not-latin = I play only with the letters of the Latin alphabet, accents included.
word-length = A word must have { $shortest } to { $longest } letters, like `cat`.{ $longest ->
        [25] { "" }
       *[other] { " " }`{ $p }config length 25` allows more.
    }
word-banned = That word is banned on this server. Choose another; with Manage Server, `{ $p }words unban` lets it back in.
word-banned-outside = That word is banned. Choose another.
guess-banned = That word is banned here: it does not count, and costs nothing.
pool-empty = No word is left for that choice on this server. Try another theme, or plain `{ $p }hangman`.
server-list-empty = This list has no playable word. With Manage Server, `{ $p }words list` says why, and `{ $p }help words` how to fill it.
list-gone = That list no longer exists on this server.
secret-not-used = A hangman round is already live here: keep your word for the next one.
secret-round-is-live = A hangman round is already live here, and `{ $p }hangman` shows its board. You can choose a word once it is over.
secret-not-yours = That button is someone else’s. Type `{ $p }hangman secret` to get your own.
starter-cannot-guess = 🤫 { $name }, you know the word: let the others guess it.
guess-unreadable = Guess a letter or a word, for example `{ $p }guess e` or `{ $p }guess pencil`.
word-form-unreadable = Write a letter or a word, with no digit or symbol, such as `pencil`.
guess-ligature = The sign { $quote } takes two places: guess its letters one at a time, such as `e`.
hint-just-given = A hint has already been given, so I did not charge for a second. For another, tap **Hint** again.
hint-last-try = No hint on the last try: it would lose the round!
hint-last-letter = No hint for the last letter: that one is yours to find!

## The review

hangman-review = For each move: the words still possible, before and after, and the solver’s choice.
review-best = ⭐ Best guess: { $move } by { $name } (#{ $number }), which went from { $before } possible words to { $after }.
review-costliest = 💸 Costliest miss: { $move } by { $name } (#{ $number }), a try that ruled out { $removed ->
        [0] no word
        [one] only one word of { $before }
       *[other] { $removed } words of { $before }
    }. The solver would play { $advice }.
review-rivals = 🔍 The last words that fitted, after move #{ $number }: **{ $word }**, { $rivals }.
hangman-remark = { $move } · { $before } → { $after } { $after ->
        [one] word
       *[other] words
    } · solver: { $advice }

## Help

hangman-pitch = 🪢 `{ $p }hangman`: guess a word, letter by letter.
hangman-help-title = Hangman
hangman-help =
    { $chat ->
        [no] Use `{ $p }hangman`, then pick a letter under the board.
       *[yes] Type `{ $p }hangman`, then a letter, such as `e`, or the whole word.
    } The whole channel plays, and the seventh miss loses. Accents are optional, and a letter tried before costs nothing.

    `{ $p }hangman animals easy`: a theme, a difficulty (`easy`, `medium`, `hard`) or both
    `{ $p }hangman solo`: a private round for each player
    `{ $p }hangman secret`: you choose the word, in private
    `{ $p }hangman evil`: I dodge your letters among words drawn at random
    `{ $p }hangman bot pencil`: I do the guessing
    `{ $p }guess pencil`: a guess that always counts
    `{ $p }hint`: a letter, for one try

    Themes: { themes }.
hangman-help-on-servers =
    `{ $p }hangman server`: a word from the server’s list; another list is played by its name
    Points: `{ $p }help scores`.

## Slash commands

slash-hangman = hangman
    .about = Start a round of hangman for the whole channel
    .tier = difficulty
    .tier-about = How hard the word is
    .theme = theme
    .theme-about = What the word is about
    .mode = mode
    .mode-about = Another way to play
    .word = word
    .word-about = Your word, for the channel or the bot to guess
    .solo = solo
    .solo-about = A round of your own, which nobody else sees
    .list_name = list
    .list_name-about = One of the server’s word lists
hangman-choice =
    .server = server: a word from the server’s list
    .secret = secret: you choose the word
    .evil = evil: the bot dodges
    .bot = bot: the bot guesses your word
slash-guess = guess
    .about = Guess a letter or a word in hangman
    .guess = guess
    .guess-about = A letter or the whole word
slash-hint = hint
    .about = Reveal a letter in hangman, for one try
slash-examples-hangman =
    guess e → guess guess:e
    guess pencil → guess guess:pencil
    hangman animals easy → hangman theme:animals difficulty:easy
    hangman bot pencil → hangman mode:bot word:pencil
    hangman evil → hangman mode:evil
    hangman secret → hangman mode:secret
    hangman server → hangman mode:server
    hangman solo → hangman solo:True
    hangman volcanoes → hangman list:volcanoes
