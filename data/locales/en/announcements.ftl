setting-announcements = announcements
    .about = The channel that gets the daily challenge at 8:00, or “off”
    .example = #games
    .line = Announcements: { $value }
    .bad = Give one channel of this server, by its mention or by a name that is its alone, or `off` to end them. A forum takes no message, so give one of its posts. I do not know the name of a channel where I lack View Channel.
announcements-on = { $channel }, at 8:00
announcements-off = **off**
announcements-stuck = ⚠️ I cannot write in the announcements channel: it is gone, or I lack View Channel or Send Messages there.
slash-examples-announcements =
    config announcements #games → config announcements:#games
