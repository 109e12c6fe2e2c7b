excluded = 🚫 { $name }, a moderator has kept you out of this server’s games until { $end }.
exclude-done = 🚫 { $member } cannot play here until { $end }. `{ $p }include` ends that.
exclude-usage = Mention the member after `{ $p }exclude`, then if you like give a duration, such as `30m`, `1h30` or `7d`.
exclude-duration = Exclude one member at a time, for anything from a minute to { $days } days: `30m`, `1h30` or `7d`, for example.
exclude-protected = Neither a bot nor a member with Manage Messages can be excluded.
exclude-absent = That member is not on this server. { exclude-usage }
exclusion-line = 🚫 { $member }, until { $end }
exclusions-none = Nobody is excluded from the games. { exclude-usage }
include-done = ✅ { $member } can play again.
include-usage = Mention the member after `{ $p }include`. `{ $p }exclude` shows who is excluded.
include-nothing = That member is not excluded. `{ $p }exclude` shows those who are.
moderation-help-title = Moderation
moderation-help =
    With Manage Messages on the server:
    `{ $p }exclude`, a member and a duration (`30m`, `1h30`, `7d`): keeps them out of the games, for a day by default; alone, it lists them
    `{ $p }include` and a member: ends their exclusion
    With Manage Server:
    `{ $p }scores reset`: clears the points of the member you name, or everyone’s, after a confirmation
    `{ $p }words ban war`: that word is never drawn, chosen or repeated
    `{ $p }config cap 80`: the points that a member can take in a day

## Slash commands

slash-exclude = exclude
    .about = Keep a member out of the games, or list those who are
    .member = member
    .member-about = The member to exclude
    .duration = duration
    .duration-about = Such as 30m, 2h or 7d (a day by default)
slash-include = include
    .about = End a member’s exclusion
    .member = member
    .member-about = The excluded member
