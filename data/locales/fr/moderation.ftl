excluded = 🚫 { $name }, la modération t’écarte des jeux de ce serveur jusqu’au { $end }.
exclude-done = 🚫 { $member } ne peut plus jouer ici jusqu’au { $end }. `{ $p }reintegrer` y met fin.
exclude-usage = Mentionne le membre après `{ $p }exclure`, puis donne si tu veux une durée, comme `30m`, `1h30` ou `7j`.
exclude-duration = Une exclusion vise un seul membre, et dure d’une minute à { $days } jours : `30m`, `1h30` ou `7j`, par exemple.
exclude-protected = On n’exclut ni un bot, ni un membre qui a la permission « Gérer les messages ».
exclude-absent = Ce membre n’est pas sur ce serveur. { exclude-usage }
exclusion-line = 🚫 { $member }, jusqu’au { $end }
exclusions-none = Personne n’est exclu des jeux. { exclude-usage }
include-done = ✅ { $member } peut de nouveau jouer.
include-usage = Mentionne le membre après `{ $p }reintegrer`. `{ $p }exclure` montre qui est exclu.
include-nothing = Ce membre n’est pas exclu. `{ $p }exclure` montre ceux qui le sont.
moderation-help-title = La modération
moderation-help =
    Avec la permission « Gérer les messages » sur le serveur :
    `{ $p }exclure`, un membre et une durée (`30m`, `1h30`, `7j`) : l’écarte des jeux, un jour par défaut ; seul, il liste les exclus
    `{ $p }reintegrer` et un membre : met fin à son exclusion
    Avec « Gérer le serveur » :
    `{ $p }scores effacer` : efface les points du membre nommé, ou de tous, après confirmation
    `{ $p }mots bannir guerre` : ce mot ne sera ni tiré, ni choisi, ni répété
    `{ $p }config plafond 80` : les points qu’un membre peut gagner par jour

## Slash commands

slash-exclude = exclure
    .about = Écarter un membre des jeux, ou lister les exclus
    .member = membre
    .member-about = Le membre à exclure
    .duration = duree
    .duration-about = Comme 30m, 2h ou 7j (un jour par défaut)
slash-include = reintegrer
    .about = Mettre fin à l’exclusion d’un membre
    .member = membre
    .member-about = Le membre exclu
