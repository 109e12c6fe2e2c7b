"""What must hold, whatever is played. Each check counts the times that it had work to do."""

import json
import re
from collections import Counter
from datetime import date

from bot.core.seat import NO_SERVER
from bot.games.hunt.board import Action
from bot.store import copies
from bot.store.backups import Backups
from bot.text.banned import MASK

ERASURE_SECONDS = 10
# An exclusion and the mark of today's daily try outlast an erasure. They hold an id, and no name.
OUTLASTING = {"exclusions", "daily_tries"}
RANKINGS = ("!scores total", "!scores pendu total", "!scores batman total", "!scores defi total")


def no_secret_is_given_away(play):
    """A conversation draws its words apart from the server, so each keeps only its own secrets."""
    for said in (each for each in play.step.said if not each.is_private):
        server_id = NO_SERVER if said.channel_id == play.conversation.id else play.club.server.id
        public = _without_past_bombs(play, said)
        for move, giveaway in play.secrets(server_id).items():
            # A member's own wrong guess is rightly shown, even if it is another round's word.
            shown = re.sub(rf"\*\*{move.upper()}\*\*|(Raté|Missed) ?:[^\\]*", "", public)
            # So are a review's rivals, which are any words of the dictionary.
            shown = re.sub(r"🔍[^\\]*", "", shown)
            assert not re.search(giveaway, shown, re.IGNORECASE), f"{move} is given away: {shown}"


def _without_past_bombs(play, said):
    """A last board, a lesson and a card show a past bomb, whose window a live one may share."""
    shown = said.payload
    if "💣" not in shown and "bomb" not in shown:
        return shown
    finished = "rounds WHERE game = 'hunt' AND ending NOT NULL"
    is_a_lesson = f'"{Action.OPEN_LESSON}' in shown  # its hunt is over, or was never played
    if is_a_lesson or play.club.sql(f"SELECT 1 FROM {finished} AND board_id = ?", said.id):
        return re.sub(r"\(\d+, \d+\)", "", shown)
    past = "daily_challenges JOIN daily_servers USING (server_id) WHERE day < first_open_day"
    for (setups,) in play.club.sql(f"SELECT setups FROM {past} ORDER BY day DESC LIMIT 1"):
        x, y = json.loads(setups)["hunt"]["bomb"]
        shown = re.sub(rf"💣 \({x}, {y}\) \w+ 🪢", "", shown)
    return shown


def live_boards(play):
    """The board of each live round in the channel, as it now stands on Discord."""
    club = play.club
    rows = club.sql("SELECT board_id FROM rounds WHERE purpose = '' AND ending IS NULL")
    messages = club.env.backend.messages[club.channel.id]
    assert all(id in messages for (id,) in rows), "a live round has no board"
    boards = (messages[id] for (id,) in rows)
    return "\n".join(str([each.content, each.embeds, each.components]) for each in boards).lower()


def no_banned_word_is_shown(play, boards):
    for word in play.banned:
        assert word not in boards, "a live board shows a banned word"
    # A server's bans do not hold in a conversation.
    for said in (each for each in play.step.said if each.channel_id != play.conversation.id):
        play.reached["masked message"] += MASK in said.text
        for word in said.banned:
            # A list's private export is the manager's own data, and is given back unchanged.
            if word in (said.payload + ("" if said.is_private else said.files)).lower():
                assert said.is_private and _is_a_rounds_word(play, word), (
                    f"a message shows the banned word {word}: {said.text}"
                )
    play.reached["masked board"] += MASK in boards


def _is_a_rounds_word(play, word):
    return (word,) in play.club.sql("SELECT json_extract(setup, '$.word') FROM rounds")


def no_erased_member_is_shown(play, boards):
    for member in play.erased:
        traces = re.compile(f"{member.name}|{member.mention}", re.IGNORECASE)
        assert not traces.search(boards), "a live board names an erased member"
        if member is play.step.member:  # erased in this very step, and rightly named until then
            named = any(traces.search(each.text) for each in play.step.said)
            play.reached["erasure beside a live board"] += bool(named and boards)
            continue
        # An old question such as "Clear their points?" keeps the member's id in its own button.
        is_asked_about = any(str(member.id) in each for each in play.step.controls)
        for said in play.step.said:
            shown = said.payload + said.files
            is_named = traces.search(shown.replace(member.mention, "") if is_asked_about else shown)
            assert not is_named, f"a message names an erased member: {said.text}"


