greeting = 👋 Hello, I’m Récré! Tap a game to start, or type `{ $p }help`. The last two buttons are for those who manage the server.
greeting-language = Switch to English
    .done = This server now plays in English.
greeting-announce = Challenge every morning
    .done = I will post the daily challenge here every morning at { $hour }:00 ({ $zone }). `{ $p }config` changes the time zone, or turns this off.
