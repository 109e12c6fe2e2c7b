"""What is erased is gone: from the file, from `!revoir`, and from the live boards."""

import sqlite3
from contextlib import closing

import pytest

from tests.club import private_text, text_of
from tests.hindrances import locked, sent
from tests.wording import says

DAY = 24 * 3600


def on_disk(club):
    path = club.config.database_path
    return b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))


async def set_word(club, by, **fields):
    await club.member(by).submit_modal(await club.slash("pendu", by, mode="secret"), fields)


async def test_ten_seconds_later_no_file_holds_the_name(club):
    await club.rig_hangman("licence")
    await club.say("zorglub: e", "zorglub: licence", "zorglub: !match 2", "zorglub: licence")
    assert b"zorglub" in on_disk(club)
    await club.say("zorglub: !oublie-moi confirmer")
    await club.wait(10)
    assert b"zorglub" not in on_disk(club)


def leave_a_stray_copy(club, beside_bytes=1):
    with closing(sqlite3.connect(club.config.database_path)) as careless:
        careless.executescript(
            "PRAGMA secure_delete = OFF; CREATE TABLE stray (name); INSERT INTO stray VALUES"
            f" (zeroblob({beside_bytes})), ('a stray zorglub'); DELETE FROM stray WHERE rowid = 2"
        )


@pytest.mark.parametrize("is_stopped", [False, True])
async def test_a_stray_copy_in_the_files_free_space_goes_too(club, is_stopped):
    leave_a_stray_copy(club)
    await club.say("zorglub: !oublie-moi confirmer")
    assert b"zorglub" in on_disk(club)
    await (club._database.aclose() if is_stopped else club.wait(10))
    assert b"zorglub" not in on_disk(club)


async def test_a_file_too_large_to_rewrite_during_play_is_rewritten_once_at_the_next_start(club):
    leave_a_stray_copy(club, beside_bytes=32 << 20)
    await club.say("zorglub: !oublie-moi confirmer")
    await club.wait(10)
    assert b"zorglub" in on_disk(club)
    await club.restart()
    assert b"zorglub" not in on_disk(club)
    assert club.sql("SELECT is_to_be_rewritten FROM uptime") == [(0,)]


async def test_a_finished_round_goes_whole_with_the_author_of_its_word(club):
    await club.rig_hangman("licence")
    await club.say("bob: licence", "!mots ajouter magma")
    await set_word(club, "alice", text="volcan", note="il fume")
    await club.say("bob: volcan", "!oublie-moi confirmer")
    assert "licence" in await club.say("!revoir") and "bob" in club.points()
    everything = str(club.tables()["rounds"] + club.tables()["moves"])
    assert "volcan" not in everything and "fume" not in everything
    assert club.sql("SELECT word FROM list_words") == [("magma",)]


async def test_a_live_round_is_stopped_unrevealed_when_its_author_is_forgotten(club):
    await set_word(club, "bob", text="volcan", note="il fume")
    await club.say("carol: o")
    said = await club.say("bob: !oublie-moi confirmer")
    assert says(said, "hangman-word-erased") and says(said, "ending.stopped")
    everything = "".join(map(text_of, club.bot_messages))
    assert not any(trace in everything for trace in ("volcan", "fume", "bob"))
    assert await club.say("bob: volcan") == "" and club.tables()["rounds"] == []
    assert says(await club.say("!revoir"), "replay-nothing")


@pytest.mark.parametrize("lines", [["!batman", "!pendu"], ["!match 3", "licence"]])
async def test_direct_messages_go_with_their_member(club, lines):
    await club.rig_hangman("licence")
    await club.say("!stop")
    bob = club.member("bob").user
    for line in ("!pendu", "licence", *lines, "!oublie-moi confirmer"):
        await bob.send_dm(line)
    await club.wait(10)
    assert str(bob.dm_channel.id) not in str(club.tables())
    assert len(club.tables()["rounds"]) == 1


