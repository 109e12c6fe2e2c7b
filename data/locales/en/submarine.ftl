sub-title = Advent of Code { $puzzle }
    .day1 = Advent of Code { $puzzle }: Sonar Sweep
    .day2 = Advent of Code { $puzzle }: Dive!
sub-answer = Part { $part }: { $answer }
sub-puzzle = { $year }, day { $day }
sub-no-such-part = Part { $part }: the last day has none, its star is given for all the others.
sub-part-failed = Part { $part }: I could not solve it.
sub-part-too-slow = Part { $part }: I ran out of time. Another try may work.
# Each follows a warning sign, in a question or above the answers.
sub-doubt =
    .example = This is an example from the puzzle’s text, not a real input: do not submit these answers.
    .size = { $size ->
            [one] { $size } byte
           *[other] { $size } bytes
        }, where real inputs have about { $usual }. { sub-damaged }
    .lines = { $lines ->
            [one] { $lines } line
           *[other] { $lines } lines
        }, where real inputs have { $usual }. { sub-damaged }
    .line = Line { $line }: { $quote }. No real input has such a line. { sub-damaged }
    .last-line = The last line ends sooner than the others: { $quote }. { sub-damaged }
    .shape = This text is not quite like this puzzle’s real inputs. { sub-damaged }
    .spaces = Spaces matter in this puzzle, and the first line may have lost those at its start. Editors and download helpers often strip them, which makes the answers wrong.
    .failed = My solver failed on part { $part }. The fault may be mine, but a cut or edited file does that too, and makes the other answer wrong.
    .short-list = A short list of numbers could come from many puzzles, and I took the likeliest. If it is not yours, name it: `{ $p }sub 2020 day 1`.
    .twin = The inputs of **{ $other }** look the same: check the year and the day.
    .skipped = { $count ->
            [one] { $count } unreadable line skipped
           *[other] { $count } unreadable lines skipped
        }, which may make the answers wrong.
sub-damaged = A cut or edited file gives wrong answers.
sub-reused-file = ↩️ With no file attached, I used the last one: { $file }.
sub-reused-text = ↩️ With no file attached, I used the last text: { $quote }.
sub-one-line = This text is on one line, and I cannot tell whether it has lost its line breaks. Attach the file, or paste it between backticks if it is right as it is.
sub-final = At the end: ||position { $position }, depth { $aim } in part 1; depth { $depth } and aim { $aim } in part 2||
sub-verdict =
    .right = ✅ Part { $part }: right!
    .high = 🔺 Part { $part }: too high.
    .low = 🔻 Part { $part }: too low.
    .wrong = ❌ Part { $part }: wrong.
    .other = ❔ Part { $part }: I get another value.
    .not-a-number = ❌ Part { $part }: the answer is a whole number, written with no space or comma.
    .other-case = 🔠 Part { $part }: those are the right letters, but not in the right case.
sub-number-split = ❔ I read two answers, one for each part. If it is one number, write it with no space.
sub-name-part-2 = If that was your answer to part 2, give it again as in `{ $p }sub part 2 verify 900`.
sub-only-if-whole = This holds for the file as it was sent, so compare its end with the site’s.
sub-ends-with = ends with { $quote }
sub-lines-offer = 🔎 **Line by line** helps you find, in private, where your program goes wrong. Careful: together, its values give the answer away.
sub-lines-button = Line by line
    .second = Line by line, part 2
sub-lines-file = part-{ $part }
sub-lines =
    .sum = For each line of your input, this file gives what it adds to the answer to part { $part }.
    .sonar-1 = For each reading of your input, this file gives 1 if it ends an increase of part { $part }, and 0 if not.
    .sonar-2 = For each reading of your input, this file gives 1 if the sum of three that it ends is an increase (part { $part }), and 0 if not, so the first three give 0.
    .dive-1 = After each command of your input, this file gives the position and the depth in part { $part }.
    .dive-2 = After each command of your input, this file gives the position, the depth and the aim in part { $part }.
sub-lines-example = The first, { $quote }, gives `{ $value }`. Have your program print the same, and look for the first difference.
sub-lines-failed = I cannot break this input down: one of its lines cannot be solved alone, or their values do not make the answer. I would rather give nothing.
sub-lines-read = { $count ->
        [one] { $count } line read
       *[other] { $count } lines read
    }
sub-titles-skipped = Heading skipped: { $titles }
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
sub-unknown-option = I don’t know the option { $quote }: mine are `verify`, `part` and `ignore`. For example: `{ $p }sub verify 150 900`.
sub-ambiguous-number = I cannot tell whether { $quote } is part of the data. Attach the data as a file, or paste it in a code block.
sub-verify-usage = To check, give one or two answers and attach your file: `{ $p }sub verify 150 900`, or `{ $p }sub part 2 verify 900`. A number has no spaces, and a text that has some goes in quotes. To name the puzzle: `{ $p }sub 2020 day 1`.
sub-logged-out = This is an error message from Advent of Code, not your input: you must be logged in to the site to download it.
sub-too-early = This is an error message from Advent of Code, not your input: the puzzle had not unlocked yet. Download it again.
sub-not-found = This is the site’s 404 error, not your input. Check the address and download it again.
sub-source-code = This looks like source code: { $quote }. Send the input alone, without the program around it. If it really is an input, name its puzzle: `{ $p }sub 2020 day 1`.
sub-which = I would rather not guess. Tap your puzzle below, or name it, for example: `{ $p }sub 2020 day 1`.
sub-doubted =
    I read this as an input of **{ $puzzle }**, but I have a doubt.
    { $doubts }
    If your input may be damaged, download it again and attach it untouched. { $count ->
        [one] Otherwise, I can solve it anyway.
       *[other] Otherwise, tap its puzzle below.
    }
