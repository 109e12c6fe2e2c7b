breaks-advice = ☕ { $name }, déjà { $rounds } parties : une pause ?

setting-break_after = pause
    .about = Le nombre de parties après lequel je propose une pause
    .example = 3
    .line = Pause : après **{ $value }** parties
    .bad = Une pause vient après 1 à 20 parties.