async def test_a_daily_sweep_erases_direct_rounds_after_thirty_days(club):
    await club.rig_hangman("licence")
    for line in ("!match 2", "licence", "!stop"):
        await club.member("zorglub").user.send_dm(line)
    await club.wait(29.5 * DAY)
    assert len(club.tables()["rounds"]) == 2 and club.tables()["match_points"]
    await club.wait(1.6 * DAY)
    assert "zorglub" not in str(club.tables()) and len(club.tables()["rounds"]) == 1


@pytest.mark.parametrize("moves", [["zorglub: c"], ["c", "zorglub: c"]])
async def test_a_live_board_loses_an_erased_name_at_once(club, moves):
    await club.rig_hangman("licence")
    await club.say(*moves)
    board = club.board
    assert "zorglub" in text_of(board)
    await club.say("zorglub: !oublie-moi confirmer")
    (redrawn,) = (each for each in club.bot_messages if each.id == board.id)
    assert "zorglub" not in text_of(redrawn) and "_ _ C _ _ C _" in text_of(redrawn)


async def test_a_ban_redraws_that_servers_live_boards_and_no_others(club):
    south = await club.neighbour()
    await south.say("!pendu")
    await set_word(club, "bob", text="volcan", note="espèce de patate")
    board, edits = club.board, sent(club, "PATCH")
    await club.say("!mots bannir patate")
    (redrawn,) = (each for each in club.bot_messages if each.id == board.id)
    assert "espèce de ▒▒▒" in text_of(redrawn)
    await club.say("carol: !oublie-moi confirmer")
    assert sent(club, "PATCH") == edits + 1


async def test_a_clearing_that_cannot_begin_changes_nothing(club):
    await club.rig_hangman("licence")
    await club.say("bob: licence", "!pendu", "bob: e", "!scores effacer")
    before = club.tables()
    with locked(club):
        assert says(private_text(await club.click("Effacer les points")), "store-busy")
    await club.wait(60)
    assert club.tables()["totals"] == before["totals"]
    assert "bob **+" in await club.say("carol: licence")


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_clearing_that_is_cut_short_says_so_and_is_finished(club, restarts):
    await club.rig_hangman("licence")
    await club.say("bob: licence", "!pendu", "carol: licence", "!scores effacer bob")
    # This fails as a full disk does, and not as a wrong query.
    too_large = "INSERT INTO ballast VALUES (zeroblob(9e7))"
    club.sql("CREATE TABLE ballast (bytes)")
    club.sql(f"CREATE TRIGGER full BEFORE DELETE ON totals BEGIN {too_large}; END")
    await club.env.bot.services.db.write("PRAGMA max_page_count = 5000")
    assert says(private_text(await club.click("Effacer les points")), "reset-later")
    await club.wait(15)
    assert "bob" in club.points()
    club.sql("DROP TRIGGER full")
    if restarts:
        await club.restart()
    await club.wait(31)
    assert list(club.points()) == ["carol"] and not club.tables()["pending_clearings"]
    assert not club.sql("SELECT * FROM agenda WHERE kind = 'clearing'")


async def test_a_locked_database_brings_no_traceback_from_an_exclusion(club, caplog):
    await club.say(f"!exclure {club.member('bob').mention} 1m")
    with locked(club):
        assert says(await club.say("bob: !pendu"), "excluded")
        await club.wait(61)
    assert "database is locked" in caplog.text and "Traceback" not in caplog.text


async def test_an_erased_name_goes_from_a_repeat_that_was_not_the_boards_last_move(club):
    await club.rig_hangman("licence")
    club.env.bot.services.boards.courier.lanes.pace = 1
    await club.say("c", "zorglub: c", "bob: c")
    assert "zorglub" in await club.wait(2) and "bob" in club.text
    board = club.board
    await club.say("zorglub: !oublie-moi confirmer")
    await club.wait(2)
    (redrawn,) = (each for each in club.bot_messages if each.id == board.id)
    assert "zorglub" not in text_of(redrawn)
