"""What is due, when its handler or the database fails."""

from tests.hindrances import locked

HOUR = 3600


async def exclude_bob_for_an_hour(club):
    await club.say(f"!exclure {club.member('bob').mention} 1h")


async def test_a_row_that_could_not_be_read_is_handled_half_a_minute_later(club):
    await exclude_bob_for_an_hour(club)
    await club.wait(HOUR - 1)
    with locked(club):
        await club.wait(2)
    assert club.tables()["exclusions"]
    await club.wait(30)
    assert not club.tables()["exclusions"]


async def test_a_row_whose_handler_failed_is_handled_half_a_minute_later(club, caplog):
    await exclude_bob_for_an_hour(club)
    club.sql("CREATE TRIGGER cut BEFORE DELETE ON exclusions BEGIN SELECT RAISE(ABORT, 'x'); END")
    await club.wait(HOUR + 1)
    assert caplog.text.count("is to be tried again") == 1
    caplog.clear()
    club.sql("DROP TRIGGER cut")
    await club.wait(30)
    assert not club.tables()["exclusions"]


async def test_a_row_of_an_unplugged_feature_is_kept_and_holds_up_no_other(club):
    await exclude_bob_for_an_hour(club)
    club.sql("INSERT INTO agenda (kind, key, server_id, due_at) VALUES ('chess', 1, 1, 0)")
    await club.wait(HOUR + 1)
    assert club.sql("SELECT kind FROM agenda") == [("chess",)]
