forget-prompt = { $name }, do you want to erase your scores, your private rounds, those of our direct messages and those of your secret words, and take your name off your moves, on every server? This cannot be undone. { $chat ->
        [no] Click below.
       *[yes] Click below, or type `{ $p }forgetme confirm`.
    }
forget-button = Erase everything
forget-only-oneself = `{ $p }forgetme` is typed alone, and erases only your own data. Another member’s points need Manage Server: `{ $p }scores reset`, followed by their name.
forget-not-yours = That button is someone else’s. Type `{ $p }forgetme` to get your own.
forget-done = Done: your scores and your secret words are erased, and your moves are now anonymous. My old messages stay as they are.
forget-later = My database is unavailable. Your request is saved, and I will finish erasing as soon as I can.

## Slash commands

slash-forget = forgetme
    .about = Erase your scores and make your moves anonymous, everywhere
