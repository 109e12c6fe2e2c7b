from tools.bench.kills import ordeal


async def test_kills_lose_nothing_shown_and_double_nothing(tmp_path):
    played, faults = await ordeal(tmp_path, 3)
    assert faults == []
    assert played["announcements"] >= 1 and played["rounds of matches"] and played["moves"]
