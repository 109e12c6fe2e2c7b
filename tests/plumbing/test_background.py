"""Work that nobody awaits, when it fails and when the bot stops."""

import asyncio

from bot.plumbing.background import Background
from bot.store.errors import log_failure


async def test_a_failure_is_logged_and_a_success_is_not(caplog):
    async def divide(by):
        return 1 / by

    background = Background(log_failure)
    for by in (1, 0):
        background.spawn(divide(by))
    await background.finish(within=60)
    (record,) = caplog.records
    assert (record.message, record.exc_info[0]) == ("A background task failed", ZeroDivisionError)


async def test_a_shutdown_waits_for_tasks_that_other_tasks_start():
    background, done = Background(log_failure), []

    async def relay(left):
        for _ in range(5):
            await asyncio.sleep(0)
        done.append(left)
        if left:
            background.spawn(relay(left - 1))

    background.spawn(relay(3))
    await background.finish(within=60)
    assert done == [3, 2, 1, 0]


async def test_a_shutdown_cancels_what_is_late_and_logs_nothing(caplog):
    background = Background(log_failure)
    endless = background.spawn(asyncio.Event().wait())
    await background.finish(within=0)
    assert endless.cancelled() and not caplog.records
