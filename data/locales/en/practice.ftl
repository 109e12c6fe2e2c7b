## The report

list-results-prompt = The report on `{ $name }` is shown only to those who manage the server.
list-results-button = See the report
list-results-title = Report · { $name }
list-results-none = Nobody has played `{ $name }` yet. To start: { $chat ->
        [no] `/hangman list:{ $name }`
       *[yes] `{ $p }hangman { $name }`
    }
list-results = Rounds: **{ $rounds }** · Members: **{ $members }**
list-finished = 🎓 { $count ->
        [one] Has finished the list
       *[other] Have finished the list (**{ $count }**)
    }: { $names }
list-finished-nobody = Nobody has finished the list yet.
list-hardest = The words that gave trouble:
list-no-trouble = No word has given trouble.
list-results-files = The `.xlsx` workbook shows at a glance who knows which word.
list-file-too-large = ⚠️ { $file } is too large for Discord, so it is not attached.
list-word-result = **{ $label }**: found in { $found } of { $played } rounds, { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    }
grid-legend = ✓ learnt in practice, ○ found with ease, ~ found with a hint, several misses or several tries, ✗ never found, empty: not seen yet. Words in the list: { $words }.
grid-cut = Only the first { $most } words have a column.
grid-member = Member
grid-total =
    .learnt = ✓ words learnt
    .found = ○ found with ease
    .struggled = ~ found with effort
    .missed = ✗ words missed
grid-learners = Have learnt this word
sheet-too-long = This table is too long for the workbook, so it only exists as CSV.
sheet-name =
    .grid = report
    .words = words
    .members = members
    .details = details
sheet-kind =
    .class = class
    .practice = practice
sheet-heading =
    .words = word;played;found;misses
    .members = member;rounds;words found;misses
    .details = member;word;kind;tries;found;misses;hints;last date

## Practice

practice-progress = 📚 Words learnt: **{ $progress }**
practice-learnt = One more!
practice-again = This word will come back, until you find it with no hint and at most two misses.
practice-finished = 🎓 **List finished!** Words: { $words } · Rounds: { $rounds } · Found the first time: { $at_once }
practice-hardest = To go over: { $words }
practice-start-over = Start over
