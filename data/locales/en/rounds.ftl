options-ignored = ℹ️ This round was already live, so your options are ignored. `{ $p }stop` ends it.
already-live = A round of that game is already live here. Finish it first, or end it with `{ $p }stop`.
old-board = That board is out of date. Your move still counts: see the latest one, further down.
stop-nothing = No round is live here.
stop-solo = Your solo round ends with the **Give up** button of its message. If that is gone, the channel’s button or your command brings it back.
stop-daily = Your daily try cannot be stopped: its card brings it back until midnight.
stop-which = Several rounds are live. Which one: { $games }?
stop-not-yours = Only the member who started a round, or one with Manage Messages, can stop it.
cannot-speak = I cannot write in this channel: I need View Channel and Send Messages.

## Solo rounds

solo-title = Solo
solo-invitation = 🎮 Solo **{ $game }**: whoever taps this button gets a round of their own, which nobody else sees.
solo-button = Play
solo-give-up = Give up
solo-resumed = This is your round in progress. To start another, give it up, then go back to the channel’s button or give your command again.
move-held-back = ℹ️ Your command played nothing, since this private round is not finished. Use its buttons, or the shared board.
stop-held-back = ℹ️ Your command ended nothing, since this solo round is open. End it with **Give up**, then repeat your command if it was for the shared round.
private-by-buttons = A command is always for the channel, where that game is not being played. Your private round is played with its buttons.

## Settings

setting-channels = channels
    .about = The game channels, mentioned with #, or “all”
    .example = #games
    .line = Game channels: { $value }
    .bad = Give 1 to 25 channels of this server, each by its mention or by a name that is its alone, or `all`. I do not know the name of a channel where I lack View Channel.
channels-all = **all**
not-a-game-channel = On this server, games are played in { $channels }.
setting-idle_minutes = idle
    .about = Minutes without a move before a round ends
    .example = 15
    .line = Idle timeout: **{ $value } min**
    .bad = The timeout must be between 1 and 1,440 minutes.

## Slash commands

slash-stop = stop
    .about = End the live round and show its secret
    .game = game
    .game-about = The game to stop, if two are live
slash-examples-rounds =
    stop batman → stop game:Batman
    stop hangman → stop game:Hangman
