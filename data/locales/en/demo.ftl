demo-intro =
    Récré demo: a simulated server, with no token and no network. You are alice.
    Try `{ $p }hangman` then `e`, `{ $p }batman 40 60 14` then `20 30`, `{ $p }solve` or `{ $p }help`.
    With `bob: e`, another member speaks. With `{ $p }sub < input.txt`, you attach a file.
    With `[Hint]` or `[E]`, you press a button. Ctrl-C quits.
demo-web =
    Récré demo: a simulated server, with no token and no network.
    Open { $url }
    Type { $p }hangman, { $p }batman or { $p }help. Ctrl-C quits.
    A menu switches between five members. Only alice manages the server.
demo-no-file = Cannot read { $file }: { $cause }.
demo-no-button = No button has that label.
demo-form = This button opens a form. Put your entry after it: [{ $label }] entry
demo-private = (private answer)
demo-refused = Discord would refuse this message: { $cause }
