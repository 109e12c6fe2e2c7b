period =
    .week = this week
    .month = this month
    .total = all time
    .last-week = last week
    .last-month = last month
scores-title = Ranking
scores-line = { $place } { $name } · { $points ->
        [one] **{ $points }** point
       *[other] **{ $points }** points
    }
scores-own = { $name }, you are no. { $rank } with { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
scores-own-none = { $name }, you have no points in this ranking yet.
scores-empty = Nobody has any points yet. Be the first with `{ $p }{ $command }`!
scores-page = Page { $page } of { $pages }
scores-unknown-option = I don’t understand { $quote }. You can give a game ({ $games }), `daily`, `week`, `month`, `last` or `total`. For example: `{ $p }scores hangman week`.
scores-conflict = One game and one period at a time. For example: `{ $p }scores hangman week`.
scores-last-what = Last week, or last month? For example: `{ $p }scores last month`.
scores-was-empty = Nobody scored in that period.
page-previous = Previous
page-next = Next
podium-title = { $month } podium
podium-closing = Well played! A new month begins, and everyone starts from zero: `{ $p }scores month`.
reset-all-prompt = Clear **everyone’s** points on this server, months won included? This cannot be undone.
reset-member-prompt = Clear the points of **{ $name }** on this server, months won included? This cannot be undone.
reset-button = Clear the points
reset-nothing = That member has no points on this server, and has not played here lately.
reset-later = My database is unavailable. Your request is saved, and I will finish clearing those points as soon as I can.
reset-done =
    .all = Done: the ranking starts again from zero.
    .member = Done: the points of { $member } have been cleared.
points-capped = ℹ️ Daily cap reached: a member can earn { $cap } points a day, plus the daily challenge. `{ $p }config cap 0` removes it.

## Profiles

profile-title = Profile
profile =
    👤 **{ $name }**
    🏅 Points: **{ $points }** ({ $by_game })
profile-rounds =
    🎲 Rounds: **{ $rounds }**
    🏆 Wins: **{ $wins }**
    🔥 Winning streak: **{ $streak }** (best: { $best })
    🎯 Accuracy: **{ $accuracy }%** ({ $good } of { $moves })
profile-months = 👑 Months won: **{ $count }** ({ $months })
profile-none = This profile is still empty: it fills up at the end of a round that earns points.
member-unknown = No player on this server is called { $quote }. Mention one member with `@`, or give their id.
member-shared = Several players are called { $quote }. Mention the right one with `@`, or give their id.

## Settings

setting-cap = cap
    .about = The most points a member can earn a day, not counting the daily challenge; 0 for no cap
    .example = 80
    .line = Points cap: { $value ->
            [0] **none**
            [one] **{ $value } point** a day for each member
           *[other] **{ $value } points** a day for each member
        }
    .bad = The cap must be between 1 and 10,000 points a day, or 0 for none.

## Help

scores-help-title = Scores and past rounds
scores-help =
    `{ $p }scores`: the ranking; add { $games }, `daily`, `week` or `month`
    `{ $p }scores last month`: who won the month that has ended
    `{ $p }profile`: your points, wins, streak and accuracy, or those of the member you name
    `{ $p }stop`: ends the live round and shows its secret, if you started it or are a moderator
    `{ $p }replay`: the last round beside the solver’s choices; attach its file to see it again later
    `{ $p }forgetme`: erases your scores and makes your moves anonymous, everywhere
    `{ $p }reset-scores`: clears one member’s points or everyone’s, if you manage the server

    In hangman: a point for each blank filled in, one off for each miss, a bonus for a win, and 2 more for naming the word with three blanks left. Unless you are alone in your own round, three misses in a row mean letting the others play.

    By default, you can earn up to 50 points a day, and the daily comes on top. These earn nothing: solo rounds, chosen words, lists under 50 words, hunts ended by `{ $p }solve`, and direct messages.

## Slash commands

slash-scores = scores
    .about = Show the server’s ranking
    .game = game
    .game-about = A single game
    .period = period
    .period-about = The period to count
slash-profile = profile
    .about = Show a member’s stats
    .member = member
    .member-about = You, by default
slash-reset = reset-scores
    .about = Clear one member’s points, or the whole ranking
    .member = member
    .member-about = Everyone, by default
slash-examples-ranking =
    config cap 0 → config cap:0
    config cap 80 → config cap:80
    scores daily → scores game:Daily
    scores hangman week → scores game:Hangman period:week
    scores last month → scores period:last month
    scores month → scores period:this month
    scores reset → reset-scores
