sub-title =
    .day1 = Advent of Code 2021, day 1: Sonar Sweep
    .day2 = Advent of Code 2021, day 2: Dive!
sub-answer = Part { $part }: { $answer }
sub-final = At the end: ||position { $position }, depth { $aim } in part 1; depth { $depth } and aim { $aim } in part 2||
sub-verdict =
    .right = ✅ Part { $part }: right!
    .high = 🔺 Part { $part }: too high.
    .low = 🔻 Part { $part }: too low.
sub-lines-read = { $count ->
        [one] { $count } line read
       *[other] { $count } lines read
    }
sub-titles-skipped = Heading skipped: { $titles }
sub-skipped = ⚠️ { $count ->
        [one] { $count } unreadable line skipped
       *[other] { $count } unreadable lines skipped
    }, which may make the answers wrong:
sub-skipped-line = line { $line }: { $quote }
sub-alt =
    .day1 = The sea floor, reading after reading, with depth downward.
    .day2 = The submarine’s course in each part: position to the right, depth downward.

# The chart's font has no accents.
chart =
    .depth = depth
    .position = position
    .reading = reading
    .floor = Sea floor
chart-part = Part { $part }

## Refusals

sub-refused = 🚫 No answer for this text.
sub-refused-file = 🚫 No answer for { $file }.
sub-no-input = Attach your file to `{ $p }sub`, or paste its text: `{ $p }sub forward 5 down 5 forward 8`{ by-reply }.
by-reply = { $chat ->
        [no] { "" }
       *[yes] ; you can also reply to a message that holds it
    }
sub-too-many-files = I read at most { $most } files a message.
sub-too-large = That is too large: I read at most { $mebibytes } MiB a message. A real input is about 8 KiB.
sub-unknown-option = I don’t know the option { $quote }. Try `{ $p }sub ignore` or `{ $p }sub verify 150 900`.
sub-ambiguous-number = I cannot tell whether { $quote } is part of the data. Attach the data as a file, or paste it in a code block.
sub-verify-usage = To check, give one or two answers, in digits without spaces, and attach your file. For example: `{ $p }sub verify 150 900`.
sub-logged-out = This is an error message from Advent of Code, not your input: you must be logged in to the site to download it.
sub-too-early = This is an error message from Advent of Code, not your input: the puzzle had not unlocked yet. Download it again.
sub-not-found = This is the site’s 404 error, not your input. Check the address and download it again.
sub-source-code = This looks like source code: { $quote }. Send the input alone, without the program around it.
sub-other-puzzle = This looks like another puzzle’s input: it starts with { $quote }. I solve 2021’s day 1 (one number a line) and day 2 (`forward 5`).
sub-number-list = The line { $quote } is a row of comma-separated numbers, so this is probably another puzzle. Day 1 has one number a line.
sub-nothing-read = I find no readable line in it. I expect commands such as `forward 5`, or one number a line.
sub-too-many-skipped = More than { $most } lines are unreadable, so this is probably not the right file.
sub-one-number = There is only one number, so nothing to compare. To check an answer, attach your file to `{ $p }sub verify 150`.

line-advice = Fix it, or skip it with `{ $p }sub ignore`.
line-misspelt = Line { $line }: { $quote }. The command is misspelt: you probably meant `{ $order }`, as in `{ $fix }`. { line-advice }
line-no-value = Line { $line }: { $quote }. Its value is missing, as in `{ $fix }`; the file may have been cut. { line-advice }
line-cut = Line { $line }: { $quote }. The file seems cut in the middle of a command such as `{ $fix }`: download it again.
line-fraction = Line { $line }: { $quote }. The value must be a whole number, with no point or comma. { line-advice }
line-too-many-digits = Line { $line }: { $quote }. A value has at most { $most } digits. { line-advice }
line-number-list = Line { $line }: { $quote }. These numbers are comma-separated, but there must be one a line. { line-advice }
line-mixed = Line { $line }: { $quote }. It is not like the other lines: commands and bare numbers are mixed. { line-advice }
line-too-long = Line { $line }: { $quote }. It is far too long: there must be one command or one number a line.
line-unreadable = Line { $line }: { $quote }. I expect a command and its value, such as `{ $fix }`, or a bare number for day 1. { line-advice }

## Help

submarine-help-title = The Advent of Code submarine
submarine-help =
    Attach your Advent of Code 2021 input to `{ $p }sub`: day 2 (`forward 5`, `down 3`, `up 1`) or day 1 (one number a line). I give both answers under spoilers, with a chart of the dive.

    `{ $p }sub forward 5 down 5 forward 8`: pasted text works too{ by-reply }
    `{ $p }sub verify 150 900`: right, too high or too low, and nothing else
    `{ $p }sub ignore`: skips unreadable lines instead of refusing

    Up to 5 files and 10 MiB a message. I keep nothing.
