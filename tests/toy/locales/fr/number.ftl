number-title = Nombre
number-command = nombre
number-no-round = Aucun nombre n’est à deviner ici.
number-pitch = 🔢 `{ $p }nombre` : devinez un nombre.
number-help-title = Le nombre mystère
number-help = Tape `{ $p }nombre 100`, puis des nombres : je réponds « plus » ou « moins ».
slash-number = nombre
    .about = Deviner un nombre

number-usage = Donne le plus grand nombre possible : `{ $p }nombre 100`.
number-how = Tape un nombre.
number-secret = C’était { $secret }.
number-answer =
    .higher = plus
    .lower = moins
    .right = juste
