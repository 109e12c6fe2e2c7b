hunt-title = Batman
hunt-command = batman
hunt-no-round = No hunt is live here. Start one with `{ $p }batman`.

answer =
    .U = up
    .UR = up and right
    .R = right
    .DR = down and right
    .D = down
    .DL = down and left
    .L = left
    .UL = up and left
    .warmer = warmer
    .colder = colder
    .same = same
    .found = found
hunt-mode =
    .warm = warmer/colder
    .evil = evil
    .expert = expert
windows = { $count ->
        [one] { $count } window
       *[other] { $count } windows
    }

## The board

hunt-status = Jumps left: **{ $left }** of { $jumps } · Par: { $par }
hunt-start = start
hunt-windows-left = { $count ->
        [one] { $count } window left
       *[other] { $count } windows left
    }
hunt-par-explained = Par, as in golf, is the number of jumps that is always enough if you play well.
hunt-evil-explained = 😈 This bomb has no window yet: each answer is the worst one that is no lie, and the bomb will be in the last window left.
hunt-evil-button = Evil
hunt-cut-explained = The blue line runs halfway between Batman’s last two windows. The answer says which side the bomb is on.
hunt-bomb = 💣 The bomb was at { $bomb }.
hunt-against-par = ⛳ { $jumps ->
        [one] **{ $jumps }** jump
       *[other] **{ $jumps }** jumps
    } for a par of { $par }{ $over ->
        [0] { "." }
       *[other] , so { $over } over.
    }
hunt-lost-par = 📐 Jump { $number }, to { $window }, put par out of reach: the middle was { $middle }.
hunt-below-par = ⚠️ You have fewer jumps than par ({ $par }), so you will need luck too.
hunt-how =
    .typed = Type a column and a row, such as `{ $example }`
    .typed-thin = Type a window’s number, such as `{ $example }`
    .form = Tap **Jump** and give a column and a row, such as `{ $example }`
    .form-thin = Tap **Jump** and give a window’s number, such as `{ $example }`
    .offer = Tap a letter to jump to its window
hunt-how-plain = { $how }.
hunt-how-warm = { $how }: I’ll tell you whether Batman is getting closer to the bomb.
jump-late = (free)
jump-outside = 🚫 { $name }: { $window } is outside the building ({ $bounds }), no penalty
jump-again = 🔁 { $name }: { $window } was already tried, no penalty
jump-dark = 🌑 { $name }: another jump had ruled out { $window }, no penalty
building-alt = The building of { $size } windows, with Batman at { $position } after { $jumps ->
        [one] { $jumps } jump
       *[other] { $jumps } jumps
    }.
jump-button = Jump
jump-form = Make Batman jump
    .label = Column (x), then row (y)
    .thin = The window’s number

## The solver

solve-title = Solver
solve-method =
    .dichotomy = Binary search: I jump to the middle of the rectangle that remains, and each answer removes at least half of it. If two windows are in the middle, I take the second.
    .simple = Simple binary search: the bounds start at 0 and at the building’s size. Each letter of the answer moves one onto Batman, and I jump to their mean, rounded down.
    .linear = Linear search: I move a single window in the direction of each answer.
    .warm = Warmer/colder: a jump makes a cut halfway between my two windows, and the answer says which side to keep. I find the column first, and then the row. A jump to my mirror image, across the middle, halves what remains. But the walls often prevent that, especially at the start, and then I pick a jump by trial and error. So do not try to guess my jumps: work out which windows remain.
solve-working =
    .dichotomy = The middle is the lower bound plus half the size, rounded down:
    .simple = The mean of the bounds, rounded down:
    .linear = One step:
    .warm = My mirror image is the sum of the bounds minus my position:
solve-no-mirror =
    .outside = That is outside the building.
    .same = I am already there.
    .cornered = From there, a wall would be in my way later.
solve-searched = So I try other jumps, and keep one that finishes soonest in the worst case: { $place }.
solve-cut = The cut runs halfway:
solve-repositions = This jump removes no window: it only repositions me for the next.
solve-repositioned = only repositions
solve-lucky = By luck, the bomb is right there.
solve-try =
    .jump = 🤔 Your turn: where is the next jump? Work it out, then check: ||{ $answer }||
    .windows = 🤔 Your turn: which windows remain? Work it out, then check: ||{ $answer }||
solve-glossary =
    .bound = A **bound** is a number that limits the search on one side: the bomb is not beyond it.
    .par = **Par**, as in golf, is the number of jumps that is always enough if you play well.
solve-bounds = bounds { $bounds }
solve-except = { $bounds }, but not { $windows }
solve-one-left = Only one window is left.
solve-was-evil = 😈 The evil bomb no longer dodges: I have put it where binary search takes the longest.
solve-two-left = Only two windows remain, so I try one.
solve-done = Found in { $jumps ->
        [one] **{ $jumps }** jump
       *[other] **{ $jumps }** jumps
    }
