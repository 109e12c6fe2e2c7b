## Scores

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
page-previous = Previous
page-next = Next
scores-unknown-option = I don’t understand { $quote }. You can give a game ({ $games }), `daily`, `week`, `month`, `last` or `total`. For example: `{ $p }scores hangman week`.
scores-conflict = One game and one period at a time. For example: `{ $p }scores hangman week`.
scores-last-what = Last week, or last month? For example: `{ $p }scores last month`.
scores-was-empty = Nobody scored in that period.
podium-title = The podium of { $month }
podium-closing = Well played! A new month begins, and everyone starts from zero: `{ $p }scores month`.
reset-all-prompt = Clear **everyone’s** points on this server, months won included? This cannot be undone.
reset-member-prompt = Clear the points of **{ $name }** on this server, months won included? This cannot be undone.
reset-button = Clear the points
reset-nothing = That member has no points on this server.
reset-done =
    .all = Done: the ranking starts again from zero.
    .member = Done: the points of { $member } have been cleared.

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
member-unknown = I know nobody called { $quote } among this server’s players. Mention one member with `@`, or give their id.
member-shared = Several players are called { $quote }. Mention the right one with `@`, or give their id.

forget-prompt = { $name }, do you want to erase your scores and take your name off your moves, on every server? This cannot be undone. { $chat ->
        [no] Click below.
       *[yes] Click below, or type `{ $p }forgetme confirm`.
    }
forget-button = Erase everything
forget-only-oneself = `{ $p }forgetme` is typed alone, and erases only your own data. Another member’s points need Manage Server: `{ $p }scores reset`, followed by their name.
forget-not-yours = That button is someone else’s. Type `{ $p }forgetme` to get your own.
forget-done = Done: your scores are erased and your moves are now anonymous. My old messages stay as they are.
forget-later = My database is unavailable. Your request is saved, and I will finish erasing as soon as I can.

## Settings

language =
    .fr = français
    .en = English
config-title = Server settings
config-title-changed = Settings saved
config-card =
    Language: **English** · `{ $p }config language fr`
    Prefix: { $chat ->
        [no] `{ $prefix }`, which is unused: I do not read messages
       *[yes] `{ $prefix }` · `{ $p }config prefix ?`
    }
    Time zone: `{ $timezone }` · `{ $p }config timezone America/Toronto`
    Game channels: { $channels } · `{ $p }config channels #games`
    Idle timeout: **{ $minutes } min** · `{ $p }config idle 15`
    Length: **{ $letters } letters** at most for a chosen word, **{ $list_letters }** in a list · `{ $p }config length 25`
    Announcements: { $announcements } · `{ $p }config announcements #games`
    Ceiling: { $cap ->
        [0] **none**
        [one] **{ $cap } point** a day for each member
       *[other] **{ $cap } points** a day for each member
    } · `{ $p }config cap 80`
config-all-channels = **all**
config-announced = { $channel }, at 8:00
config-no-announcements = **off**
config-challenge-over = ⚠️ It is already past midnight in this time zone: the daily challenge is over, unfinished tries included, and the next one is open. Nobody loses their streak.
config-challenge-longer = ⚠️ The current challenge is ahead of this time zone: it will last more than a day, so that nobody plays it twice.
config-cannot-announce = ⚠️ I cannot write in the announcements channel: it is gone, or I lack View Channel or Send Messages there.
config-unknown = I don’t know the setting { $quote }. Choose `language`, `prefix`, `timezone`, `channels`, `idle`, `length`, `announcements` or `cap`. For example: `{ $p }config language fr`.
config-bad-language = I speak `fr` and `en`. For example: `{ $p }config language fr`.
config-bad-prefix = A prefix has 1 to 5 characters, with no space or backtick, and does not start with `/`, `<`, `@` or `#`. For example: `{ $p }config prefix ?`.
config-bad-timezone = I don’t know that time zone. For example: `{ $p }config timezone Europe/London`.
config-bad-channels = Give 1 to 25 channels of this server, each by its mention or by a name that is its alone, or allow them all: `{ $p }config channels all`.
config-bad-announcements = Give one channel of this server, by its mention or by a name that is its alone: `{ $p }config announcements #games`. To end them: `{ $p }config announcements off`.
config-bad-idle_minutes = The timeout goes from 1 to 1440 minutes. For example: `{ $p }config idle 15`.
config-bad-longest_word = The length goes from 3 to 25 letters. For example: `{ $p }config length 15`.
config-bad-cap = The ceiling goes from 1 to 10,000 points a day, and 0 removes it. For example: `{ $p }config cap 80`.
