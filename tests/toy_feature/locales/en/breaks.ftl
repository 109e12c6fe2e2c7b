breaks-advice = ☕ { $name }, that makes { $rounds } rounds: time for a break?

setting-break_after = break
    .about = How many rounds go by before I suggest a break
    .example = 3
    .line = Break: after **{ $value }** rounds
    .bad = A break comes after 1 to 20 rounds.