solve-cut-short = At this pace, it would have needed **{ $jumps } jumps**
solve-limits = (par: { $par }, limit: { $allowed }).
solve-took-over = The channel used { $used }{ $free ->
        [0] { "" }
       *[other] { " " }(free jumps aside: { $free })
    }, and the solver adds { $added }.
solve-compared = ⚖️ For this bomb, from the start: **{ $dichotomy }** { $dichotomy ->
        [one] jump
       *[other] jumps
    } by binary search, **{ $simple }** with `simple`, **{ $linear }** with `linear`.
    .at-worst = For each method’s worst bomb: **{ $dichotomy }** by binary search, **{ $simple }** with `simple`, **{ $linear }** with `linear`.
solve-steps = Step by step
solve-previous = Previous
solve-next = Next
# A slide's line has room for 40 characters, with no accent but é, è and à.
slide =
    .start = Start at { $window }
    .taken-over = Taking over at { $window }
    .zoom = Zooming in on what is left
    .answer = Answer: { $answer }
    .left = Left: { $bounds }
    .bounds = Bounds: { $bounds }
    .cut = Cut halfway from { $window }
    .idle = Nothing cut: I only reposition
    .found = Found at jump { $jumps }!
    .bomb = The bomb was at { $window }
    .cut-short = And so on, for { $jumps } jumps!
slide-jump =
    .dichotomy = Jump { $number }: the middle, { $at }
    .simple = Jump { $number }: between bounds, { $at }
    .linear = Jump { $number }: one step, to { $at }
    .warm = Jump { $number }: to { $at }
solve-too-late = 💥 That is over the limit: in a real round, the bomb would have gone off.
solve-alt = Animation: the lit zone closes in on the bomb in { $jumps ->
        [one] { $jumps } jump
       *[other] { $jumps } jumps
    }.

## The lesson's program

program-button = The code
program-name =
    .dichotomy = binary_search
    .simple = simple_binary_search
    .linear = linear_search
program-how = This Python program reads five numbers: the width, the height, the number of jumps, and the start’s x and y. It then reads one direction a line, and answers each with a jump. Ctrl-C stops it.
program-replay = To replay this lesson, run it and type:
    .from-the-start = It cannot take over a hunt in progress. To have it play this one from the start, run it and type:
program-middle =
    .dichotomy = Textbooks take `(left + right) // 2` for the middle. When an even number of windows remains, two are in the middle: textbooks pick the first, and this program the second.
    .simple = Its middle is the textbook’s `(left + right) // 2`. But its bounds stop on Batman rather than one window past him, so it sometimes needs another jump.
    .linear = It looks for no middle, not even the textbook’s `(left + right) // 2`, which is why it is so slow.
program-variables =
    .before-after = The program’s variables, before and after this answer:
    .before = The program’s variables, at the end:
    .after = The program’s variables, if it takes over after the channel’s jumps:
program-column =
    .before = before
    .after = after
program-bound =
    .left = left
    .right = right
    .top = top
    .bottom = bottom

## Refusals

hunt-size = Width and height must be between 1 and { $most }. For example: `{ $p }batman 40 60 14`.
hunt-one-window = A building needs at least two windows. For example: `{ $p }batman 40 60 14`.
hunt-jumps = The number of jumps must be between 1 and { $most }. For example: `{ $p }batman 40 60 14`.
hunt-outside = The window { $window } is outside the building: x goes from 0 to { $last_x }, and y from 0 to { $last_y }. For example: `{ $p }batman 40 60 14 6 6`.
hunt-half-window = A window has two coordinates: give both x and y, such as 6 and 6.
hunt-bomb-at-start = The bomb cannot be in the starting window. For example: `{ $p }solve 40 60 14 6 6 38 38`.
hunt-unknown-option = I don’t understand { $quote }: I expect whole numbers, `evil`, `expert`, `warm` or `solo`. For example: `{ $p }batman 40 60 14`.
hunt-evil-not-warm = The evil bomb gives directions, so choose `evil` or `warm`. For example: `{ $p }batman evil`.
hunt-number-count = Give the width and height, then if you like the number of jumps, then the start’s x and y. For example: `{ $p }batman 40 60 14`.
jump-unreadable = A jump is two whole numbers, the column and then the row, or just one in a building of a single line. For example: `{ $p }jump 12 30`.
jump-form-unreadable = Write two whole numbers, the column and then the row, such as `3 5`. One is enough in a building of a single line.
solve-unknown-option = I don’t understand { $quote }: I expect whole numbers, `simple`, `linear` or `warm`. For example: `{ $p }solve 40 60 14`.
solve-number-count = Give the width and height, then if you like the number of jumps, the start’s x and y, and the bomb’s x and y. For example: `{ $p }solve 40 60 14 6 6 38 38`.
solve-one-method = Choose one method: `simple`, `linear` or `warm`. For example: `{ $p }solve warm 40 60`.
solve-not-yours = Solving this hunt would end it, so only its starter or someone with Manage Messages can. For a demonstration on another building: `{ $p }solve 40 60 14`.
solve-other-kind = That method does not suit the live hunt. `{ $p }solve` solves it; for another building, add its size: `{ $p }solve warm 40 60`.

