words-title = Word lists
words-usage = Choose `add`, `remove`, `ban` or `unban`, with words or an attached file, or else `list`, `clear` or `report`. For example: `{ $p }words add list:volcanoes magma crater`.
list-unknown = There is no list { $quote } here. `{ $p }words list` shows those that exist.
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
words-odd =
    .sheet = ⚠️ Sheets not read: { $count }.
    .column = ⚠️ Columns not read: { $count }.
    .title = ⚠️ Lines taken for titles or comments, and so not read: { $count }.
    .unread = ⚠️ Other texts in the file, not read: { $count }.
    .no_text = ⚠️ Cells not read, because the spreadsheet turned them into TRUE, FALSE or a date (put an apostrophe in front): { $count }.
    .accents = ⚠️ Lines whose accents may be misread (if they are, save the file as UTF-8): { $count }.
    .cut = ⚠️ Entries cut short: { $count }.
    .note = Notes dropped after a word: { $count }.
    .no_clue = ⚠️ Words with no clue, where the others have one: { $count }.
    .clue = ⚠️ Taken for clues, and so left out: { $count }.
words-odd-reason =
    .sheet = Sheet not read.
    .column = Column not read.
    .title = Line taken for a title.
    .unread = Text not read.
    .no_text = Cell without text.
    .accents = Accents may be misread.
    .cut = Entry cut short.
    .note = Note dropped.
    .no_clue = Word with no clue.
    .clue = Taken for a clue.
words-remarks-file = remarks
    .heading = text;reason
words-updated = ✏️ Updated: { $count }.
words-repeated = Given twice, and kept once: { $count }.
words-ambiguous = Left out, since several words of the list differ from it only by their accents: { $count }.
words-added-banned = Banned, and so never drawn: { $count }.
bans-spare-challenge = A daily challenge that is already drawn keeps its word, whatever it is.
bans-phrase-hint = Each word is banned on its own. For a phrase, put it in quotes.
words-clues-shortened = Clues cut to { $most } characters: { $count }.
words-phrases = Lines of several words, kept as phrases: { $count }.
words-account = 📄 { $source }: { $how }.
words-typed = Your text
words-read =
    .lines = one entry a line
    .spaces = words separated by spaces
    .cells = every cell as a word
    .pairs = every cell as a word
words-read-column = column { $column } as words
words-read-clues = column { $column } as clues
words-read-heading = heading skipped ({ $quote })
words-read-sheet = sheet { $quote }
words-see-details = **See how I read it** shows you in private what I understood. Note that anyone in this channel can open your file while it is here. With `/words`, nobody sees it.
words-details = See how I read it
words-undo = Undo
words-read-again = Read differently
words-pick-reading = Tap the number of the right reading: it will replace your import.
words-no-other-reading = I see no other way to read this text. You can undo it, and send it again with `word : clue` on each line.
words-separator =
    .mark = each line cut at `{ $mark }`
    .tab = each line cut at its tab
    .space = each line cut at its first space
    .cards = a tab after each word, and a semicolon between cards
    .next_line = a word, then its clue on the next line
words-way =
    .every-sheet = all the sheets together
    .side-by-side = several tables side by side
    .joins-slashes = a slash does not cut a word
words-encoding =
    .mac_roman = the accents of Excel for Mac
    .cp850 = the accents of Excel for MS-DOS
    .cp1250 = Central European accents
    .cp1251 = Cyrillic letters
words-heading =
    .dropped = the first row is a heading
    .kept = no heading
words-source-gone = I no longer have that text: I keep it for { $minutes } minutes, and not past a restart or another reading. What was imported stays; to read it anew, send it again.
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
list-clear-prompt = Empty the list `{ $name }`? Its words, their clues and its results will be erased for good.
list-clear-button = Empty the list
list-cleared = Done: the list has been emptied.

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
    You can attach a file (Excel, CSV, Anki, text), or write `word : clue` on each line. Misread? Tap **Read differently** or **Undo**.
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
