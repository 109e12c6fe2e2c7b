"""The queue's order. `tests/loopback/test_budget.py` has its pace, against real requests."""

import asyncio

from bot.delivery.sending.outbox import Outbox, Priority, Ticket
from bot.delivery.sending.sender import backoff
from tools.loopback.process import until


async def served(tickets, meanwhile=lambda outbox: None):
    """The order in which tickets get the only slot, once it comes free."""
    outbox, order = Outbox(1), []

    async def take(index):
        async with outbox.slot(tickets[index]):
            order.append(index)

    async with outbox.slot(Ticket(0, Priority.AWAITED)):
        tasks = [asyncio.create_task(take(index)) for index in range(len(tickets))]
        await asyncio.sleep(0)
        assert outbox.is_short
        meanwhile(outbox)
    await asyncio.gather(*tasks)
    assert not outbox.is_short
    return order


async def test_servers_take_turns():
    tickets = [Ticket(server, Priority.AWAITED) for server in (1, 1, 1, 2, 3, 2)]
    assert await served(tickets) == [0, 3, 4, 1, 5, 2]


async def test_what_is_awaited_goes_first_and_a_spare_ticket_can_be_hurried():
    priorities = (Priority.SPARE, Priority.SPARE, Priority.TIDYING, Priority.AWAITED)
    tickets = [Ticket(1, priority) for priority in priorities]
    order = await served(tickets, lambda outbox: outbox.hurry(tickets[1], Priority.AWAITED))
    assert order == [3, 1, 2, 0]


async def test_spare_requests_leave_room_for_a_move():
    outbox, done, inside = Outbox(10), asyncio.Event(), []

    async def hold(priority):
        async with outbox.slot(Ticket(1, priority)):
            inside.append(priority)
            await done.wait()

    tasks = [asyncio.create_task(hold(p)) for p in [Priority.SPARE] * 20 + [Priority.AWAITED]]
    await until(lambda: Priority.AWAITED in inside)
    assert inside == [Priority.SPARE] * 8 + [Priority.AWAITED]
    done.set()
    await asyncio.gather(*tasks)


def test_retries_have_jitter():
    pauses = {backoff(3) for _ in range(20)}
    assert len(pauses) == 20 and all(4 <= pause <= 6 for pause in pauses)


async def test_a_queue_of_announcements_does_not_make_boards_spare_requests():
    outbox, done = Outbox(50), asyncio.Event()

    async def announce(server):
        async with outbox.slot(Ticket(server, Priority.SPARE)):
            await done.wait()

    announcing = asyncio.gather(*map(announce, range(100)))
    await asyncio.sleep(0)
    async with outbox.slot(Ticket(0, Priority.AWAITED)):
        assert not outbox.is_short
    done.set()
    await announcing


async def test_requests_are_short_once_more_deletes_wait_than_the_reserve_holds():
    outbox, done = Outbox(10), asyncio.Event()

    async def delete():
        async with outbox.slot(Ticket(1, Priority.TIDYING)):
            await done.wait()

    tasks = [asyncio.create_task(delete()) for _ in range(8 + 2)]
    await asyncio.sleep(0)
    assert not outbox.is_short
    tasks.append(asyncio.create_task(delete()))
    await asyncio.sleep(0)
    assert outbox.is_short
    done.set()
    await asyncio.gather(*tasks)


async def test_a_request_that_is_cancelled_as_it_gets_its_slot_gives_it_back():
    outbox = Outbox(1)

    async def take():
        async with outbox.slot(Ticket(1, Priority.AWAITED)):
            pass

    async with outbox.slot(Ticket(0, Priority.AWAITED)):
        waiting, granted = asyncio.create_task(take()), asyncio.create_task(take())
        await asyncio.sleep(0)
        waiting.cancel()
    granted.cancel()
    await asyncio.wait([waiting, granted])
    assert not outbox.is_short
    async with outbox.slot(Ticket(0, Priority.AWAITED)):
        assert outbox.is_short