## The review

hunt-review =
    A { $size } building, par { $par }, starting at { $start }.
    For each jump: the windows still possible, before and after, and the solver’s choice.
hunt-remark = { $move } · { $before } → { $after } { $after ->
        [one] window
       *[other] windows
    } · solver: { $advice }

## Help

hunt-pitch = 🦇 `{ $p }batman 40 60 14`: find the bomb in 14 jumps. `{ $p }solve` shows how.
hunt-help-title = Batman: the bomb hunt
hunt-help =
    A bomb is hidden behind a window. { $chat ->
        [no] Tap a letter if there is one, or tap **Jump** and give a column and a row
       *[yes] Type a column and a row, such as `12 30`
    }: Batman jumps there and I say which way to look, such as **DR** ↘️ down and right. Window (0, 0) is at the top left.

    `{ $p }batman 40 60 14`: width, height and number of jumps; the start’s x and y may follow
    `{ $p }batman 1000 1`: one floor, so guess the number
    `{ $p }batman evil`: the bomb dodges without lying, so you must aim for the middle
    `{ $p }batman solo`: a private round for each player
    `{ $p }batman expert`: without showing where the bomb can still be
    `{ $p }batman warm`: only “warmer” or “colder”
    `{ $p }jump 12 30`: a jump, as a command
    `{ $p }solve`: I solve the live hunt (which ends it) or the last one
    `{ $p }solve 40 60 14 6 6 38 38`: I solve a building of your choice; try `simple`, `linear` and `warm` too, and the buttons **Step by step** and **The code**

    Par is the number of jumps that is always enough, if you aim for the middle of the zone.
hunt-help-on-servers = A win’s points go to those who narrowed the search, and each jump over par takes some off.

## Slash commands

slash-hunt = batman
    .about = Start a bomb hunt for the whole channel
    .width = width
    .width-about = The building’s width (40 by default)
    .height = height
    .height-about = The building’s height (60 by default)
    .jumps = jumps
    .jumps-about = How many jumps are allowed
    .x = x
    .x-about = The starting column
    .y = y
    .y-about = The starting row
    .expert = expert
    .expert-about = Hide the zone where the bomb can still be
    .warm = warm
    .warm-about = Answer only “warmer” or “colder”
    .solo = solo
    .solo-about = A round of your own, which nobody else sees
    .evil = evil
    .evil-about = A bomb that dodges without lying, so aim for the middle
slash-jump = jump
    .about = Make Batman jump to a window
    .x = x
    .x-about = The column, from 0 at the left
    .y = y
    .y-about = The row, from 0 at the top
slash-solve = solve
    .about = Watch the bot find the bomb; without a building, this ends the live hunt
    .method = method
    .method-about = A method other than binary search
    .width = { slash-hunt.width }
    .width-about = { slash-hunt.width-about }
    .height = { slash-hunt.height }
    .height-about = { slash-hunt.height-about }
    .jumps = { slash-hunt.jumps }
    .jumps-about = { slash-hunt.jumps-about }
    .x = x
    .x-about = { slash-hunt.x-about }
    .y = y
    .y-about = { slash-hunt.y-about }
    .bomb_x = bomb_x
    .bomb_x-about = The bomb’s column
    .bomb_y = bomb_y
    .bomb_y-about = The bomb’s row
solve-choice =
    .simple = simple: shorter to write, sometimes slower
    .linear = linear: one window at a time
    .warm = warm: without directions
slash-examples-hunt =
    batman 1000 1 → batman width:1000 height:1
    batman 40 60 14 6 6 → batman width:40 height:60 jumps:14 x:6 y:6
    batman 40 60 14 → batman width:40 height:60 jumps:14
    batman evil → batman evil:True
    batman expert → batman expert:True
    batman solo → batman solo:True
    batman warm → batman warm:True
    jump 12 30 → jump x:12 y:30
    solve 40 60 14 6 6 38 38 → solve width:40 height:60 x:6 y:6 bomb_x:38 bomb_y:38
    solve 40 60 14 → solve width:40 height:60 jumps:14
    solve warm 40 60 → solve method:warm width:40 height:60
