friends-found = 🎉 { $finder } found “{ $word }”, the word that { $author } chose, { $misses ->
        [0] without losing a try
        [one] and lost { $misses } try
       *[other] and lost { $misses } tries
    }.
friends-lost = 💀 { $author } scores: nobody found their word, “{ $word }”.
friends-turn = 👉 { $name }, it is your turn to choose the next word!
