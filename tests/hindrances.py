"""What can hold the bot up on a simulated server."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager


@contextmanager
def locked(club):
    """Another program holds the database's write lock."""
    with closing(sqlite3.connect(club.config.database_path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


@asynccontextmanager
async def unsettled(club):
    """Gives a function that sends a line without waiting for the bot to be done with it."""
    settling = []

    def send(name, text):
        club.env.backend.create_message(club.channel.id, club.members[name].id, text)
        if not settling or settling[-1].done():
            settling.append(asyncio.create_task(club.env.settle()))

    yield send
    await asyncio.gather(*settling)
    await club.env.settle()


def sent(club, method):
    """How many requests of that method the bot has made."""
    return sum(request.method == method for request in club.env.http_requests)