def erased_traces(play):
    """The erased members' names and ids that the bot has no more reason to keep."""
    if not play.erased:
        return []
    marks = str([play.club.sql(f"SELECT member_id FROM {table}") for table in OUTLASTING])
    # A manager who bans a member's name has stored it as the server's own word.
    names = [each.name for each in play.erased if each.name not in play.banned]
    return names + [each.id for each in play.erased if str(each.id) not in marks]


def no_erased_member_is_on_disk(play, traces_before):
    if not traces_before or play.step.seconds < ERASURE_SECONDS:
        return
    path = play.club.config.database_path
    on_disk = b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))
    for trace in traces_before:
        is_id = isinstance(trace, int)
        forms = [str(trace).encode(), *([trace.to_bytes(8, "big")] if is_id else [])]
        assert not any(each in on_disk for each in forms), f"the file holds the erased {trace}"
        play.reached["id sought on disk" if is_id else "name sought on disk"] += 1


def private_rounds(play):
    """Each solo round and daily try: its owner and kind, its ending, and what has been played."""
    moves = "SELECT json_group_array(move || answer) FROM moves WHERE round_id = id"
    columns = f"id, owner_id, purpose, ending, setup || ({moves})"
    return {id: rest for id, *rest in play.club.sql(f"SELECT {columns} FROM rounds WHERE owner_id")}


def private_rounds_change_only_by_their_buttons(play, before, after):
    step, erased_ids = play.step, [each.id for each in play.erased]
    for id, (owner_id, purpose, ending, played) in before.items():
        is_own = owner_id == step.member.id
        if owner_id in erased_ids or (is_own and any(str(id) in each for each in step.controls)):
            play.reached["private round played"] += id in after and after[id] != before[id]
            continue
        allowed = [before[id]]
        # A change of time zone can bring midnight forward.
        is_later = step.seconds or (step.changes_the_zone and purpose.startswith("daily"))
        if is_later and not ending:
            allowed.append([owner_id, purpose, "expired", played])
        assert after.get(id) in allowed, "a private round has changed"
        if is_own and step.has_a_command and not ending and not is_later:
            play.reached[f"command beside a {purpose.split()[0]} round"] += 1


def each_interaction_has_one_first_answer(play):
    requests = play.club.env.http_requests
    first_answers = Counter(r.path for r in requests if r.path.endswith("/callback"))
    assert list(first_answers.values()) == [1] * play.interactions


def nothing_is_posted_in_the_conversation(play):
    """The bot may only answer there. simcord, for which it is a channel, would allow more."""
    path = f"/channels/{play.conversation.id}"
    assert not [each for each in play.club.env.http_requests if each.path.startswith(path)]


def totals_are_the_sums_of_the_results(play):
    club = play.club
    won = "SELECT player_id, game, sum(points) FROM results WHERE points GROUP BY 1, 2"
    for period in ("total", "week%", "month%"):
        totals = (
            "SELECT player_id, game, sum(points) FROM totals WHERE period LIKE ? AND game != 'all'"
        )
        assert club.sql(f"{totals} GROUP BY 1, 2", period) == club.sql(won)
    overall = "SELECT player_id, points FROM totals WHERE period = 'total' AND game = 'all'"
    by_member = "SELECT player_id, sum(points) FROM results WHERE points GROUP BY 1"
    assert sorted(club.sql(overall)) == club.sql(by_member)
    play.reached["points added up"] += club.sql(won) != []


class Backup:
    """A copy of the database, and the scores that the bot showed when it was made."""

    def __init__(self, play, folder):
        self._play, self._club, self._folder = play, play.club, folder
        self._file, self._scores = folder / "copy.sqlite3", None

    async def take_once(self):
        """Wait for some scores, and for no live move, which would be paid after the restore."""
        unpaid = "moves JOIN rounds ON id = round_id WHERE purpose = '' AND ending IS NULL"
        if self._scores or not self._club.points() or self._club.sql(f"SELECT 1 FROM {unpaid}"):
            return
        self._scores = await self._shown_scores()
        copies.back_up(self._club.config.database_path, self._file)

    async def gives_its_days_scores(self):
        if not self._scores:
            return
        club = self._club
        self._play.reached["restore of other scores"] += await self._shown_scores() != self._scores
        await club._database.aclose()  # the bot must have let go of its file
        Backups(club.config.database_path, self._folder).restore(self._file, date(2026, 1, 1))
        await club.restart()
        assert await self._shown_scores() == self._scores, "the restored scores differ"

    async def _shown_scores(self):
        return [await self._club.say(line) for line in RANKINGS]
