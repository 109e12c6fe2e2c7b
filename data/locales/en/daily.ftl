daily-title = Daily
daily-command = daily
daily-card-title = The challenge of { $month } { $day }
daily-how = The same word and the same bomb for the whole server, one try each, until midnight. Tap a button: your round stays private.
daily-puzzle =
    .hangman = Word of the day
    .hunt = Bomb of the day
daily-line = { $name } { $squares } **{ $points }**
daily-nobody = Nobody has finished yet.
daily-newer-card = There is a newer card, with the latest results: { $link }
daily-button = Daily challenge
daily-yesterday = Yesterday’s word was { $word }, and the bomb was at { $bomb }.
daily-result = { $squares } · { $points ->
        [one] **{ $points }** point
       *[other] **{ $points }** points
    }
daily-streak = 📅 Daily streak: { $days ->
        [one] **{ $days } day**
       *[other] **{ $days } days**
    } (best: { $best })
daily-tomorrow = Hush, do not tell the others! { $next }
daily-already-tried = You have already played this challenge. { $next }
daily-next = A new challenge comes at midnight.
daily-next-later = The time zone has changed: a new challenge comes in { $hours } h.
daily-ended-by-timezone = ⚠️ It is already past midnight in this time zone: the daily challenge is over, unfinished tries included, and the next one is open. Nobody loses their streak.
daily-prolonged-by-timezone = ⚠️ The current challenge is ahead of this time zone: it will last more than a day, so that nobody plays it twice.
daily-no-word = No word is left for the challenge: all are banned. `{ $p }words unban war` lets one back in.
daily-usage = The challenge has no options: type `{ $p }daily`. Its ranking is `{ $p }scores daily`.

## Help

daily-help-title = The daily challenge
daily-help =
    `{ $p }daily` shows the day’s card: one word and one bomb, the same for the whole server. Everyone plays them in private, once, and can come back to them until midnight.

    The word is worth 2 points for each try left. The bomb, by warmer and colder, is worth 6 at par, 2 more for each jump under and 2 less for each over (from 2 to 14). One win a day grows your streak.

    `{ $p }scores daily`: the challenge’s ranking
    `{ $p }config announcements #games`: the card arrives there at 8:00 each day

## Slash commands

slash-daily = daily
    .about = Show the daily challenge: a word and a bomb, played in private