sub-solve-anyway = Solve anyway
sub-not-yours = This button is someone else’s. Attach your file to `{ $p }sub` for your own answers.
sub-question-expired = I no longer have that file: I keep it for { $minutes } minutes, and not past a restart. Attach it to `{ $p }sub` again.
sub-no-sweep = These numbers do not look like a sonar sweep. Name their puzzle, for example: `{ $p }sub 2020 day 1`.
sub-mix-up = This input has the shape of **{ $other }**, and not of the puzzle that you named. If it is the right file, tap its puzzle below.
sub-broken-grid = This grid is cut: its last row has { $last } cells, and the others have { $width }. Download your file again.
sub-example-unsolvable = This is an example of **{ $puzzle }**, or as small as one. My solver follows the rules of real inputs, and would give wrong answers here. Attach your real input.
sub-our-fault = Your file does have the shape of **{ $puzzle }**, but my solver failed on it. The fault is mine. If it may have been cut or edited, a new download is still worth a try.
sub-check-unread = You meant to check answers, so I am not showing mine. Give yours again: `{ $p }sub verify 150 900`. To see mine, attach your file to `{ $p }sub`, with no option.
sub-unreadable = I cannot read this as an input of **{ $puzzle }**. Check the year, the day, and that it is your whole file, as the site gives it.
sub-gave-up = The solver crashed or ran past { $seconds } seconds, so I stopped it. Check the year, the day, and that it is your whole file.
sub-needs-newer-python = This is **{ $puzzle }**. To solve it, whoever hosts me needs Python 3.12 or later.
sub-year-unsolved = I solve no puzzle of { $year }: I keep to finished events, up to { $last }.
sub-no-library = This is **{ $puzzle }**, but the `advent-of-code` library, which solves it, is not available on my machine.
sub-far-too-large = This file is over 1 MiB, and no real input is that large.
sub-no-such-puzzle = Advent of Code began in 2015. Its days go from 1 to 25, and from 1 to 12 in 2025. For example: `{ $p }sub 2020 day 1`.
sub-nothing-there = That message has no file and no input text. Choose the one that holds the file.
sub-other-puzzle = I do not recognise this input, which starts with { $quote }. Name its puzzle, for example: `{ $p }sub 2020 day 1`.
sub-number-list = The line { $quote } is a row of comma-separated numbers, while day 1 has one a line. If it is for another puzzle, name it: `{ $p }sub 2020 day 1`.
sub-nothing-read = I find no readable line in it. I expect commands such as `forward 5`, or one number a line.
sub-too-many-skipped = More than { $most } lines are unreadable, so this is probably not the right file.
sub-one-number = There is only one number. If it is an answer, attach your file to `{ $p }sub verify 150`. If it is an input, name its puzzle, as in `{ $p }sub 2020 day 1`.

line-advice = Fix it, or type `{ $p }sub ignore` for me to skip it.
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
    Attach your input to `{ $p }sub`, and I give the answers under spoilers. I recognise the puzzle myself. In doubt, I ask before I answer.

    `{ $p }sub 2020 day 1`: names the puzzle; so does a file called `2020_day01.txt`
    `{ $p }sub part 1`: gives only that part
    `{ $p }sub verify 150 900`: right, wrong, too high or too low, and nothing else
    `{ $p }sub part 2 verify 900`: checks one part; if it is wrong, **Line by line** can often show why
    `{ $p }sub forward 5 down 5 forward 8`: pasted text works too{ by-reply }
    `{ $p }sub ignore`: skips the unreadable lines of 2021’s days 1 and 2

    `/sub`, and **Solve** in a message’s menu, answer in private. { $chat ->
        [no] Up to 10 MiB.
       *[yes] Up to 5 files and 10 MiB a message.
    } I store no input.
sub-reach = I solve the puzzles from 2015, day 1 to { $last }.
sub-reach-without-library = On this machine I solve only days 1 and 2 of 2021, and day 21 of 2024.

## Slash commands

slash-sub = sub
    .about = Solve an Advent of Code puzzle, or check your answers
    .file = file
    .file-about = Your input
    .text = text
    .text-about = Your input, pasted
    .skip = ignore
    .skip-about = Skip unreadable lines
    .check_1 = verify_1
    .check_1-about = Your answer to part 1, to check without revealing anything
    .check_2 = verify_2
    .check_2-about = Your answer to part 2, to check without revealing anything
    .year = year
    .year-about = The puzzle’s year, if I do not recognise it
    .day = day
    .day-about = The puzzle’s day, if I do not recognise it
    .public = public
    .public-about = Answer for the whole channel to see
menu-solve = Solve
slash-examples-submarine =
    sub 2020 day 1 → sub year:2020 day:1
    sub forward 5 down 5 forward 8 → sub text:forward 5 down 5 forward 8
    sub part 1 → sub text:part 1
    sub ignore → sub ignore:True
    sub part 2 verify 900 → sub verify_2:900
    sub verify 150 900 → sub verify_1:150 verify_2:900
    sub verify 150 → sub verify_1:150
sub-answers-or-input = If that is your answer for your last file, write it as in `{ $p }sub verify 150`. If it is a new input, put it between backticks.
