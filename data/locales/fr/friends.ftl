friends-found = 🎉 { $finder } a trouvé « { $word } », le mot choisi par { $author }, { $misses ->
        [0] sans perdre un seul essai
        [one] en perdant { $misses } essai
       *[other] en perdant { $misses } essais
    }.
friends-lost = 💀 { $author } marque le point : personne n’a trouvé son mot, « { $word } ».
friends-turn = 👉 { $name }, à toi de choisir le prochain mot !
