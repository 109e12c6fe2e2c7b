words-title = Word lists
words-usage = Choose `add`, `remove`, `ban` or `unban`, with words or an attached file, or else `list`, `clear` or `report`. For example: `{ $p }words add list:volcanoes magma crater`.
list-unknown = There is no list { $quote } here. `{ $p }words list` shows those that exist.
words-which-list = `{ $name }` is also the name of a list, so I have changed nothing. Tell me which one you mean: write `list:{ $name }`, or `list:server` if it is a word.
list-name-taken = The name { $quote } is already an option of the games. Choose another: `{ $p }words add list:volcanoes magma crater`.
list-name-bad = A list’s name has 2 to { $most } letters, digits or hyphens, and is not a number. For example: `{ $p }words add list:volcanoes magma crater`.
list-name-banned = That name holds a banned word. Choose another: `{ $p }words add list:volcanoes magma crater`.
lists-too-many = This server already has { $most } lists, which is the limit. Free one with `{ $p }words clear`.
bans-have-no-list = A word is banned for the whole server, not for one list. For example: `{ $p }words ban war`.
bans-too-many = A server can ban { $most } words at most. I changed nothing.
words-bad-column = Give the number of the words’ column, as in `column:2`, or else `column:all`.
words-no-such-column = There is no column { $column }: I see { $columns }. I changed nothing.
words-too-many = A server has { $most } words at most over all its lists, and this would go over. I changed nothing.
words-too-large = This is too large: I read { $mebibytes } MiB at most in one message. I changed nothing.
words-not-a-list = This file does not look like a list of words. Put one word on each line. I changed nothing.
words-none = I can’t find any words in it: it is empty, or has only a heading.

## Edits

words-done =
    .add = { $count ->
            [0] No word added.
            [one] 📥 { $count } word added.
           *[other] 📥 { $count } words added.
        }
    .remove = { $count ->
            [0] No word removed.
            [one] ✅ { $count } word removed.
           *[other] ✅ { $count } words removed.
        }
    .ban = { $count ->
            [0] No word banned.
            [one] ✅ { $count } word banned.
           *[other] ✅ { $count } words banned.
        }
    .unban = { $count ->
            [0] No words unbanned.
            [one] ✅ { $count } word unbanned.
           *[other] ✅ { $count } words unbanned.
        }
list-command = { $chat ->
        [no] `/hangman list:{ $name }`
       *[yes] `{ $p }hangman { $name }`
    }
words-created = 🆕 I created the list `{ $name }`.
words-other-lists = This server also has { $others }. If these words were meant for one of those, tap **Undo** and send them again with its name, as in `list:{ $name }`.
words-play-it = To play: { list-command }
words-unchanged =
    .add = Already on the list: { $count }.
    .remove = Not on the list `{ $name }`: { $count }. (For another list, add `list:` and its name. For a dictionary word, use `{ $p }words ban`.)
    .ban = Already banned: { $count }.
    .unban = Not banned: { $count }.
words-remark =
    .cut = ✂️ Words cut: { $count }.
    .clue_cut = ✂️ Clues cut, being too long or split over two cells: { $count }.
    .several_lines = Cells that run over several lines, as a stray quote can make them: { $count }.
    .no_text = Cells not read, which the spreadsheet turned into TRUE, FALSE or a date (put an apostrophe first): { $count }.
    .note = Numbers and notes taken off the word: { $count }.
    .no_clue = Words without a clue: { $count }.
    .left_out = Rows without a clue, left out: { $count }.
    .repeated = Repeated, and kept once: { $count }.
    .above = Titles and headings, not read: { $count }.
    .sheet = Other sheets, not read: { $count }.
    .accents = Words whose accents need a look, since the file is not UTF-8: { $count }.
    .taken_for_a_clue = Taken for clues, and so left out: { $count }.
words-remark-reason =
    .cut = Word cut.
    .clue_cut = Clue cut.
    .several_lines = Cell of several lines.
    .no_text = Cell without text.
    .note = Note dropped.
    .no_clue = Word without a clue.
    .left_out = Row without a clue, left out.
    .repeated = Repeated.
    .above = Title or heading.
    .sheet = Sheet not read.
    .accents = Accents to check.
    .taken_for_a_clue = Taken for a clue.
words-remarks-file = remarks
    .heading = text;reason
words-updated = ✏️ Updated: { $count }.
words-ambiguous = Left out, since several words of the list differ from it only by their accents: { $count }.
words-added-banned = Banned, and so never drawn: { $count }.
bans-spare-challenge = A daily challenge that is already drawn keeps its word, whatever it is.
bans-phrase-hint = Each word is banned on its own. For a phrase, put it in quotes.
words-typed = Your text
words-see-details = **See how I read it** shows you in private what I understood.
    -# { words-file-is-public }
words-file-is-public = The whole channel can open your file while it is there. With `/words`, nobody sees it.
words-details = See how I read it
words-undo = Undo
words-source-gone = I no longer have that text: I keep it for { $minutes } minutes, and not after a restart. What was imported stays. To read it again, send it again.
list-undone = ↩️ Undone: all is as before for the list `{ $name }`.
list-creation-undone = ↩️ Undone: the list `{ $name }` is erased, with its results.
list-undo-too-late = I can no longer take that back: the list has changed since, or more than { $minutes } minutes have passed. `{ $p }words remove` takes words out and leaves the results alone.
words-form = Add words
    .label = One word a line, with or without a clue
    .example = magma : molten rock
