number-title = Number
number-command = number
number-no-round = There is no number to guess here.
number-pitch = 🔢 `{ $p }number`: guess a number.
number-help-title = The mystery number
number-help = Type `{ $p }number 100`, then numbers: I answer “higher” or “lower”.
slash-number = number
    .about = Guess a number

number-usage = Give the highest possible number: `{ $p }number 100`.
number-how = Type a number.
number-secret = It was { $secret }.
number-answer =
    .higher = higher
    .lower = lower
    .right = right
