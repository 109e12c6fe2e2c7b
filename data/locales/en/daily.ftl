daily-title = Daily
daily-command = daily
daily-card-title = Daily challenge · { $month } { $day }
daily-how = The **Word of the day** and the **Bomb of the day** are the same for everyone. Play them in private before midnight.
daily-puzzle =
    .hangman = Word of the day
    .hunt = Bomb of the day
daily-line = { $name } { $squares } **{ $points }**
daily-button = Daily challenge
daily-winners = 👑 { $names } { $count ->
        [one] won
       *[other] tied
    } with { $points } points!
daily-players = { $count ->
        [one] One person played yesterday.
       *[other] { $count } people played yesterday.
    }
daily-yesterday = 💣 { $bomb } and 🪢 { $word } were yesterday’s answers.
daily-server-streak = 🔥 Server streak: { $days ->
        [one] **{ $days } day**
       *[other] **{ $days } days**
    }
daily-result = { $squares } · { $points ->
        [one] **{ $points }** point
       *[other] **{ $points }** points
    }
daily-streak = 📅 Daily streak: { $days ->
        [one] **{ $days } day**
       *[other] **{ $days } days**
    } (best: { $best })
daily-cleared = Your points were cleared during this try, so it earns none.
daily-tomorrow = Shh, no spoilers! { $next }
daily-day-over = 🌙 That day is over. A new challenge is waiting: tap a button on the card, or type `{ $p }daily`.
daily-already-tried = You have already played this challenge. { $next }
daily-next = A new challenge comes at midnight.
daily-next-later = The time zone has changed: a new challenge comes in { $hours } h.
daily-ended-by-timezone = ⚠️ It is already past midnight in this time zone: the daily challenge is over, unfinished tries included, and the next one is open. Nobody loses their streak.
daily-prolonged-by-timezone = ⚠️ The current challenge is ahead of this time zone: it will last more than a day, so that nobody plays it twice.
daily-no-word = No word is left for the challenge: all are banned. `{ $p }words unban war` lets one back in.
daily-usage = The challenge has no options: type `{ $p }daily`. Its ranking is `{ $p }scores daily`.

## Reminders

reminder-button = Remind me
reminder-on = 🔔 Got it. On days when you have not played the challenge in { $link }, I will message you here at { $hour }:00, server time.
reminder-sent = 🔔 Got it: I have sent you a direct message.
reminder-closed = I cannot message you, because your direct messages are closed. Allow them in this server’s privacy settings, then tap **Remind me** again.
reminder-failed = Discord is not letting me message you just now, so no reminder is set. Try again in a few minutes.
reminder = 🔔 Today’s challenge is open until midnight in { $link }
reminder-streak = Win to keep your **{ $days }-day** streak going!
reminder-last = If you do not play, this is the last reminder.
reminder-stop = Stop reminders
reminder-off = 🔕 I will send you no more reminders for that server.

## Help

daily-help-title = The daily challenge
daily-help =
    `{ $p }daily` shows the day’s card: one word and one bomb, the same for the whole server. Everyone plays them in private, once, and can come back to them until midnight.

    The word is worth 2 points for each try left. The bomb, a warmer/colder hunt, is worth 6 at par, 2 more for each jump under and 2 less for each over (from 2 to 14). One win a day keeps your streak going. After a try, **Remind me** gets you a message at 20:00 on days when you have not played.

    `{ $p }scores daily`: the challenge’s ranking
    `{ $p }config announcements #games`: the card arrives there at 8:00 each day

## Slash commands

slash-daily = daily
    .about = Show the daily challenge: a word and a bomb, played in private