words-in-file = { $quote }: { $why }
workbook-unreadable = I cannot open this workbook: it is damaged or protected, or it is not one. Save its sheet as `.csv`, or paste its cells.
workbook-far-cell = Cell { $cell } of this workbook is filled in, far away from the others, and that stops me from reading it. Clear that cell and send it again. I changed nothing.
workbook-bad-date = On the sheet { $quote }, row { $row } holds an impossible date or duration. Format its cell as Text and send the workbook again. I changed nothing.
word-only-article = Only an article would be left.
words-refused = 🚫 { $count ->
        [one] { $count } word refused
       *[other] { $count } words refused
    }.
word-missing = On these lines, the word’s cell is empty.
word-is-heading = These rows repeat the heading.
list-clear-prompt = Empty the list `{ $name }`? Its words, their clues and its results will be erased for good.
list-clear-button = Empty the list
list-cleared = Done: the list has been emptied.

## The screen

screen-title = Preview of the list
screen-invitation = 📄 { $source }: nothing is added yet. A manager has to check in private how I read it.
screen-open = Open the preview
screen-summary = { $source }: { $count ->
        [0] no word
        [one] **{ $count }** word
       *[other] **{ $count }** words
    } for `{ $name }`. Put it right with the menus, then tap **Add**.
screen-check-accents = Are the accents right? If not, change the last menu.
screen-add = Add
screen-slashes =
    .join = Join at /
    .split = Cut at /
screen-no-clue =
    .leave-out = Skip if no clue
    .keep = Keep if no clue
screen-remarks = Every remark
    .file = Here is all that would not be added as it stands.
screen-sheet = Sheet: { $name }
    .every = All sheets
screen-separator =
    .anki = Anki export
    .json = JSON: its lists
    .json_keys = JSON: a row for each key
    .tab = Separator: tab
    .pipe = Separator: bar |
    .semicolon = Separator: semicolon
    .colon = Separator: colon
    .mark = Separator: colon, =, arrow or dash
    .comma = Separator: comma
    .gap = Separator: several spaces
    .brackets = The clue is in brackets
    .dash = Separator: every dash
    .slash = Separator: slash /
    .space = Separator: every space
    .first_space = Separator: the first space
    .cards = Cards in a row, as in Quizlet
    .next_line = The clue is on the next line
    .none = No separator: one word a line
screen-first-row = Read from row { $number }
screen-words = Words: column { $number }
    .every = Words: all columns
screen-clues = Clues: column { $number }
    .none = No clues
screen-encoding =
    .cp1252 = Accents: Windows
    .mac_roman = Accents: Mac
    .cp850 = Accents: MS-DOS
    .cp1250 = Accents: Central Europe
    .cp1251 = Cyrillic letters
screen-page =
    .before = ◀ Picking this also lists the earlier ones
    .after = ▶ Picking this also lists the later ones

## Reports

lists-none = This server has no list. Start one: `{ $p }words add pencil satchel`.
list-line = `{ $name }`: { $count ->
        [one] **{ $count }** playable word
       *[other] **{ $count }** playable words
    }
list-too-long = { $count } over { $longest } letters (`{ $p }config length 25`)
list-banned = { $count } banned
list-unranked = no points (under 50 words)
lists-ask-one = For one list’s words: { $chat ->
        [no] `/words action:list list:{ $name }`
       *[yes] `{ $p }words list { $name }`
    }
bans-count = { $count ->
        [one] { $count } word is banned on this server.
       *[other] { $count } words are banned on this server.
    }
list-words-button = See the words: { $name }
list-words = `{ $name }`, { $count ->
        [one] { $count } word
       *[other] { $count } words
    }. `{ $p }words add` reads back either file as it is.
list-words-more = The next part, to be imported in a message of its own.

## Help

words-help-title = Word lists
words-help =
    These need Manage Server.

    `{ $p }words add list:volcanoes magma crater`: fills a list; without `list:`, it is the list `server`
    You can attach a file (Excel, CSV, Anki, text), or write `word : clue` on each line. Misread? Tap **Undo**, then **Open the preview**.
    `{ $p }hangman volcanoes` plays it; with `solo`, each member practises until they know it.
    `{ $p }words list`: the lists, and their words in private
    `{ $p }words report volcanoes`: the hard words, and each member’s results
    `{ $p }words remove pencil`, `{ $p }words clear volcanoes`: takes out a word, or all
    `{ $p }words ban war`, `{ $p }words unban war`: keeps a word out, or lets it back in

## Settings

setting-longest_word = length
    .about = The most letters in a chosen or server word
    .example = 12
    .line = Length: **{ $value } letters** at most for a chosen word or a list’s
    .bad = The length must be between 3 and 25 letters.

## Slash commands

slash-words = words
    .about = Manage the server’s words
    .action = action
    .action-about = What to do
    .words = words
    .words-about = The words, separated by commas; with no words and no file, a form opens
    .file = file
    .file-about = A workbook, or a text or CSV file
    .list_name = list
    .list_name-about = The list’s name (“server” by default)
    .column = column
    .column-about = The number of the words’ column, or “all”
words-choice =
    .add = add
    .remove = remove
    .ban = ban
    .unban = unban
    .list = list
    .clear = clear
    .report = report
slash-examples-words =
    config length 25 → config length:25
    words add list:volcanoes magma crater → words action:add list:volcanoes words:magma crater
    words add pencil satchel → words action:add words:pencil satchel
    words add → words action:add
    words ban war → words action:ban words:war
    words ban → words action:ban
    words clear volcanoes → words action:clear list:volcanoes
    words clear → words action:clear
    words list → words action:list
    words remove pencil → words action:remove words:pencil
    words remove → words action:remove
    words report volcanoes → words action:report list:volcanoes
    words unban war → words action:unban words:war
    words unban → words action:unban
